### Line mode. The words that are typed, such as help and undo, are the same in every language.

line_welcome = Welcome to Surefoot, a game of Minesweeper.
line_nothing_to_resume = there is no unfinished game to resume, so this is a new one
line_introduction = { $title }: { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
  } and { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns
  }. Mines left: { $left }.
line_left_off = This is where you left off, with { $seconds } s on the clock.
line_how = Type a row and a column to open a cell: 3 4. Flag with f 3 4, or type help.
line_win_by_flag = To win, open every safe cell and flag every mine.
line_ask_move = Your move (row column):
line_ask_paused = Type pause to go on:
line_ask_after_loss = Type undo, proof, retry or new, or press Enter to leave:
line_kept = The game is kept: --resume takes it up again.
line_covered = The board is covered while the game is paused.
line_not_offered = That is not on offer now: type a row and a column, or help.
line_not_paused = The game is not paused.
line_no_codes = There are no codes until the first opening places the mines.
line_share_again = Type share again to show it.
line_share = Any Surefoot goes on from this game code, given to --board:
line_fewer = { $mines ->
    [one] Type fewer to try { $mines } mine.
   *[other] Type fewer to try { $mines } mines.
  }
line_ordinary = Type ordinary for a board that may need a guess.
line_part_of_board = That is a part of { $rows }x{ $columns }; board ROW COLUMN shows another.
line_mines_left = Mines left: { $left }
line_status = { $state ->
    [paused] The game is paused
    [ready] The game has not begun
    [won] The game is won
    [lost] The game is lost
   *[playing] The game is under way
  }, with { $open } of { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
  } open and { $flags ->
    [one] { $flags } flag
   *[other] { $flags } flags
  }. Time: { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
  }.
line_figure = { $name }: { $value }.
line_heading = { $name }:
line_no_records = Finish a game on this board, and its times and statistics show here.
line_all_records = The command surefoot records gives every board's.

## Cells in words. $tile is a series of the tile_ messages.

line_cell = { CAPITAL($cell) }: { $tile }.
# $place counts the nine cells around and at a cell, row by row from 0.
line_neighbour = { $place ->
    [0] Above left
    [1] Above
    [2] Above right
    [3] Left
    [5] Right
    [6] Below left
    [7] Below
   *[8] Below right
  }: { $tile }.
line_row = Row { $row }.
line_column = Column { $column }: { $tile }.
line_columns = Columns { $first } to { $last }: { $tile }.

## The odds

line_odds_key = Here ok is safe, !! is a mine, and F in front is your flag.
line_certainly_safe = Certainly safe: { $cells }.
line_certainly_mines = Certainly mines: { $cells }.
line_lowest_risk = { $estimated ->
    [yes] The lowest risk, at about { $percent }%: { $cells }.
   *[no] The lowest risk, at { $percent }%: { $cells }.
  }
line_and_more = { $cells }; and { $more } more
line_no_odds = There are no odds to give.

## A line that cannot be used

line_empty = That line is empty: type a row and a column, or help.
line_too_long = That line is over 64 KB, which is too long for a move.
line_unknown = { $word } is not a move: type a row and a column, or help.
line_no_level = There is no level { $word }: use one of { $levels }.
line_needs = { $numbers ->
    [0] That takes nothing more, as in '{ $example }'.
    [1] That takes one number, as in '{ $example }'.
   *[2] That takes a row and a column, as in '{ $example }'.
  }
line_no_side = { $side ->
    [row] There is no row { $given }: use a whole number from 1 to { $last }.
   *[column] There is no column { $given }: use a whole number from 1 to { $last }.
  }

# With the question after it, this just fills a screen of 80 by 24.
line_help =
    Open every cell that hides no mine. A number counts the mines around it.
    On the board . is hidden, F a flag, * a mine, @ the fatal one, x a wrong flag.
    Cells are given as row, then column, from 1. Type help to see this again.
      3 4       open a cell (3,4 does too)
      f 3 4     put a flag on a cell, or take it off
      c 3 4     chord: open the neighbours of a number that has all its flags
      hint      where to look; again for why; again for the move
      odds      the chance of a mine in each cell (odds 3 4: in one)
      bot       let the bot make one move, and say why
      undo      take back a move, even a losing one
      pause     stop the clock, or start it again
      status    mines left, cells open and the time
      look 3 4  a cell and its neighbours, in words
      row 3     a row, in words
      board     show the board (board 3 4: the part of a large one around a cell)
      codes     the table of cell codes, which gives the mines away
      xray      show what each hidden cell holds, or stop showing it
      share     the code that takes this game elsewhere (challenge: to a friend)
      proof     after a loss, the better move (retry: play on from before it)
      records   your best times and statistics (insights: what to work on)
      learn     the course (practise: the mistakes of the game just ended)
      new       another game (new expert: at that level; daily: today's board)
      quit      leave; --resume takes the game up again

## Daily boards and challenges

line_daily_result = For your friends:
line_challenge = { $result ->
    [yes] Send this back, to show how it went:
   *[no] A friend opens this, or gives it to --board, to race your game:
  }
line_compared = { $figure }: you { $ours }; { $name } { $theirs }.

## The coach. $word is what to type.

line_new_here = New to Minesweeper? Type first-steps for a lesson of two minutes.
line_lesson = { $has_state ->
    [yes] { $word }: { $name }; { $state }.
   *[no] { $word }: { $name }.
  }
line_lesson_how = Type the first word of a line to begin.
line_ask_lesson = Which lesson, or quit:
line_ask_in_lesson = { $moves ->
    [yes] Your move (row column), or { $words }:
   *[no] Type { $words }:
  }
line_no_lesson = There is no lesson called { $word }: type learn for the list.
line_practise = Type learn { $word } to practise it.
