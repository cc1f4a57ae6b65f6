### What is said beside the board during a game, and read out after a move.
###
### $device is [keys], [mouse] or [touch]: what the player mostly plays with.
### $short asks for the shortest label, for a phone.

## The title. $board is a board's name, such as "Expert".

board_no_guess = { $board }, no-guess
# The $grade of the next, of dealt_grade and of wanted_board.
grade_name = { $grade ->
    [easy] easy
    [medium] medium
   *[hard] hard
  }
board_graded = { $board }, no-guess ({ $grade })
title_assisted = { $board }, assisted
title_replay = Replay: { $board }
title_replay_from = Replay from { $format }: { $board }

## Beginning and pausing

welcome_keys = Click to open, right-click to flag, or use the arrows and these keys.
welcome_mouse = { $board }. Click to open, right-click to flag.
welcome_touch = { $double_tap ->
    [yes] Tap to open. Double tap or hold to flag.
   *[no] Tap to open. Hold to flag.
  }
welcome_flag_mode = Taps flag now. Switch to Open to begin.
new_game_on = New game: { $board }.
from_next_game = That applies from the next game.
paused_briefly = Paused.
paused = { $device ->
    [keys] Paused. Press P to go on.
    [mouse] Paused. Click the board to go on.
   *[touch] Paused. Tap the board to go on.
  }
paused_where_left = { $device ->
    [keys] Paused where you left off. Press P to go on.
    [mouse] Paused where you left off. Click the board to go on.
   *[touch] Paused where you left off. Tap the board to go on.
  }
resumed = Resumed.
nothing_to_pause = The clock is not running, so there is nothing to pause.

## Dealing a board that needs no guess

dealing = { $then_pause ->
    [yes] Dealing a board that needs no guess, which will wait paused...
   *[no] Dealing a board that needs no guess...
  }
dealt_grade = This no-guess board is { $grade }.
so_many_mines = { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
  }
mines_by_chance = { $chance } mines
# The $board of the next two. $mines is one of the two above.
wanted_board = { $is_graded ->
    [no] { $rows }x{ $columns } board with { $mines }
   *[yes] { $grade } { $rows }x{ $columns } board with { $mines }
  }
deal_impossible = No { $board } can be cleared without a guess from { $cell }.
deal_not_found = No { $board } was found that can be cleared without a guess from { $cell }.
deal_fewer = { $mines ->
    [one] Try { $mines } mine
   *[other] Try { $mines } mines
  }
deal_ordinary = Ordinary board

## What a move did. $shows is a number, tile_blank or a_mine.

moved_flag = Flagged { $cell }.
moved_question = Put a question mark on { $cell }.
moved_clear = Cleared the mark on { $cell }.
a_mine = a mine
opened_one = Opened { $cell }: { $shows }.
cell_shows = { $cell } is { $shows }
opened_few = Opened { $count } cells: { $each }.
opened_many = Opened { $count } cells, in rows { $top } to { $bottom } and columns { $left } to { $right }.
undone = Took back the last move.
flag_the_rest = { $mines ->
    [one] Every safe cell is open. Flag the last mine to win.
   *[other] Every safe cell is open. Flag the last { $mines } mines to win.
  }

## Why a move did nothing

game_is_over = The game is over.
unmoved_off_board = { CAPITAL($cell) } is off the board.
unmoved_no_chording = Chording is switched off.
unmoved_nothing_left = Nothing is left to open around { $cell }.
unmoved_flags = { $flags ->
    [one] The { $number } at { $cell } has { $flags } flag around it.
   *[other] The { $number } at { $cell } has { $flags } flags around it.
  }
unmoved_not_open = { CAPITAL($cell) } is not open, and only a number can be chorded.
unmoved_flagged = { CAPITAL($cell) } is flagged: take the flag off to open it.
unmoved_open = { CAPITAL($cell) } is already open.
no_undo_after_win = A win cannot be undone.
nothing_to_undo = There is nothing to undo.

## Help

thinking = Thinking...
no_hint = There is no hint for this position.
page_of_proof = { $page }/{ $pages }: { $text }
odds_switched = { $on ->
    [yes] Odds on.
   *[no] Odds off.
  }
odds_estimated = These odds are estimates: the position is too large to count.
# Written once, for all the cells that no number touches.
other_odds = { $estimated ->
    [yes] other cells ~{ $percent }%
   *[no] other cells { $percent }%
  }
xray_switched = { $on ->
    [yes] X-ray on.
   *[no] X-ray off.
  }
xray_question = X-ray shows every mine, and the game will set no record.
xray_answer = Show the mines
xray_later = X-ray shows the mines once the first move places them.
bot_thinking = The bot is thinking.
bot_stopped = The bot has stopped.
proof_later = A proof follows a loss. Until then, ask for a hint.
retry_later = A game can be retried once it is over.
replay_later = The replay is there once the game is over.

## The end. $who is [you], [helped] (you, with the bot), [bot], [named] or [unnamed].

result_best_time = You won in { $time }, your best time yet!
result_won = { $who ->
   *[you] You won in { $time }.
    [helped] You won in { $time }, with the bot playing.
    [bot] The bot won in { $time }.
    [named] { $name } won in { $time }.
    [unnamed] The player won in { $time }.
  }
result_lost = { $who ->
   *[you] You lost.
    [helped] You lost, with the bot playing.
    [bot] The bot lost.
    [named] { $name } lost.
    [unnamed] The player lost.
  }
result_stopped = { $who ->
   *[you] You stopped after { $time }.
    [named] { $name } stopped after { $time }.
    [unnamed] The player stopped after { $time }.
  }
figure_in_full = { $value } ({ $detail })
nothing_to_prove = No mine ended this game, so there is nothing to prove.
retry_from_mistake = The same board again, from just before the mistake.
retry_from_start = The same board again, from its first move.

## A replay

next_open = Next: open { $cell }.
next_flag = Next: flag { $cell }.
next_chord = Next: chord { $cell }.
next_undo = Next: an undo.
no_bot_in_replay = The bot plays games, not replays. Retry this board, and it can take over.
replay_kept = This replay is now in your history.

## A cell, for a screen reader: a series of these

tile_hidden = hidden
tile_flagged = flagged
tile_question = question mark
tile_blank = blank
tile_mine = mine
tile_exploded = exploded mine
tile_wrong_flag = wrong flag
tile_xray = x-ray { $under }
tile_proved_safe = { $flagged ->
    [yes] wrongly, as it is proved safe
   *[no] proved safe
  }
tile_proved_mine = proved a mine
tile_odds = { $estimated ->
    [yes] about { $percent }% chance of a mine
   *[no] { $percent }% chance of a mine
  }
tile_supposed_mine = supposed a mine
tile_supposed_safe = supposed safe
tile_clue = clue
tile_guess = guess
tile_shared = shared by the clues

## Buttons

open_or_chord = Open or chord
flag = Flag
new_game = New game
pause = Pause
resume = Resume
undo = Undo
hint = Hint
odds = Odds
xray = X-ray
watch_bot = Watch the bot
stop_bot = Stop the bot
show_why = Show why
retry = Retry
replay = Replay
back = Back
close = Close
cancel = Cancel
quit = Quit
zoom_in = Zoom in
zoom_out = Zoom out
usual_size = Usual size
why = Why?
show_move = { $short ->
    [yes] The move
   *[no] Show the move
  }
play_hint = Play it
next_step = { $short ->
    [yes] Next
   *[no] Next step
  }
from_the_top = { $short ->
    [yes] Again
   *[no] From the top
  }
play_replay = Play
go_to_guess = Next guess
try_this_board = Try this board
keep_replay = Keep

## The ways into the coach

new_here = New here?
practise_this = Practise this
nothing_to_practise = There is no mistake here to practise.
