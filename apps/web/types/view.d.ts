/** A frame, as `src/page/{frame,board,buttons,sheet}.rs` write it. */
declare namespace View {
  interface Frame {
    title: string;
    status: "ready" | "playing" | "won" | "lost";
    face: "smile" | "wink" | "sad" | "happy";
    counter: string;
    clock: string;
    paused: boolean;
    look: { theme: "system" | "light" | "dark"; colourful: boolean; animation: boolean };
    board: Board;
    controls: Controls;
    offers: Button[];
    notes: Notes;
    /** A count that changes with each announcement, and its words. */
    announcement: [number, string];
    page: Page | null;
    wakeAt: number | null;
    gliding: boolean;
  }

  interface Edge {
    bar: { start: number; length: number } | null;
    ruler: { skipped: number; labels: string[] } | null;
  }

  interface Board {
    shape: Shape;
    cellSize: number;
    origin: [number, number];
    scrolls: boolean;
    /** What lies across the top or the bottom, then down a side. */
    edges: [Edge, Edge];
    rows: Span;
    cols: Span;
    tiles: Tile[];
    /** For each cell in view, row by row, its place in `tiles`. */
    cells: number[];
    cursor: Place;
    cursorVisible: boolean;
    pointer: Place | null;
    ending: Ending | null;
  }

  type Shape = { rows: number; cols: number; turned: boolean };
  type Span = { start: number; end: number };
  type Place = { row: number; col: number };
  type Ending = { at: Place; won: boolean };
  type Tile = { picture: number; label: string; odds: string; flagged: boolean; mine: boolean };

  interface Button {
    label: string;
    detail: string;
    key: string | null;
    command: number;
    enabled: boolean;
    selected: boolean | null;
    icon: string | null;
  }

  type Controls = Record<"menu" | "help" | "pause" | "face" | "back" | "open" | "flag", Button> & {
    flagMode: Button | null;
  };

  interface Notes {
    warning: string | null;
    message: Message | null;
    progress: number | null;
    figures: [string, string][];
    timeline: Timeline | null;
  }

  type Message = { text: string; tone: "plain" | "good" | "bad" | "hint" };
  type Timeline = { step: number; steps: number; guesses: number[] };

  interface Page {
    number: number;
    isMenu: boolean;
    title: string;
    notice: Message | null;
    items: Item[];
  }

  type Item =
    | { kind: "heading" | "text" | "error" | "code"; text: string }
    | { kind: "button" | "toggle"; button: Button }
    | { kind: "actions"; buttons: Button[] }
    | { kind: "choice"; label: string; buttons: Button[] }
    | Entry
    | Table
    | Chart
    | Qr;

  interface Entry {
    kind: "entry";
    field: number;
    label: string;
    value: string;
    numeric: boolean;
    submit: number | null;
  }

  interface Table {
    kind: "table";
    header: string[];
    rows: { cells: string[]; command: number | null }[];
  }

  type Chart = { kind: "chart"; caption: string; points: number[]; low: string; high: string };
  type Qr = { kind: "qr"; side: number; dark: boolean[] };
}
