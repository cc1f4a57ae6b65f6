### The fair and the strict rule, which take the luck out of a game.

# As in "Expert, fair, strict".
rule_fair = fair
rule_strict = strict
setting_fair = Fair: a forced guess is safe
setting_strict = Strict: a needless guess loses
help_fair = The fair rule is on: when no cell is certainly safe, any cell that could be safe is safe.
help_strict = The strict rule is on: while some cell is certainly safe, opening one that could be a mine is a mine.

any_guess_is_safe = No cell is certainly safe, so any guess is safe now.
guess_is_spared = By the fair rule, any cell that could be safe is safe now, such as { $cell }.
lost_by_strict_rule = Under the strict rule, such a guess always finds a mine.
move_not_judged = This position is too large to judge, so the move was played as the mines lie.
