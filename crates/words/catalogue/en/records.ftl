### Best times and statistics.

## The name of a board, and of the games that are compared on it

board_level = { $level ->
    [pocket] Pocket
    [mini] Mini
    [beginner] Beginner
    [intermediate] Intermediate
   *[expert] Expert
  }
board_custom = { $rows }x{ $columns }, { $mines ->
    [one] { $mines } mine
   *[other] { $mines } mines
  }
# $chance is a percentage, with its sign.
board_by_chance = { $rows }x{ $columns }, { $chance } mines
group_no_guess = no-guess
group_start = { $rule ->
    [safe] start safe
   *[any] start any
  }
group_win = { $rule ->
    [flag] win by flag
   *[open] win by open
  }
group_assisted = assisted
group_piped = piped
group_imported = other programs

## A table of names and values

statistic_won = Won
statistic_won_value = { $won } of { $played } ({ $share })
statistic_streak = Streak
statistic_streak_value = { $now } now, { $best } best
statistic_mean_time = Mean time
statistic_speed = 3BV/s
statistic_efficiency = Efficiency
statistic_mean_and_best = { $mean } mean, { $best } best
best_time_paused = { $time } (paused)

## The chart of progress, which needs two wins or more

progress_caption = Times of { $wins } wins: from { $first } at first to { $last } lately.
progress_caption_averaged = Times of { $wins } wins, averaged: from { $first } at first to { $last } lately.
