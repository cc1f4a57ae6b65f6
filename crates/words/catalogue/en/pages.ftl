### Menus and pages.

## The menu

menu = Menu
menu_game = Game
menu_rules = Rules
menu_assist = Assist
menu_view = View
menu_help = Help
menu_more = More
pocket_size = a surprise size, flag every mine
custom_entry = Custom...
records = Records
history = History
hand_over = Hand over
open_game_entry = Open a game...
settings = Settings
how_to_play = How to play
about = About

about_version = Surefoot { $version }: Minesweeper that proves its hints.
about_privacy = It needs no account, and sends nothing anywhere. Your games stay on this device until you export them.
about_licence = It is free software, under the MIT licence.

## A custom board. $given is what was typed.

custom_title = Custom board
custom_rows = Rows
custom_columns = Columns
custom_mines = Mines
custom_seed = Seed (optional)
custom_play = Play
custom_density = { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
  } in { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
  }: { $percent }%. A chance such as 20% works too.
custom_by_chance = Each cell holds a mine with that chance, on its own.
custom_side_missing = { $rows ->
    [yes] Type a number of rows, from 1 to { $most }.
   *[no] Type a number of columns, from 1 to { $most }.
  }
refused_side = { $side ->
    [rows] Rows must be a whole number from 1 to { $most }, not { $given }.
   *[columns] Columns must be a whole number from 1 to { $most }, not { $given }.
  }
refused_mines = Mines must be a count such as 10, or a chance from 0 to below 1 such as 0.1 or 10%, not { $given }.
refused_ambiguous_mines = { $given } could be a count or a chance: write a count as 1000 and a chance as 0.1.
refused_too_many_mines = { $safe_start ->
    [yes] A board of { $rows }x{ $columns } has room for at most { $most } mines beside a safe first cell, not { $given }.
   *[no] A board of { $rows }x{ $columns } has room for at most { $most } mines, not { $given }.
  }
refused_seed = A seed must be a whole number from 0 to { $most }, not { $given }.
refused_no_safe_cell = Every cell of this board is a mine, so it cannot be played.

## Settings

touch = Touch
mouse = Mouse
keys = Keys
settings_look = Look
settings_hand_over = Hand-over
setting_no_guess = No-guess boards
setting_grade = No-guess grade
option_grade = { $grade ->
   *[any] Any
    [easy] Easy
    [medium] Medium
    [hard] Hard
  }
setting_start = First cell
option_start = { $rule ->
   *[opening] Opening
    [safe] Safe
    [any] Any
  }
setting_win = Win by
option_win = { $rule ->
   *[usual] Usual
    [open] Clearing
    [flag] Flagging
  }
setting_chording = Chording
setting_pocket_chording = Chording at Pocket
setting_question_marks = Question marks
setting_left_chords = Left click on a number chords
setting_double_tap = Double tap flags
setting_gap = Double tap within (ms)
setting_hold = Hold to flag (ms)
# A translation adds the English word, for someone who is lost in it: "Sprache (Language)...".
language_entry = Language...
language_title = Language
language_system = As the system
language_model_made = The translations were made by a language model, and no native speaker has checked them yet.
# Always shown in English. $language is a tag.
language_no_font = There is no font for the language { $language }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
setting_theme = Theme
theme_system = System
theme_light = Light
theme_dark = Dark
setting_colourful = A colour for every number
setting_animation = Animations
setting_address = Phone app address

## Opening a game. With $paths, a file's name may be typed too.

open_game_title = Open a game
open_code_label = { $paths ->
    [yes] Code, link or file
   *[no] Game code or link
  }
open_typed = { $paths ->
    [yes] Open
   *[no] Open the code
  }
open_file_entry = Open a file...
open_file_kinds = A file may hold a game code, a board, or a replay from Surefoot, Arbiter, Viennasweeper, Minesweeper Clone or Metasweeper.
open_nothing_typed = Type or paste a game code first.
open_is_a_path = That is a file's name: choose "Open a file" for it.
path_open_title = Open a file
path_import_title = Import games
path_export_title = Export every game
path_save_title = Save the game code
path_label = { $folder ->
    [yes] File or folder
   *[no] File
  }
path_open = Open
path_save = Save
import = Import
export = Export

## How to play: the rules, and tables of a control and what it does

help_rules = Open every cell that hides no mine. A number counts the mines around it. Flag each mine; the counter shows how many are left. { $device ->
    [touch] Once a number has its flags, tap it to open the rest around it: a chord.
    [mouse] Once a number has its flags, click it to open the rest around it: a chord.
   *[keys] Once a number has its flags, open it again to open the rest around it: a chord.
  }
help_more = Stuck? Ask for a hint three times: where to look, why, and the move. A game with a hint, the odds, an undo or x-ray sets no record. At Pocket you must flag every mine, and chording is off.
key_ctrl = { $mac ->
    [yes] Cmd
   *[no] Ctrl
  }
help_tap = Tap
help_opens = Open, or chord a number
help_double_tap = { $double_tap ->
    [yes] Double tap, or hold
   *[no] Hold
  }
help_switch = The Open / Flag switch
help_switch_does = Makes every tap flag
help_drag = Drag, pinch
help_drag_does = Pan, zoom
help_tap_face = Tap the face
help_left_click = Left click
help_right_click = { $mac ->
    [yes] Right click, Ctrl+click
   *[no] Right click
  }
help_both_buttons = Both, middle, { $key }+left
help_chord = Chord
help_click_face = Click the face
help_zoom_wheel = { $ctrl }+wheel
help_zoom = Zoom
help_wheel = Wheel, Shift+wheel
help_scroll = Scroll a large board
help_pan_drag = { $ctrl }+drag
help_pan = Pan a large board
help_arrows = Arrows, hjkl, WASD
help_move = Move
help_shift_arrow = Shift+arrow
help_next_hidden = Next hidden cell
help_home_end = Home, End
help_jump_row = Jump along the row
help_page_keys = Page Up, Page Down
help_jump_column = Jump along the column
help_back = Back, or the menu
help_zoom_keys = Zoom in, out, back
help_shell = Go to the shell
help_redraw = Redraw
help_tab = The buttons under the board
help_menu_bar = The menu bar
help_full_screen = Full screen
help_open_key = { $ctrl }+O
help_paste = Paste
help_paste_does = Open a game code, or analyse a position
