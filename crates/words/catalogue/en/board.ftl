### The analysis board and its two pages. $shows is a number or one of the tile_ messages.

analyse = Analyse...
analyse_title = Analyse a position
analyse_about = { $device ->
    [touch] Stuck in any Minesweeper? Pick or paste a screenshot of it. It never leaves this device.
    [mouse] Stuck in any Minesweeper? Paste a screenshot of it, or drop one here. It never leaves this device.
   *[keys] Stuck in any Minesweeper? Open a screenshot of it, or paste the position as text.
  }
analyse_file = Picture or file...
analyse_shown = This position
analyse_costs = makes the game assisted
analyse_empty = An empty board
analyse_last = The last board

analysis_title = { $suggested ->
    [yes] Analysis: { $rows }x{ $columns }, usually { $mines } mines
   *[no] { $mines ->
        [one] Analysis: { $rows }x{ $columns }, { $mines } mine
       *[other] Analysis: { $rows }x{ $columns }, { $mines } mines
      }
  }
analysis_title_no_total = Analysis: { $rows }x{ $columns }, total unknown
analysis_hidden = Hidden
analysis_best = Best move
analysis_position = Board
analysis_play = { $short ->
    [yes] Play
   *[no] Play from here
  }
analysis_set = { CAPITAL($cell) }: { $shows }.
analysis_pick_hidden = That cell is open. Pick a hidden one to ask why.
analysis_doubt = { $doubts ->
    [one] The picture is unclear at { $cell }, which reads as "{ $shows }". Confirm that, or set the cell.
   *[other] The picture is unclear in { $doubts } cells. { CAPITAL($cell) } reads as "{ $shows }". Confirm that, or set the cell.
  }
analysis_doubts_left = { $doubts ->
    [one] One unclear cell is not counted.
   *[other] { $doubts } unclear cells are not counted.
  }
analysis_how = { $device ->
    [touch] Pick a number or the flag below, and tap the cells that show it. Then pick "Why?" to ask about a cell.
    [mouse] Type the board as you read it: 0 to 8, F, or a full stop for hidden. Or pick one above, and click cells.
   *[keys] Type the board as you read it: 0 to 8, F, or a full stop for hidden. Backspace goes back, and Space asks why.
  }
analysis_cut = The board is cut off { $edges }.
analysis_edge = { $edge ->
   *[top] at the top
    [bottom] at the bottom
    [left] on the left
    [right] on the right
  }
analysis_confirm = Confirm
analysis_no_layout = No layout of this board was found that fits: it may be too large, or need the cells beyond a cut edge.
analysis_played = The mines are drawn at random from the layouts that fit.
analysis_no_game = This is a position, not a game. The analysis board can copy it, from its Board page.

position_title = The board
position_total_about = { $cut ->
    [yes] With an edge cut off, the total of mines is not used.
   *[no] { $flags ->
        [0] Mines is the total. Left empty, it is the usual one for the size; ? is any.
        [one] Mines is the total: what the game's counter shows, plus { $flags } for the flag. Left empty, it is the usual one for the size; ? is any.
       *[other] Mines is the total: what the game's counter shows, plus { $flags } for the flags. Left empty, it is the usual one for the size; ? is any.
      }
  }
position_bad_total = Mines must be a whole number from 0 to { $most }, or a question mark, or empty.
position_cut_top = Cut off at the top
position_cut_bottom = Cut off at the bottom
position_cut_left = Cut off on the left
position_cut_right = Cut off on the right
position_apply = Apply
position_clear = Clear the cells
position_copy = Copy as text
position_another = Another position...
position_copied = { $link ->
    [yes] The link was sent to the clipboard.
   *[no] The position was sent to the clipboard.
  }

## Pictures

tile_doubtful = unclear in the picture
picture_reading = Reading the picture...
picture_excerpt = That cell in the picture, with its neighbours
picture_no_board = No Minesweeper board was found in the picture.
picture_too_large = The picture is too large: the most is { $megapixels } megapixels.
picture_damaged = The picture is damaged or cut short.
picture_format = The file is not a PNG, JPEG, WebP or BMP picture.
