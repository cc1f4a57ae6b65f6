### Hints, odds and the bot's reasons. Each is one caption of at most 150 characters.
### The arguments are described at the top of proofs.ftl.

## Where to look: one sentence for the goal, and one for the place

# $exact is [no] if the position was too large to solve, so a safe cell may have been missed.
hint_goal = { $goal ->
    [start] Nothing is open yet, so any cell will do.
   *[safe] There is a safe cell to find.
    [wrong_flag] One of your flags is wrong.
    [mine] { $exact ->
       *[yes] No cell is certainly safe, but there is a mine to find.
        [no] No safe cell was found, but there is a mine to find.
    }
    [guess] { $exact ->
       *[yes] No cell is certainly safe, so you have to guess.
        [no] This position is too large to solve in full, and no safe cell was found, so you have to guess.
    }
}
look_at = { $cited ->
    [1] Look at { $numbers }.
   *[other] Look at { $numbers } together.
}
look_in_turn = Look at { $first }, and then at { $second }.
look_at_total = { $cited ->
    [0] Count the mines that are left.
   *[other] Count the mines that are left, and look at { $numbers }.
}
look_around = Look around { $number }.
# $part counts the ninths of the board as it is drawn, line by line.
look_at_part = Look at the { $part ->
    [1] top left
    [2] top
    [3] top right
    [4] left
   *[5] middle
    [6] right
    [7] bottom left
    [8] bottom
    [9] bottom right
} of the board.
only_flags_missing = Every safe cell is open. Only flags are missing.

## Why

hidden_are_mines = There are just as many hidden cells as mines, so each of them is a mine.
doubted_flags = { $n ->
    [one] Your flag at { $cells } may be wrong, so take it as hidden for now.
   *[other] Your flags at { $cells } may be wrong, so take them as hidden for now.
}
doubted_flags_unnamed = Some flags may be wrong, so take them as hidden for now.
too_many_flags = { $n ->
    [one] There is one flag
   *[other] There are { spelt } flags
} around { $number }, which is too many. The numbers do not yet say which is wrong.

## The move

remove_flags = { $n ->
    [one] Remove the flag at { $cells }.
   *[other] Remove the flags at { $cells }.
}
remove_flags_unnamed = Remove the flags around { $number } that are not certain.
# $unflag is [yes] if the one cell has a flag on it.
play_open = { $unflag ->
   *[no] Open { $cells }.
    [yes] Remove the flag at { $cells } and open it.
}
play_open_unnamed = { $n ->
    [one] Open the one safe cell.
   *[other] Open the { spelt } safe cells.
}
play_flag = Flag { $cells }.
play_flag_unnamed = { $n ->
    [one] Flag the one mine.
   *[other] Flag the { spelt } mines.
}
# Follows play_open.
play_guess = It is the best guess, and the chance of a mine is { $risk }.

## Odds. $risk, $lowest and $win are percentages such as "12%".

risk_estimated = { $risk } (an estimate)
first_is_safe = The first cell that you open is never a mine.
certainly_safe = It is certainly safe.
# $others says how the safest cell on the board compares.
cell_odds = { $others ->
    [no_safer] The chance of a mine at { $cell } is { $risk }, and no cell is safer.
    [safe] The chance of a mine at { $cell } is { $risk }, while another cell is certainly safe.
    [alike] The chance of a mine at { $cell } is { $risk }, about as low as any.
   *[safer] The chance of a mine at { $cell } is { $risk }; the lowest on the board is { $lowest }.
}
# Why a cell is the one to open.
choice_merit = { $merit ->
    [corner] A corner has the fewest neighbours, so it is the likeliest to open an area.
    [near_corner] A start near a corner opens an area that is quick to build on.
    [fifty_fifty] It is a 50/50 that no other move can ever settle, so it is best taken now.
    [unavoidable] No other move can ever settle it, so the risk is best taken now.
    [endgame] Of all the ways the game could go, it wins the most: { $win } with perfect play.
    [look_ahead] It has the best odds of surviving both this move and the next.
   *[safest] No cell is safer.
}

## Why a loss was judged as it was

even_odds = The numbers fit just as well with a mine at { $cell } as without one: it is a 50/50.
# $safe counts the cells that are certainly safe.
no_way_round = { $safe ->
    [0] No other move avoids that risk, so nothing is lost by taking it now.
    [one] Another cell is safe, but whatever number it shows, that risk is still to be taken. Nothing is lost by taking it first.
   *[other] Other cells are safe, but whatever numbers they show, that risk is still to be taken. Nothing is lost by taking it first.
}
worth_the_risk = The safest cell is not always the best: counting what follows, no guess has better odds than this one.
chord_trusts = A chord opens a mine if a flag beside it is wrong, and the chance that the flag at { $cell } is right is { $risk }.

## The bot

bot_starts = The first cell is never a mine, and { $cell } is a good place to start.
bot_guesses = A guess at { $cell }, where the chance of a mine is { $risk }: { $merit ->
    [corner] it is the best place to start.
    [near_corner] it is the best place to start.
    [fifty_fifty] no other move can ever settle it.
    [unavoidable] no other move can ever settle it.
    [endgame] no move wins more often ({ $win }).
    [look_ahead] it has the best odds over two moves.
   *[safest] no cell is safer.
}

## The analysis board. A basis_ message may follow either of the first two.

findings_certain = { $safe ->
    [0] No safe cell is left to open.
   *[other] { $safe } { $safe ->
        [one] cell is
       *[other] cells are
    } safe{ $mines ->
        [0] .
        [one] , and { $mines } is a mine.
       *[other] , and { $mines } are mines.
    }
}
findings_guess = No cell is certainly safe. Best guess: { $cell }, at { $risk }.
basis_too_large = It is too large to solve in full, so the odds are estimates.
basis_no_total = The total of mines is unknown, so the odds are estimates.
# $cells counts the safe cells and mines that are certain only by that total.
basis_suggested = { $cells ->
    [0] The odds assume the usual total of { $total } mines.
    [one] { $cells } cell is certain only by the usual total of { $total } mines.
   *[other] { $cells } cells are certain only by the usual total of { $total } mines.
}
basis_misfit = The usual total of { $total } mines does not fit, so the odds are estimates.
numbers_conflict = { $cited ->
    [1] This position is impossible: { $numbers } has too few hidden neighbours.
   *[other] This position is impossible: { $numbers } cannot all be right.
}
total_conflicts = { $fault ->
    [low] This position is impossible: the total of mines is { $total }, but the numbers need at least { $fewest }.
    [high] This position is impossible: the total of mines is { $total }, but there is room for at most { $most }.
   *[missed] This position is impossible: no layout that fits the numbers has a total of exactly { $total }.
}
cell_is_doubtful = { CAPITAL($cell) } could not be read for sure. Confirm what it shows first.
example_layout = { $mine ->
   *[yes] These mines fit the numbers, with one at { $cell }.
    [no] These mines fit them too, with none at { $cell }.
}
