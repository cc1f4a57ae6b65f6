### The desktop window.

# $game is a title, such as "Expert, assisted".
window_title = { $state ->
    [won] Surefoot - { $game } - won
    [lost] Surefoot - { $game } - lost
    [paused] Surefoot - { $game } - paused
   *[other] Surefoot - { $game }
  }
window_paused = Paused
window_drop = Drop to open
window_figure = { $name }: { $value }
window_qr_no_room = The QR code needs a larger window. Copy the code or save it instead.

## The chance of a mine, written on a cell. $roomy is [no] on a small cell.

window_odds = { $estimated ->
    [yes] ~{ $percent }
   *[no] { $roomy ->
      [yes] { $percent }%
     *[no] { $percent }
    }
  }

## For screen readers

window_board = Board: { $game }
window_counter = Mines remaining: { $value }
window_clock = Seconds: { $value }
window_face = { $mood ->
   *[smile] New game, smiling face
    [wink] New game, winking face
    [sad] New game, sad face
    [happy] New game, happy face
  }
window_progress = Progress
window_scrubber = Step
window_qr = QR code of this game
# One cell of a table's row, after the name of its column.
window_table_cell = { $column } { $value }
