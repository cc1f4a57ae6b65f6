### For those who play for time: the panel of figures, skins, keys, replays and practice.

## Settings

setting_skin = Skin
option_skin = { $skin ->
   *[surefoot] Surefoot
    [classic] Classic
    [contrast] High contrast
  }
speed_entry = Speed play...
speed_title = Speed play
setting_panel = Show a panel of figures
setting_tight = Fit the window tightly to the board
tight_use = A tight window has no menu bar: press Esc, or right-click the face.
setting_middle_restarts = The middle button always starts a new game
setting_sound = Sounds
panel_choice = Figures in the panel
panel_secrets = Those that would give hidden cells away wait for the end of the game.

keys_entry = Keys...
setting_letter_keys = Letters and digits are shortcuts
keys_use = Type the key that you want for each. Empty it to have none.
keys_reset = Restore the usual keys
help_replay_speed = A replay slower, faster
help_middle_button = Middle, after a game
help_at_pointer = While no cursor shows, the keys that open and flag act under the mouse.

## Boards

board_ranked = 8x8
board_ranked_detail = 10 mines, as in the rankings
custom_bbbv = 3BV (optional)
bbbv_refused = Write the least 3BV and then the most, as in 100-120.
bbbv_dealing = Looking for a board in that range of 3BV...
bbbv_not_found = No board with a 3BV from { $least } to { $most } turned up: of { $tried } tried, the lowest had { $lowest } and the highest { $highest }.
title_bbbv = { $board }, 3BV { $least }-{ $most }

## Records and history

# NF is a game with no flags.
result_best_flagless = You won in { $time }, your best time with no flags!
records_times = Times
records_all = All
records_flagless = Flagless (NF)
records_by_bbbv = By 3BV
records_no_flagless = No win without flags yet.
history_choose = Sort and filter
history_order = Order
history_newest = Newest
history_next = Next
history_previous = Previous
history_none_chosen = No game is of that kind.
column_verdict = Verdict
column_player = Player

## Replays

replay_slower = Slower
replay_faster = Faster
# $speed is a number from 0.25 to 8.
replay_speed = Playing at { $speed }x.
save_replay_entry = Save the replay...
save_replay_short = Save
save_replay_title = Save the replay
save_replay_use = Other Minesweeper programs and sites read both. EVF is the smaller and newer; RAWVF is plain text.
save_replay_later = A replay can be saved once its game is over.
save_evf = As EVF...
save_rawvf = As RAWVF...
