### The phone app.

## The board. $short is [yes] where cells are small.

# Along a board that is drawn turned.
ruler_row = { $short ->
    [yes] r{ $number }
   *[no] row { $number }
  }
ruler_column = { $short ->
    [yes] c{ $number }
   *[no] col { $number }
  }
odds_on_tile = { $estimated ->
    [yes] ~
   *[no] {""}
  }{ $percent }{ $short ->
    [yes] {""}
   *[no] %
  }
switch_open = Open
switch_flag = Flag

## Pages

share_link = Share the link
not_installable = This address is plain HTTP, so the game cannot be installed for offline play from here. That needs HTTPS or localhost: `surefoot phone --export` writes a copy to host.
browser_not_pasted = The clipboard is empty, or the browser keeps it from this page. Open a picture or a file instead.
browser_picture_not_read = The picture cannot be read: { $cause }.
label_not_loaded = Part of the app could not be loaded. Check the connection, and try again.
label_stopped = Surefoot has stopped. Reload the page to go on from the last save.

## Keeping games on an iPhone

backup_reminder = Safari erases your games after 7 days away. Keep them...
backup_title = Keep your games
backup_why = Safari erases a site's games and records once you have not visited it for seven days.
backup_now = Back up now
backup_how = { $mac ->
    [yes] To keep them for good, choose File, then Add to Dock. That app has storage of its own, so import the backup there.
   *[no] To keep them for good, tap Share, then Add to Home Screen. That app has storage of its own, so import the backup there. Links never open in it: paste them under "Open a game".
  }
backup_bring = Played in Safari before? Import your backup...
backup_apart = { $links ->
    [yes] Links open in Safari, never in this app. Copy one, and paste it above.
   *[no] This app and Safari keep their games apart. To bring games here, export them in Safari and import that file.
  }

## For screen readers

open_cell = Open { $cell }
flag_cell = Flag { $cell }
face_smile = smile
face_wink = wink
face_sad = sad
face_happy = happy
timeline_previous = Previous step
timeline_next = Next step
timeline_step = Step { $step } of { $steps }
label_mines_left = Mines remaining:
label_seconds = Seconds:
label_board = Minefield
label_board_actions = Board actions
label_board_use = Activating a cell opens or flags it, as the Open and Flag switch says.
label_scroll_up = Scroll up
label_scroll_down = Scroll down
label_scroll_left = Scroll left
label_scroll_right = Scroll right
label_switch = What a tap does
label_dealing = Dealing
label_figures = Figures
label_timeline = Replay
label_qr_code = QR code
