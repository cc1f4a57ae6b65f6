### What is said of a game afterwards.
###
### $risk, $better_risk, $lowest and $chance are percentages such as "12%". $by is who played: [you],
### [bot] or [other]. A guess is needless if a cell was provably safe, and poor if another guess was
### clearly better.

## The move that lost. $cell is the mine, and $better a cell that was safe or safer.

lost_by_blunder = Easy to miss, but { $cell } was provably a mine.
lost_by_needless_guess = That was a guess, but { $better } was provably safe.
lost_by_poor_guess = { $by ->
   *[you] You had to guess,
    [bot] The bot had to guess,
    [other] The player had to guess,
} but { $better } was a better bet: a risk of { $better_risk } against { $risk }.
lost_at_first_click = Just bad luck: nobody can see a first click coming.
lost_by_fifty_fifty = Just bad luck: that was a 50/50 that nothing could ever have settled.
# $rank says how the risk compared with the lowest on the board.
lost_by_forced_guess = Just bad luck: { $by ->
   *[you] you had to guess,
    [bot] the bot had to guess,
    [other] the player had to guess,
} { $rank ->
   *[lowest] and a risk of { $risk } was as good as any.
    [close] and a risk of { $risk } was close to the lowest, { $lowest }.
    [worth_it] and what the cell could show was worth a risk of { $risk }, though the lowest was { $lowest }.
}
lost_unjudged_beside_safe = That position was too large to judge, but { $better } was provably safe.
lost_unjudged = That position was too large to judge.
lost_without_move = This game came without its losing move, so there is nothing to judge.

# One of the next four follows this.
lost_by_chord = The flag at { $flag } was wrong, so the chord opened a mine.
chord_opened_certain_mine = { CAPITAL($cell) } was provably a mine.
chord_passed_safe_cell = { CAPITAL($better) } was provably safe.
chord_flag_was_unproved = That flag was a guess, and its chance of being right was { $chance }.
chord_was_fair = It was a fair guess, though.

## Other games

won_after_undo = { $by ->
   *[you] You saw it through,
    [bot] The bot saw it through,
    [other] The player saw it through,
} { $losses ->
    [one] after taking back { $losses } loss.
   *[other] after taking back { $losses } losses.
}
won_without_moves = This game came without its moves, so there is nothing to judge.
won_unjudged = Some positions were too large to judge.
# Every guess was a fair one.
won_with_guesses = { $guesses ->
    [0] Well played: every move was provably safe.
    [one] Well played, with { $guesses } guess along the way.
   *[other] Well played, with { $guesses } guesses along the way.
}
won_by_bot = { $guesses ->
    [0] The bot needed no guess.
    [one] The bot got through with { $guesses } guess.
   *[other] The bot got through with { $guesses } guesses.
}
# The worst guess of a won game.
won_by_luck = { $flaw ->
   *[needless] That took luck: one move ran a risk of { $risk } while a cell was provably safe.
    [poor] That took luck: one move ran a risk of { $risk } where { $better_risk } would have done.
    [chord] That took luck: one chord trusted a flag whose chance of being right was { $chance }.
}
# Follows won_by_luck. $bad is at least 2.
bad_guesses_in_all = { $bad ->
   *[other] Of { $guesses } guesses, { $bad } were needless or poor.
}
# Follows the verdict on a game that was not won outright.
bad_guesses_survived = { $bad ->
    [one] Earlier, { $bad } needless or poor guess came off.
   *[other] Earlier, { $bad } needless or poor guesses came off.
}
game_not_over = { $losses ->
    [0] This game is not over yet.
    [one] This game is not over yet, after taking back { $losses } loss.
   *[other] This game is not over yet, after taking back { $losses } losses.
}

## One guess

# In a replay, just before the guess. One of the messages below follows it.
next_guess_risk = Next, a guess: { $cell }, whose chance of a mine is { $risk }.
guess_was_fair = It is a fair guess.
guess_was_needless = It is needless: { $better } is provably safe.
guess_was_poor = It is a poor one: the risk at { $better } is { $better_risk }.
guess_was_poor_chord = It is a poor one: the chord trusts a flag whose chance of being right is { $chance }.
guess_was_not_judged = It was not judged.

## Figures

# 3BV is the fewest left clicks that clear the board, and ZiNi the fewest with flags and chords.
# Players use both names in every language.
figure_name = { $figure ->
   *[time] Time
    [bbbv] 3BV
    [speed] 3BV/s
    [clicks] Clicks
    [efficiency] Efficiency
    [zini] ZiNi
    [openings] Openings
    [islands] Islands
    [estimate] Est. time
    [click_rate] Clicks/s
    [ioe] IOE
    [correctness] Correctness
    [throughput] Throughput
    [rqp] RQP
    [stnb] STNB
    [flags] Flags
    [path] Path
    [path_rate] Path/3BV
}
# The mouse's path, in pixels of the classic 16 to a cell.
figure_pixels = { $px } px
# NF is a game with no flags.
figure_flagless = 0 (NF)
brief_verdict = { $verdict ->
    [blunder] blunder
    [needless-guess] needless guess
    [poor-guess] poor guess
    [unlucky] unlucky
   *[other] -
}
figure_part_solved = { $solved } of { $all }
figure_clicks = { $left } left, { $right } right, { $double } double
