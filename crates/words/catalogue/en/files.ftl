### What the readers of files say. A fault is a clause, and a note is a sentence.

## The whole of a fault

read_fault_at = { $format }, { $place }: { $cause }
read_fault = { $format }: { $cause }
read_remark = { $cause } ({ $remark })
read_format = { $format ->
   *[table] board
    [json] JSON
    [position] position
    [mine] .mine position
    [tatham] Tatham game ID
    [tathamsave] Tatham saved game
    [mbf] MBF board
    [avf] AVF replay
    [rmv] RMV replay
    [mvf] MVF replay
    [evf] EVF replay
    [rawvf] RAWVF replay
  }
read_byte = byte { $offset }
read_line = line { $line }
read_line_and_column = line { $line }, column { $column }
read_size = { $rows }x{ $columns }

## Any file

read_too_large = the file is larger than the limit of { $megabytes } MB
read_unknown_format = the format is unknown: from byte 0 it is neither a board as text or MBF, nor an AVF, EVF, MVF, RMV or RAWVF replay
read_side = { $side ->
    [rows] rows must be a whole number from 1 to { $most }, not { $given }
   *[columns] columns must be a whole number from 1 to { $most }, not { $given }
  }
read_seed = a seed must be a whole number from 0 to { $most }, not { $given }
read_off_board = { $cell } is off the board, whose rows run from 1 to { $rows } and columns from 1 to { $columns }
read_no_safe_cell = every cell of this board is a mine, so it cannot be played
read_first_board = The file holds several boards; this is the first of { $boards }.
read_first_game = The file holds several games; this is the first.

## Tables. The words of a legend, such as hidden and flag, are typed, and so are the same in every language.

read_only_opening = only the first { $kilobytes } KB were searched
read_bad_link = the link is mistyped or cut short
read_bad_total = the total of mines must be a whole number, not { $given }
read_second_total = the total of mines was already given as { $earlier }
read_not_text = the file is not text
read_no_total = the total of mines is missing
read_frame = Each "{ $symbol }" was taken for a frame or a bullet, and left out.
read_as_size = Line { $line } was read as the size.
read_as_total = Line { $line } was read as the total of mines.
read_labels_differ = this line labels { $labels } columns, but the rows have { $columns }
read_labels_left_out = The labels of rows or columns were left out.
read_cells = { $allowed ->
    [board] a cell is X or * for a mine, a dot or a count for a safe cell, or a code up to 29
    [mine] a cell is a digit from 0 to 8, H when covered, F or M for a flag, or m or ? for a mine
   *[position] a cell is a digit from 0 to 8, F for a flag, or one of . # ? H when hidden
  }
read_no_cell = { $given } is not a cell; { $cells }
read_no_rows = no line is a row of cells; { $cells }
read_too_long = { $side ->
    [rows] a board has at most { $most } rows
   *[columns] a board has at most { $most } columns
  }
read_other_total = { $stated ->
    [one] this line announces { $stated } mine, but the board has { $mines }
   *[other] this line announces { $stated } mines, but the board has { $mines }
  }
read_another_board = the rows from line { $line } on are another board
read_empty_cell = this cell is empty
read_wrong_count = { $mines ->
    [one] this { $given } touches { $mines } mine
   *[other] this { $given } touches { $mines } mines
  }
read_row_with_words = this looks like a row with words beside it; remove the words, or put an empty line between it and the table
read_gap = this empty row may be cells or only a gap; remove it, or the words next to it
read_stray_line = this line is neither a whole row nor the total of mines
read_total_by = By line { $line }, the total of mines is { $mines }.
read_more_rows = more rows follow an empty line, but a file holds one position
read_no_legend = the numbers and the total do not add up, whether or not "{ $symbol }" is an open 0
read_ambiguous = { $blank ->
    [yes] a blank (a space or an empty field) is ambiguous, as it could mean { $one } or { $other }; say which in a line such as "legend { $symbol }={ $one }"
   *[no] "{ $symbol }" is ambiguous, as it could mean { $one } or { $other }; say which in a line such as "legend { $symbol }={ $one }"
  }
read_legend = Read as a table of { $size } with the legend { $legend }.
read_unlike_first = { $width ->
    [one] this row has { $width } cell, but the first has { $columns }
   *[other] this row has { $width } cells, but the first has { $columns }
  }
read_unlike_others = { $width ->
    [one] this row has { $width } cell, but others have { $columns }
   *[other] this row has { $width } cells, but others have { $columns }
  }
read_part_of_board = these labels show only a part of a board, and the whole is needed
read_bad_legend = { $given } must be a symbol, =, and one of hidden, flag, mine, safe or a count, as in .=0,x=hidden
read_symbol_twice = "{ $symbol }" is given twice
read_long_legend = the limit is { $most } symbols

## JSON, .mine and Tatham's Mines

read_key_differs = "{ $key }" is { $given }, but the layout has { $actual }
# In these two, $fault is read_off_board, which begins with a cell.
read_first_cell = the first cell at { $fault }
read_several_positions = the file holds several positions
read_mistyped_key = the key { $given } must be "{ $key }"
read_bad_cut = "cut" may hold only top, bottom, left and right
read_no_object = the file holds no object
read_object_cut_short = the text ends before the object does
read_rows_of_cells = { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
  } of { $columns ->
    [one] { $columns } cell
   *[other] { $columns } cells
  }
read_other_size = this line announces { $stated }, but the file has { $found }
read_unmarked_mines = { $mines ->
    [one] a board needs every mine marked, but this position has { $mines } mine and marks { $marked }
   *[other] a board needs every mine marked, but this position has { $mines } mines and marks { $marked }
  }
read_seed_id = this ID holds a seed, not a layout; open a cell in Mines, then copy the ID under Game, Specific
read_bad_first_cell = the first cell must be COLUMN,ROW, not { $given }
read_not_hex = { $given } is not a hexadecimal digit
read_hex_length = { $needed ->
    [one] a board of this size takes { $needed } hexadecimal digit, not { $given }
   *[other] a board of this size takes { $needed } hexadecimal digits, not { $given }
  }
read_no_line = it has no line { $key }
read_other_game = this is a game of { $given }, not of Mines
read_no_number = this is no number
read_missing_move = the file ends before this move
read_bad_move = { $given } is no move on this board

## Replays and other binary files

read_no_room = a board of { $size } has no room for { $mines } mines
read_mine_off_board = mine { $number } lies off the board of { $size }
read_mine_twice = the mine at { $cell } is listed twice
read_stray_bytes = { $extra ->
    [one] the last mine is followed by { $extra } stray byte
   *[other] the last mine is followed by { $extra } stray bytes
  }
read_too_large_for_mbf = it holds at most 255 rows and columns, not { $size }
read_cut_short = { $what ->
    [banner] it is cut short in the banner
    [board] it is cut short in the board
    [board-size] it is cut short in the board's size
    [checksum] it is cut short in the checksum
    [date] it is cut short in the date
    [description-game] it is cut short in the description of the game
    [events] it is cut short in the events
    [extensions] it is cut short in the extensions
   *[header] it is cut short in the header
    [level] it is cut short in the level
    [list-mines] it is cut short in the list of mines
    [mines] it is cut short in the mines
    [names-metrics] it is cut short in the names of the metrics
    [opening-flags] it is cut short in the opening flags
    [player-details] it is cut short in the player's details
    [player-name] it is cut short in the player's name
    [program-name] it is cut short in the program's name
    [properties] it is cut short in the properties
    [result] it is cut short in the result
  }
read_first_of_set = This set holds { $games } games, and this is the first. Import it to have them all.
write_evf_too_large = EVF holds at most 255 rows, 255 columns and 49 days: save this game as RAWVF
read_no_header_line = the header ends without a line "{ $key }:"
read_bad_number = { $key } must be a whole number from { $least } to { $most }, not { $given }
read_aid = The game was played with { $aid }, which is not replayed, so its moves may differ.
read_short_board = { $found ->
    [one] the board ends after { $found } row of { $rows }
   *[other] the board ends after { $found } rows of { $rows }
  }
read_bad_rawvf_cell = a cell must be * for a mine, or 0
read_unlike_width = { $width ->
    [one] this row has { $width } cell, but the width is { $columns }
   *[other] this row has { $width } cells, but the width is { $columns }
  }
read_mines_differ = Mines is { $stated }, but the board has { $mines }
read_event_without_time = an event must begin with its time in seconds
read_event_without_place = this event has no position such as (24 18)
read_known_board = The game was played on a board known in advance.
read_cheat = The game was played in its program's cheat mode.
read_not_won = The file says that the game was won, but its moves do not win it.
read_rmv_version = version { $version } is not supported, only 1 and 2
read_flag = the flag at { $fault }
read_mode = game mode { $mode } is not supported
read_no_cell_size = the cells have a size of 0
read_event = event type { $code } is unknown
read_evf_version = version { $version } is not supported, only 0 to { $latest }
read_other_rules = game mode { $mode } is not supported, as it has other rules
read_header_differs = the header counts { $stated } mines, but the board has { $mines }
read_no_description = no description of the game follows the mines
read_level = level { $level } is unknown
read_clone_version = this version of Minesweeper Clone is not supported
