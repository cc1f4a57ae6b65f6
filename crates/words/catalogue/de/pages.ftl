menu = Menü
menu_game = Spiel
menu_rules = Regeln
menu_assist = Helfer
menu_view = Ansicht
menu_help = Hilfe
menu_more = Mehr
pocket_size = Zufallsgröße, alle Minen flaggen
custom_entry = Eigenes...
records = Rekorde
history = Verlauf
hand_over = Übergeben
open_game_entry = Spiel öffnen...
settings = Optionen
how_to_play = Anleitung
about = Info

about_version = Surefoot { $version }: Minesweeper, das seine Tipps beweist.
about_privacy = Es braucht kein Konto und sendet keine Daten. Deine Spiele bleiben auf diesem Gerät, bis du sie exportierst.
about_licence = Es ist freie Software unter der MIT-Lizenz.

custom_title = Eigenes Brett
custom_rows = Zeilen
custom_columns = Spalten
custom_mines = Minen
custom_seed = Seed (optional)
custom_play = Spielen
custom_density = { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
  } auf { $cells ->
    [one] { $cells } Feld
   *[other] { $cells } Feldern
  }: { $percent } %. Auch eine Wahrscheinlichkeit wie 20% geht.
custom_by_chance = Jedes Feld enthält mit dieser Wahrscheinlichkeit eine Mine, unabhängig von den anderen.
custom_side_missing = { $rows ->
    [yes] Gib eine Zeilenzahl von 1 bis { $most } ein.
   *[no] Gib eine Spaltenzahl von 1 bis { $most } ein.
  }
refused_side = { $side ->
    [rows] Die Zeilenzahl muss eine ganze Zahl von 1 bis { $most } sein, nicht { $given }.
   *[columns] Die Spaltenzahl muss eine ganze Zahl von 1 bis { $most } sein, nicht { $given }.
  }
refused_mines = „Minen“ muss eine Anzahl wie 10 sein oder eine Wahrscheinlichkeit von 0 bis unter 1 wie 0.1 oder 10%, nicht { $given }.
refused_ambiguous_mines = { $given } kann eine Anzahl oder eine Wahrscheinlichkeit sein: Schreibe eine Anzahl wie 1000, eine Wahrscheinlichkeit wie 0.1.
refused_too_many_mines = { $safe_start ->
    [yes] Ein { $rows }x{ $columns }-Brett hat neben einem sicheren ersten Feld Platz für höchstens { $most } Minen, nicht für { $given }.
   *[no] Ein { $rows }x{ $columns }-Brett hat Platz für höchstens { $most } Minen, nicht für { $given }.
  }
refused_seed = Ein Seed muss eine ganze Zahl von 0 bis { $most } sein, nicht { $given }.
refused_no_safe_cell = Jedes Feld dieses Bretts ist eine Mine, also ist es nicht spielbar.

touch = Touch
mouse = Maus
keys = Tasten
settings_look = Aussehen
settings_hand_over = Übergabe
setting_no_guess = No-Guess-Bretter
setting_grade = No-Guess-Stufe
option_grade = { $grade ->
   *[any] Egal
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
  }
setting_start = Erstes Feld
option_start = { $rule ->
   *[opening] Öffnung
    [safe] Sicher
    [any] Egal
  }
setting_win = Sieg durch
option_win = { $rule ->
   *[usual] Normal
    [open] Öffnen
    [flag] Flaggen
  }
setting_chording = Chords
setting_pocket_chording = Chords bei Pocket
setting_question_marks = Fragezeichen
setting_left_chords = Chord per Linksklick auf Zahl
setting_double_tap = Doppeltippen flaggt
setting_gap = Doppeltippen in (ms)
setting_hold = Halten flaggt (ms)
language_entry = Sprache (Language)...
language_title = Sprache
language_system = Wie das System
language_model_made = Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht von Muttersprachlern geprüft.
language_no_font = There is no font for the language { $language }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
setting_theme = Design
theme_system = System
theme_light = Hell
theme_dark = Dunkel
setting_colourful = Eigene Farbe für jede Zahl
setting_animation = Animationen
setting_address = Adresse der Handy-App

open_game_title = Spiel öffnen
open_code_label = { $paths ->
    [yes] Code, Link oder Datei
   *[no] Spielcode oder Link
  }
open_typed = { $paths ->
    [yes] Öffnen
   *[no] Code öffnen
  }
open_file_entry = Datei öffnen...
open_file_kinds = Eine Datei kann einen Spielcode, ein Brett oder ein Replay aus Surefoot, Arbiter, Viennasweeper, Minesweeper Clone oder Metasweeper enthalten.
open_nothing_typed = Gib zuerst einen Spielcode ein oder füge ihn ein.
open_is_a_path = Das ist ein Dateiname: Wähle dafür „Datei öffnen“.
path_open_title = Datei öffnen
path_import_title = Spiele importieren
path_export_title = Alle Spiele exportieren
path_save_title = Spielcode speichern
path_label = { $folder ->
    [yes] Datei oder Ordner
   *[no] Datei
  }
path_open = Öffnen
path_save = Speichern
import = Import
export = Export

help_rules = Öffne jedes Feld ohne Mine. Eine Zahl zählt die Minen ringsum. Setze auf jede Mine eine Flagge; der Zähler zeigt, wie viele übrig sind. { $device ->
    [touch] Hat eine Zahl ihre Flaggen, tippe auf sie, um den Rest ringsum zu öffnen: ein Chord.
    [mouse] Hat eine Zahl ihre Flaggen, klicke auf sie, um den Rest ringsum zu öffnen: ein Chord.
   *[keys] Hat eine Zahl ihre Flaggen, öffne sie noch einmal, um den Rest ringsum zu öffnen: ein Chord.
  }
help_more = Du steckst fest? Hol dir dreimal einen Tipp: wo, warum und welcher Zug. Ein Spiel mit Tipp, Risiko, Undo oder Röntgen stellt keinen Rekord auf. Bei Pocket musst du jede Mine flaggen, und Chords sind aus.
key_ctrl = { $mac ->
    [yes] Cmd
   *[no] Strg
  }
help_tap = Tippen
help_opens = Öffnen, auf einer Zahl Chord
help_double_tap = { $double_tap ->
    [yes] Doppeltippen, Halten
   *[no] Halten
  }
help_switch = Schalter Öffnen / Flagge
help_switch_does = Jedes Tippen flaggt
help_drag = Ziehen, Spreizen
help_drag_does = Verschieben, zoomen
help_tap_face = Smiley antippen
help_left_click = Linksklick
help_right_click = { $mac ->
    [yes] Rechtsklick, Ctrl+Klick
   *[no] Rechtsklick
  }
help_both_buttons = Beide, Mitte, { $key }+links
help_chord = Chord
help_click_face = Klick auf Smiley
help_zoom_wheel = { $ctrl }+Rad
help_zoom = Zoomen
help_wheel = Rad, Shift+Rad
help_scroll = Großes Brett scrollen
help_pan_drag = { $ctrl }+Ziehen
help_pan = Großes Brett verschieben
help_arrows = Pfeile, hjkl, WASD
help_move = Bewegen
help_shift_arrow = Shift+Pfeil
help_next_hidden = Zum verdeckten Feld
help_home_end = Pos1, Ende
help_jump_row = Zum Rand der Zeile
help_page_keys = Bild auf, Bild ab
help_jump_column = Zum Rand der Spalte
help_back = Zurück oder Menü
help_zoom_keys = Größer, kleiner, normal
help_shell = Zur Shell
help_redraw = Neu zeichnen
help_tab = Die Knöpfe unter dem Brett
help_menu_bar = Die Menüleiste
help_full_screen = Vollbild
help_open_key = { $ctrl }+O
help_paste = Einfügen
help_paste_does = Spielcode öffnen oder Stellung analysieren
