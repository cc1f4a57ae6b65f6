### The full-screen terminal.

## The line of keys, where every letter counts

key_open = Open
key_step = Step
key_new = New
# Shows the rest of a long message.
key_more = More

## Around the board

board_paused = Paused
replay_step = step { $step } of { $steps }
cell_with_odds = { $estimated ->
    [yes] { $cell }: ~{ $percent }%
   *[no] { $cell }: { $percent }%
  }
# What the signs of a proof mean, in half a line. Each argument is a sign.
legend_areas = { $first }, { $second }: each number's own; { $shared }: shared
legend_supposed = { $mine } and { $safe } are only supposed
screen_too_small = Too small: Surefoot needs { $columns }x{ $rows }. Q quits.
suspended = Surefoot is paused. Press Enter to go on.

## Pages

# Before an arrow, at the foot of a page that scrolls.
page_goes_on = more
qr_needs_room = The QR code needs a terminal of { $columns }x{ $rows }: enlarge this one, or use the text or a file.

## After copying a code or a link. A terminal never says whether it did as it was asked.

copy_done = Copied to the clipboard.
copy_in_tmux = Copied to tmux's paste buffer, and to the clipboard if your terminal allows it.
copy_asked = Your terminal was asked to copy it. If nothing pastes, select the code with Shift held, or save it as a file.
