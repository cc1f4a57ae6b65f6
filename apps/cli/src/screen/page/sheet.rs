//! A page's items, laid out as lines and the controls on them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use surefoot_play::look::Ink;
use surefoot_play::{Button, Calendar, Command, Entry, Item, Panel, Table, Tone};
use surefoot_text::Words;

use super::room::Room;
use super::{pictures, table};
use crate::screen::canvas::Focus;
use crate::screen::skin::Skin;
use crate::text::{cut, to_u16, width, wrap};

/// The width of the labels in front of choices and entries, at most.
const LABELS: u16 = 22;

pub(super) enum Action<'a> {
    /// A button, with no command while it is disabled.
    Press(Option<Command>),
    Type(&'a Entry),
}

pub(super) struct Control<'a> {
    /// Where it is on the sheet.
    pub(super) area: Rect,
    pub(super) action: Action<'a>,
}

/// What Up and Down move between.
pub(super) struct Row<'a> {
    pub(super) controls: Vec<Control<'a>>,
    /// The option that is picked, if the row is a choice.
    pub(super) chosen: Option<usize>,
}

impl Row<'_> {
    pub(super) fn area(&self) -> Rect {
        self.controls.iter().map(|control| control.area).reduce(Rect::union).unwrap_or_default()
    }
}

pub(super) struct Sheet<'a> {
    pub(super) lines: Vec<Line<'static>>,
    pub(super) rows: Vec<Row<'a>>,
    /// The row that has the focus when the page opens.
    pub(super) first_row: usize,
    /// The line after what must be in view when the page opens: a QR code, or the chosen button.
    pub(super) opening_end: u16,
    pub(super) code_lines: Vec<u16>,
    room: Room,
    labels: u16,
}

/// The style of a line to type in.
pub(super) fn field(skin: Skin) -> Style {
    if skin.is_rich() { skin.fill(Ink::Text, Ink::Well) } else { Style::new().underlined() }
}

impl<'a> Sheet<'a> {
    pub(super) fn new(panel: &'a Panel, room: Room, words: &Words) -> Self {
        let labels = panel.items.iter().filter_map(|item| match item {
            Item::Choice(label, _) => Some(width(label) + 2),
            Item::Entry(entry) => Some(width(&entry.label) + 2),
            _ => None,
        });
        let labels = labels.max().unwrap_or(0).min(LABELS);
        let (lines, rows, code_lines) = Default::default();
        let mut sheet =
            Self { lines, rows, first_row: 0, opening_end: 0, code_lines, room, labels };
        let mut previous = None;
        for item in &panel.items {
            if previous.is_some_and(|previous| stands_apart(previous, item)) {
                sheet.lines.push(Line::default());
            }
            sheet.add(item, words);
            previous = Some(item);
        }
        sheet
    }

    pub(super) fn height(&self) -> u16 {
        to_u16(self.lines.len())
    }

    pub(super) fn control(&self, focus: Focus) -> Option<&Control<'a>> {
        self.rows.get(focus.row)?.controls.get(focus.column)
    }

    pub(super) fn entry(&self, focus: Focus) -> Option<&'a Entry> {
        match self.control(focus)?.action {
            Action::Type(entry) => Some(entry),
            Action::Press(_) => None,
        }
    }

    fn ink(&self, ink: Ink) -> Style {
        self.room.skin.map(|skin| skin.ink(ink)).unwrap_or_default()
    }

    fn add(&mut self, item: &'a Item, words: &Words) {
        match item {
            Item::Notice(it) => self.text(&it.text, self.ink(Ink::of_tone(it.tone)).bold()),
            Item::Heading(text) => self.text(text, self.ink(Ink::Text).bold()),
            Item::Text(text) => self.text(text, self.ink(Ink::Text)),
            Item::Error(text) => self.text(text, self.ink(Ink::Bad).bold()),
            Item::Button(button) => {
                if button.selected == Some(true) && self.first_row == 0 {
                    (self.first_row, self.opening_end) = (self.rows.len(), self.height() + 1);
                }
                self.button(if button.selected == Some(true) { " •  " } else { "    " }, button);
            }
            Item::Toggle(it) => {
                self.button(if it.selected == Some(true) { "[✓] " } else { "[ ] " }, it)
            }
            Item::Actions(buttons) => self.actions(buttons),
            Item::Choice(label, options) => self.choice(label, options),
            Item::Entry(entry) => self.add_entry(entry),
            Item::Table(content) => self.table(content),
            Item::Chart(chart) => {
                self.text(&chart.caption, self.ink(Ink::Quiet));
                self.lines.extend(pictures::chart(chart, self.room));
            }
            Item::Calendar(calendar) => self.calendar(calendar),
            Item::Code(code) => {
                let start = self.height();
                self.text(code, self.ink(Ink::Accent));
                self.code_lines.extend(start..self.height());
            }
            Item::Qr(qr) => match pictures::qr(qr, self.room) {
                Ok(lines) => {
                    self.lines.extend(lines);
                    self.opening_end = self.height();
                }
                Err(why) => self.text(&words.say(&why), self.ink(Ink::Quiet)),
            },
        }
    }

    fn text(&mut self, text: &str, style: Style) {
        let lines = wrap(text, self.room.width).into_iter();
        self.lines.extend(lines.map(|line| Line::styled(line, style)));
    }

    /// Makes the next line a row of its own.
    fn whole_line(&mut self, command: Option<Command>) {
        let area = Rect::new(0, self.height(), self.room.width, 1);
        let controls = vec![Control { area, action: Action::Press(command) }];
        self.rows.push(Row { controls, chosen: None });
    }

    /// The label, then its detail and its key towards the right, as far as they fit.
    fn button(&mut self, sign: &str, button: &Button) {
        self.whole_line(button.enabled.then_some(button.command));
        let key = format!("{} ", button.key.unwrap_or_default());
        let room = self.room.width.saturating_sub(width(&key));
        let label = cut(&format!("{sign}{}", button.label), room);
        let column = (width(&label) + 2).max(room.saturating_sub(width(&button.detail)).min(19));
        let inline = column + width(&button.detail) <= room;
        let gap = |columns: u16| " ".repeat(columns.into());
        let detail =
            if inline { gap(column - width(&label)) + &button.detail } else { String::new() };
        let gap = gap(room.saturating_sub(width(&label) + width(&detail)));
        self.lines.push(Line::from(vec![
            Span::styled(label, self.ink(if button.enabled { Ink::Text } else { Ink::Quiet })),
            Span::styled(detail + &gap, self.ink(Ink::Quiet)),
            Span::styled(key, self.ink(Ink::Accent)),
        ]));
        for line in wrap(&button.detail, room.saturating_sub(4)).iter().filter(|_| !inline) {
            self.lines.push(Line::styled(format!("    {line}"), self.ink(Ink::Quiet)));
        }
    }

    fn actions(&mut self, buttons: &[Button]) {
        self.lines.push(Line::default());
        let text = |button: &Button| format!("[ {} ]", button.label);
        self.flow(0, buttons, text, None);
    }

    fn choice(&mut self, label: &str, options: &[Button]) {
        let indent = self.label(label);
        let picked = |option: &Button| option.selected == Some(true);
        let text = |it: &Button| format!("({}) {}", if picked(it) { '•' } else { ' ' }, it.label);
        self.flow(indent, options, text, options.iter().position(picked));
    }

    /// Starts a line with `label`, and returns the column at which its control goes.
    fn label(&mut self, label: &str) -> u16 {
        if width(label) >= self.labels || self.room.width < 2 * self.labels {
            self.text(label, self.ink(Ink::Text));
            self.lines.push(Line::raw("  "));
            return 2;
        }
        let gap = " ".repeat((self.labels - width(label)).into());
        self.lines.push(Span::styled(format!("{label}{gap}"), self.ink(Ink::Text)).into());
        self.labels
    }

    fn append(&mut self, span: Span<'static>) {
        if let Some(line) = self.lines.last_mut() {
            line.push_span(span);
        }
    }

    /// Sets buttons side by side from `indent` on the last line, and on more lines if need be.
    fn flow(
        &mut self,
        indent: u16,
        buttons: &[Button],
        text: impl Fn(&Button) -> String,
        chosen: Option<usize>,
    ) {
        let (mut x, mut controls) = (indent, Vec::new());
        for button in buttons {
            let text = cut(&text(button), self.room.width.saturating_sub(indent));
            if x > indent && x + width(&text) > self.room.width {
                self.lines.push(Line::raw(" ".repeat(indent.into())));
                x = indent;
            }
            let area = Rect::new(x, self.height() - 1, width(&text), 1);
            controls.push(Control {
                area,
                action: Action::Press(button.enabled.then_some(button.command)),
            });
            let quiet = !button.enabled || button.selected == Some(false);
            self.append(Span::styled(
                text + "  ",
                self.ink(if quiet { Ink::Quiet } else { Ink::Text }),
            ));
            x = area.right() + 2;
        }
        if !controls.is_empty() {
            self.rows.push(Row { controls, chosen });
        }
    }

    fn add_entry(&mut self, entry: &'a Entry) {
        let x = self.label(&entry.label);
        let columns =
            self.room.width.saturating_sub(x).min(if entry.short { 18 } else { u16::MAX });
        let text = cut(&entry.value, columns);
        let gap = " ".repeat(columns.saturating_sub(width(&text)).into());
        self.append(Span::styled(text + &gap, self.room.skin.map(field).unwrap_or_default()));
        let area = Rect::new(x, self.height() - 1, columns, 1);
        self.rows.push(Row {
            controls: vec![Control { area, action: Action::Type(entry) }],
            chosen: None,
        });
    }

    /// A week to a line. Where a day has no room for its result, that goes on a line beneath.
    fn calendar(&mut self, Calendar { weekdays, blanks, days }: &Calendar) {
        let column = (self.room.width / 7).clamp(1, 10);
        let fitted = |text: &str| {
            let text = cut(text, column - 1);
            format!("{text}{}", " ".repeat(column.saturating_sub(width(&text)).into()))
        };
        let header = String::from_iter(weekdays.iter().map(|name| fitted(name)));
        self.lines.push(Line::styled(header, self.ink(Ink::Quiet)));
        let mut beneath = Vec::new();
        for (place, day) in (*blanks..).zip(days) {
            let (button, x) = (&day.button, to_u16(place % 7) * column);
            if x == 0 || place == *blanks {
                self.lines.extend(
                    (!beneath.is_empty()).then(|| Line::from(std::mem::take(&mut beneath))),
                );
                self.lines.push(Line::raw(" ".repeat(x.into())));
                self.rows
                    .extend(button.enabled.then(|| Row { controls: Vec::new(), chosen: None }));
            }
            let area = Rect::new(x, self.height() - 1, column - 1, 1);
            if let Some(row) = self.rows.last_mut().filter(|_| button.enabled) {
                row.controls.push(Control { area, action: Action::Press(Some(button.command)) });
            }
            let whole = format!("{:>2} {}", button.label, button.detail);
            let text = if width(&whole) < column { &whole } else { &button.label };
            let style = self.ink(match day.tone {
                _ if !button.enabled => Ink::Quiet,
                Tone::Plain => Ink::Text,
                tone => Ink::of_tone(tone),
            });
            let is_today = button.selected == Some(true);
            self.append(Span::styled(fitted(text), if is_today { style.bold() } else { style }));
            if *text != whole && !button.detail.is_empty() {
                let used = to_u16(beneath.iter().map(Span::width).sum());
                beneath.push(Span::raw(" ".repeat(x.saturating_sub(used).into())));
                beneath.push(Span::styled(fitted(&button.detail), style));
            }
        }
        self.lines.extend((!beneath.is_empty()).then(|| Line::from(beneath)));
    }

    fn table(&mut self, content: &Table) {
        let folded = table::folded(content, self.room.width);
        let content = folded.as_ref().unwrap_or(content);
        let columns = table::Columns::fit(content, self.room.width);
        let name = if content.header.is_empty() { Ink::Accent } else { Ink::Text };
        let styles = [self.ink(name), self.ink(Ink::Text)];
        if !content.header.is_empty() {
            self.lines.extend(columns.lines(&content.header, [self.ink(Ink::Quiet); 2]));
        }
        for (cells, command) in &content.rows {
            if command.is_some() {
                self.whole_line(*command);
            }
            self.lines.extend(columns.lines(cells, styles));
        }
    }
}

/// Whether an empty line goes between two items.
fn stands_apart(previous: &Item, item: &Item) -> bool {
    let listed = |item: &Item| {
        matches!(item, Item::Button(_) | Item::Toggle(_) | Item::Choice(..) | Item::Entry(_))
    };
    !(matches!(previous, Item::Heading(_)) || listed(previous) && listed(item))
}
