### The coach: the course, the first steps, puzzles and insights.

learn = Learn...
learn_title = Learn
learn_course = The course
first_steps = First steps
first_steps_state = { $done ->
    [yes] done
   *[no] two minutes
  }
mixed_run = Mixed run
run_best = { $best ->
    [0] until the third miss
   *[other] best { $best }
  }
your_mistakes = Your mistakes
mistakes_due = { $due } due
topic_mastery = { $mastered ->
    [yes] mastered
   *[no] { $tried ->
        [0] { "" }
       *[other] { $right } of { $tried } right
      }
  }
topic_name = { $topic ->
   *[counting] Counting
    [one-one] 1-1
    [one-two] 1-2
    [one-two-one] 1-2-1
    [one-two-two-one] 1-2-2-1
    [reduction] Reduction
    [corner] Corners and holes
    [chain] Chains
    [total] The total
    [fifty-fifty] 50/50s
    [best-guess] The best guess
  }
# Each is shown over a worked example, and has room for about 150 letters.
topic_idea = { $topic ->
   *[counting] If a 2 touches just two hidden cells, both are mines. If it already touches two flags, its other cells are safe.
    [one-one] Two 1s side by side: if all the hidden cells of one also touch the other, they share one mine. The other's remaining cells are safe.
    [one-two] A 1 beside a 2: they share one mine at most. If the 2 has just one other cell, that is a mine, and the 1's other cells are safe.
    [one-two-one] 1-2-1 along a wall of hidden cells: the cell facing each 1 is a mine, and the one facing the 2 is safe.
    [one-two-two-one] 1-2-2-1 along a wall of hidden cells: the cells facing the 2s are mines, and those facing the 1s are safe.
    [reduction] Subtract the flags that a number touches: a 3 with two flags acts as a 1. Then look for the patterns that you know.
    [corner] Two numbers need not be side by side. Round a corner or across a gap they can share hidden cells, and the same reasoning works.
    [chain] When no two numbers decide, take three or more. Suppose that a cell is a mine, and follow that until a number breaks.
    [total] The counter is a clue too. Work out how many mines the numbers need, and compare that with the mines that are left.
    [fifty-fifty] Two cells, one mine: if every cell that you could still open touches both or neither, nothing will ever tell them apart. Guess now.
    [best-guess] With no safe cell, compare the risks. One mine among five cells is about 20% each. A far cell risks the mines left over the cells left.
  }
rough_odds = { $n ->
    [one] { CAPITAL($number) } needs { $n } mine among { $cells } cells: roughly { $risk } each. Numbers that overlap shift that.
   *[other] { CAPITAL($number) } needs { $n } mines among { $cells } cells: roughly { $risk } each. Numbers that overlap shift that.
  }
far_odds = The cells that no number touches, such as { $cell }, share the other mines: { $risk } each.
can_wait = The chance at { $cell } is even too, but the number in a cell that is still hidden may settle it. So that one can wait.

## The first steps. $device is touch, mouse, keys or typed; $row and $column are those of the cell to play.

steps_open = { $device ->
    [touch] Four mines are hidden here, and you win by opening every other cell. Tap the marked cell to open it.
    [mouse] Four mines are hidden here, and you win by opening every other cell. Click the marked cell to open it.
    [typed] Four mines are hidden here, and you win by opening every other cell. Type { $row } { $column } to open row { $row }, column { $column }.
   *[keys] Four mines are hidden here, and you win by opening every other cell. Press Space to open the marked one.
  }
steps_flag = { $device ->
    [touch] A number counts the mines around it, corners too. The marked 1 touches one hidden cell, so that is a mine. Hold that cell to flag it.
    [mouse] A number counts the mines around it, corners too. The marked 1 touches one hidden cell, so that is a mine. Right-click that cell to flag it.
    [typed] A number counts the mines around it, corners too. The 1 at { $number } touches one hidden cell, so that is a mine. Type f { $row } { $column } to flag it.
   *[keys] A number counts the mines around it, corners too. The marked 1 touches one hidden cell, so that is a mine. Go there with the arrows, and press F.
  }
steps_safe = { $device ->
    [touch] This 1 already touches its mine, so its other hidden cell is safe. Tap it.
    [mouse] This 1 already touches its mine, so its other hidden cell is safe. Click it.
    [typed] The 1 at { $number } already touches its mine, so its other hidden cell is safe. Type { $row } { $column }.
   *[keys] This 1 already touches its mine, so its other hidden cell is safe. Go there, and press Space.
  }
# "buttons" is a mouse whose left click does not chord.
steps_chord = { $device ->
    [touch] The new 1 has its flag too. Tap the number itself to open all its other cells at once. That is a chord.
    [mouse] The new 1 has its flag too. Click the number itself to open all its other cells at once. That is a chord.
    [buttons] The new 1 has its flag too. Click it with both buttons to open all its other cells at once. That is a chord.
    [typed] The new 1 has its flag too. Type c { $row } { $column } to open all its other cells at once. That is a chord.
   *[keys] The new 1 has its flag too. Press Space on the number itself to open all its other cells at once. That is a chord.
  }
steps_alone = That is all there is to it. Now open the other safe cells by yourself. A hint helps if you are stuck.
steps_not_yet = Not that yet. { $task }
steps_mine = { $chord ->
    [yes] In a game that would have lost: a flag beside that number is wrong. Take it off, and count again.
   *[no] That is a mine, and in a game it would have lost. Look at the numbers around it, and try another.
  }
steps_done = { $device ->
    [touch] You cleared it! On Pocket boards you also flag every mine to win, and chords are off until you switch them on.
   *[other] You cleared it! Now play a game, or go on to the course, which teaches what to do when one number is not enough.
  }
steps_play = Play
steps_course = The course

## Puzzles

task_safe = Open a cell that is certainly safe.
task_fifty_fifty = No cell is certainly safe. Find a true 50/50, which nothing can ever settle, and open one of its cells.
task_guess = No cell is certainly safe. Open the one least likely to be a mine.
lesson_own = { $verdict ->
    [blunder] One of your games, mirrored: you opened a certain mine.
    [poor-guess] One of your games, mirrored: you took a poor guess.
   *[needless-guess] One of your games, mirrored: you guessed with no need.
  }
lesson_right = Right.
lesson_wrong = Not that one.
wrong_mine = No: { $cell } is certainly a mine. Here is one layout that fits every number.
wrong_may_be_mine = No: here is a way for { $cell } to be a mine. It fits every number.
wrong_riskier = No: here is a way for { $cell } to be a mine. Its risk is { $chance }, and another cell is clearly safer.
wrong_not_even = No: here is a way for { $cell } to be a mine, but the chance of that is { $chance }, not even.
wrong_can_be_settled = No: { $cell } is even now, as in this layout, but opening other cells may still settle it.
wrong_other_mines = The other mines that matter would be at { $cells }.
lesson_standing = { $mastered ->
    [yes] With { $right } of your last { $tried }, this topic is mastered.
   *[no] { $tried ->
        [one] First tries so far: { $right } of { $tried }.
       *[other] First tries so far: { $right } of your last { $tried }.
      }
  }
lesson_returns = { $days ->
    [0] It will come back later today.
    [one] It will come back tomorrow.
   *[other] It will come back in { $days } days.
  }
lesson_learnt = You have learnt this one, so it will not come back.
lesson_searching = Looking through your games...
lesson_none_due = { $of_game ->
    [yes] Those were all the mistakes of this game.
   *[no] No more mistakes are due. Each blunder, needless guess and poor guess of your games comes here as a puzzle.
  }
lesson_still_due = { $skipped ->
    [one] That is all for now. The one that you skipped is still due.
   *[other] That is all for now. The { $skipped } that you skipped are still due.
  }
lesson_show = Show me
lesson_try = Try one
lesson_skip = { $costs ->
    [yes] Give up
   *[no] Skip
  }
lesson_next = Next
lesson_again = Try again
lesson_next_topic = Next topic
run_title = { $misses ->
    [one] Mixed run: { $score } right, { $misses } miss
   *[other] Mixed run: { $score } right, { $misses } misses
  }
run_standing = { $left ->
    [one] Score { $score }; the next miss ends the run.
   *[other] Score { $score }, with { $left } misses to go.
  }
run_over = { $is_best ->
    [yes] The run ends at { $score }, your best yet.
   *[no] { $best ->
        [0] The run ends at { $score }.
       *[other] The run ends at { $score }; your best is { $best }.
      }
  }
run_again = New run

## Insights

insights = Insights
insights_practise = Practise: { $topic }
advice_too_few = It takes { $needed } finished games on this board to tell what to work on, and you have { $games }.
advice_missed = Work on "{ $topic }": it would have spared you { $missed } mistakes in your last { $games } games.
advice_slow = Work on "{ $topic }": you find it, but it takes you { $time } each time.
advice_nothing = Nothing stands out in your last { $games } games. A mixed run will show your limit.
insights_losses = Why games are lost
insights_no_losses = You lost none.
insights_lost_by = Lost by
insights_earlier = { $games ->
    [0] Before
   *[other] First { $games }
  }
insights_later = Last { $games }
insights_verdict = { $verdict ->
    [blunder] A blunder
    [needless-guess] A needless guess
    [poor-guess] A poor guess
    [unlucky] Bad luck
   *[unknown] Not judged
  }
insights_trend = Mistakes lost { $first } of the first ten games, and { $last } of the last ten.
insights_luck = Luck
insights_expected = The risks that you took should have given { $expected } wins in { $games ->
    [one] { $games } game
   *[other] { $games } games
  }. You won { $won }.
insights_patterns = Patterns
insights_topic = Topic
insights_missed = Missed
insights_time_to_see = Time to see
insights_out_of = { $part } of { $all }
insights_time = Where the time goes
insights_guesses = Guesses
insights_clicks = Wasted clicks, of all clicks
insights_idle_opens = Opening nothing
insights_idle_chords = Chording nothing
insights_undone_flags = Flags taken back
insights_unused_flags = Flags no chord used
