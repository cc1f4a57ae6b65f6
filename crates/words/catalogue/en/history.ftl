### The pages of records, of past games, and of the hand-over.

records_empty = Finish a game, and your times and statistics show here.
records_games = Games
records_standard = Standard
records_best = { $records ->
    [yes] Best times
   *[no] Fastest wins (not records)
  }
records_progress = Progress
column_board = Board
column_result = Result
column_time = Time
column_when = When
column_date = Date
column_notes = Notes

history_empty = No games yet. Those that you play are listed here.
history_pick = { $starred ->
    [yes] Pick a game to go on with it or to review it. * marks one that sets no record.
   *[no] Pick a game to go on with it or to review it.
  }
history_older = Older
history_newer = Newer
history_won = Won
history_lost = Lost
history_new = New
# The player went on to another game.
history_left = Left
history_paused = Paused
history_starred = { $result }*
history_loss_undone = loss undone
history_mines_seen = mines seen
history_unsaved = not saved
history_unsaved_games = { $games ->
    [one] One of these games could not be saved yet: export it before you leave.
   *[other] { $games } of these games could not be saved yet: export them before you leave.
  }
history_minutes = { $minutes } min
just_now = just now
minutes_ago = { $minutes } min ago
hours_ago = { $hours } h ago
days_ago = { $days } d ago

hand_over_title = Hand over: scan or copy
code_costs_record = A game code holds the mines. Once it has been shown, this game can still be won, but can no longer set a record.
show_code = Show the code
copy_code = Copy the code
copy_link = Copy the link
save_code = Save as a file...
copied = { $link ->
    [yes] The link was sent to the clipboard.
   *[no] The code was sent to the clipboard.
  }
qr_too_large = This board is too large for a QR code: copy its code, or save it as a file.
qr_leads_to = Scan this to go on in the phone app at { $address }
# A command stands between backticks.
qr_bare = This QR code holds the bare code. For a link that opens the phone app, run `surefoot phone --lan`, or give the app's address below.
code_use = Any Surefoot takes the code under "Open a game", or after --board.
