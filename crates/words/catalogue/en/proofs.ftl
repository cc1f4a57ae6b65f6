### The steps of a proof. Each is one caption of at most 150 characters. Where a step would be
### longer, its lists give way to shorter names, or to a message that ends in _unnamed.
###
### $number, $first, $second and $other name a number on the board, and $numbers names $cited of
### them. $cell and $cells name places. These are worded once, just below, and go into every
### sentence unchanged. In a language with cases, word them so that they need not decline, such as
### "1 (row 2, column 3)", and put the declined noun in the sentence.
###
### $n is the count that a sentence turns on. A message that refers to another, as in { spelt },
### passes its arguments along. Add helpers of your own like it, such as one for each gender. A helper
### refers to no other.
### $more is [yes] if some of a number's mines are already known.

## Names

# Small counts are spelt out, so that they are not mistaken for the numbers on the board.
spelt = { $n ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $n }
}
# $count is the digit that the cell shows.
number_at = the { $count } at { $cell }
# One of two numbers that have just been named. $side is as the board is drawn, and [any] if their
# digits differ.
number_of_two = { $side ->
   *[any] the { $count }
    [left] the left { $count }
    [right] the right { $count }
    [upper] the upper { $count }
    [lower] the lower { $count }
}
numbers_at = the numbers at { $cells }
numbers_near = { $n ->
    [one] the one number near { $cell }
   *[other] the { spelt } numbers near { $cell }
}
# $n cells of one row or column. $places is a list such as "1, 2 and 4 to 6".
cells_of_row = { $n ->
    [1] row { $line }, column { $places }
   *[other] row { $line }, columns { $places }
}
cells_of_column = { $n ->
    [1] row { $places }, column { $line }
   *[other] rows { $places }, column { $line }
}
cells_from_to = { $from } to { $to }
# Between the cells of one row or column and those of the next.
cells_then = { $first }; { $second }
# Where a picture shows only part of a board.
cells_beyond_cut = { $n ->
    [one] one cell beyond the edge
   *[other] { spelt } cells beyond the edge
}
cells_unnamed = { $n ->
    [one] one cell
   *[other] { spelt } cells
}

## Clauses

# A conclusion, which others take as $found.
found_mines = { $n ->
    [one] { $cells } is a mine
   *[other] { $cells } are mines
}
found_safe = { $n ->
    [one] { $cells } is safe
   *[other] { $cells } are safe
}
found_both = { $mines }, and { $safe }
# What others take as $supposed.
supposed = { $mine ->
   *[yes] { $cells } were a mine
    [no] { $cells } were safe
}
# These two end each sentence below that has no full stop, with the cells that it settles if
# there is room.
ending = { $sentence }: { $cells }.
ending_unnamed = { $sentence }.

## Before a proof

proof_on_cut = The board may go on beyond a cut edge, so a number there also touches cells that are not shown. They count as hidden.
proof_rests_on_total = This holds only if the board has the usual total of { $total } mines.

## One number

# $count is the digit, and $n counts the safe cells.
proof_satisfied = { $count ->
    [0] The zero at { $cell } touches no mine, so its
    [1] { CAPITAL($number) } already touches its mine, so its other
    [2] { CAPITAL($number) } already touches both its mines, so its other
   *[other] { CAPITAL($number) } already touches all { $count_spelt } of its mines, so its other
} { $n ->
    [one] hidden neighbour is safe
   *[other] neighbours are safe
}
proof_only_cells = { $n ->
    [1] { CAPITAL($number) } touches only one hidden cell, so that cell is a mine
    [2] { CAPITAL($number) } touches only two hidden cells, so both are mines
   *[other] { CAPITAL($number) } touches only { spelt } hidden cells, so they are all mines
}
proof_only_cells_left = { $n ->
    [1] { CAPITAL($number) } needs one more mine and has only one hidden cell left, so that cell is a mine
    [2] { CAPITAL($number) } needs two more mines and has only two hidden cells left, so both are mines
   *[other] { CAPITAL($number) } needs { spelt } more mines and has only { spelt } hidden cells left, so they are all mines
}
proof_safe_aside = { $n ->
    [1] Safe cells aside, { $number } has only one hidden cell left, so that cell is a mine
    [2] Safe cells aside, { $number } has only two hidden cells left, so both are mines
   *[other] Safe cells aside, { $number } has only { spelt } hidden cells left, so they are all mines
}
# $cited is at least four.
proof_many_numbers = { $cited ->
   *[other] { CAPITAL($cited_spelt) } numbers need every hidden cell that they touch, so
} { $n ->
    [one] that cell is a mine
   *[other] those { spelt } cells are mines
}

## Two numbers that share cells. $pattern is a name such as "1-2".

# A clause, which the next message takes as $needs and $other_needs.
pair_needs = { $n ->
    [1] { $number } needs one
   *[other] { $number } needs { spelt }
}{ $more ->
   *[no] {""}
    [yes] {" "}more
}
proof_pair_needs = Counting the mines already known, { $needs } and { $other_needs }.
# $number needs $need mines, and $n counts its unshared cells.
proof_pair_mines = { $need ->
   *[other] { $more ->
       *[no] { $n ->
            [one] { CAPITAL($number) } needs { $need_spelt }, so its one unshared cell is a mine
           *[other] { CAPITAL($number) } needs { $need_spelt }, so its { spelt } unshared cells are mines
        }
        [yes] { $n ->
            [one] { CAPITAL($number) } needs { $need_spelt } more, so its one unshared cell is a mine
           *[other] { CAPITAL($number) } needs { $need_spelt } more, so its { spelt } unshared cells are mines
        }
    }
}
# In the next three, $form is [plain] for a pair with no name, [named] for a pattern, and [reduced]
# for one that shows only once the known mines are taken off.
proof_pair_touches = { $n ->
    [one] { $form ->
       *[plain] Wherever { $second } has its mine, { $first } touches it too.
        [named] The { $pattern } pattern: wherever { $second } has its mine, { $first } touches it too.
        [reduced] That makes the { $pattern } pattern: wherever { $second } has its mine, { $first } touches it too.
    }
   *[other] { $form ->
       *[plain] Wherever { $second } has its { spelt } mines, { $first } touches them too.
        [named] The { $pattern } pattern: wherever { $second } has its { spelt } mines, { $first } touches them too.
        [reduced] That makes the { $pattern } pattern: wherever { $second } has its { spelt } mines, { $first } touches them too.
    }
}
proof_pair_touches_last = { $n ->
    [one] { $form ->
       *[plain] Wherever { $second } has its last mine, { $first } touches it too.
        [reduced] That makes the { $pattern } pattern: wherever { $second } has its last mine, { $first } touches it too.
    }
   *[other] { $form ->
       *[plain] Wherever { $second } has its last { spelt } mines, { $first } touches them too.
        [reduced] That makes the { $pattern } pattern: wherever { $second } has its last { spelt } mines, { $first } touches them too.
    }
}
proof_pair_allows = { $form ->
   *[plain] { CAPITAL($first) } allows only { $mines } in the cells that it shares with { $second }.
    [named] The { $pattern } pattern: { $first } allows only { $mines } in the cells that it shares with { $second }.
    [reduced] That makes the { $pattern } pattern: { $first } allows only { $mines } in the cells that it shares with { $second }.
}
# Goes before proof_pair_safe.
proof_pair_rest = { $n ->
    [one] The last mine of { $second } is in a shared cell.
   *[other] The other mines of { $second } are in shared cells.
}
proof_pair_safe = { $n ->
    [one] That gives { $first } all it needs, so its unshared cell is safe
   *[other] That gives { $first } all it needs, so its unshared cells are safe
}

## Three numbers or more

# What others take as $mines.
mines_needed = { $more ->
   *[no] { $n ->
        [one] one mine
       *[other] { spelt } mines
    }
    [yes] { $n ->
        [one] one more mine
       *[other] { spelt } more mines
    }
}
proof_needs = { CAPITAL($number) } needs { $mines }.
proof_share = { $at_most ->
   *[yes] { CAPITAL($other) } allows only { $mines } in the cells that it shares with { $number }.
    [no] { CAPITAL($other) } must have at least { $mines } in the cells that it shares with { $number }.
}
proof_unshared_mines = { $n ->
    [one] That leaves { $number } one mine short, so its unshared cell is a mine
   *[other] That leaves { $number } { spelt } mines short, so its unshared cells are mines
}
proof_unshared_safe = { $n ->
    [one] Together they give { $number } all it needs, so its unshared cell is safe
   *[other] Together they give { $number } all it needs, so its unshared cells are safe
}
numbers_in_line = the numbers in that line
proof_wall = { $more ->
   *[no] { $cited ->
       *[3] { CAPITAL($numbers) } make the 1-2-1 pattern: its mines are always right beside the 1s,
        [4] { CAPITAL($numbers) } make the 1-2-2-1 pattern: its mines are always right beside the 2s,
    }
    [yes] { $cited ->
       *[3] Less known mines, { $numbers } make the 1-2-1 pattern: its mines are always right beside the outer two,
        [4] Less known mines, { $numbers } make the 1-2-2-1 pattern: its mines are always right beside the inner two,
    }
} and the rest are safe.
proof_cases = Try each way to place mines around { $numbers }. In all that fit, { $found }.

## A supposition that fails

proof_suppose = Suppose { $supposed }.
# $mines and $safe name cells, and $mine_count and $safe_count count them. $n is the digit.
proof_then_satisfied = { $safe_count ->
   *[other] { $n ->
        [1] Then { $numbers } would have its mine, making { $safe } safe.
        [2] Then { $numbers } would have both its mines, making { $safe } safe.
       *[other] Then { $numbers } would have all { spelt } of its mines, making { $safe } safe.
    }
}
proof_then_all_mines = { $mine_count ->
    [one] Then { $numbers } would need all it has left, making { $mines } a mine.
   *[other] Then { $numbers } would need all it has left, making { $mines } mines.
}
proof_then_pair_safe = { $safe_count ->
   *[other] { $pattern ->
        [none] Then { $numbers } would act as a pair, making { $safe } safe.
       *[named] Then { $numbers } would be a { $pattern }, making { $safe } safe.
    }
}
proof_then_pair_mines = { $mine_count ->
    [one] { $pattern ->
        [none] Then { $numbers } would act as a pair, making { $mines } a mine.
       *[named] Then { $numbers } would be a { $pattern }, making { $mines } a mine.
    }
   *[other] { $pattern ->
        [none] Then { $numbers } would act as a pair, making { $mines } mines.
       *[named] Then { $numbers } would be a { $pattern }, making { $mines } mines.
    }
}
proof_then_pair_both = { $safe_count ->
   *[other] { $mine_count ->
        [one] { $pattern ->
            [none] Then { $numbers } would act as a pair, making { $mines } a mine and { $safe } safe.
           *[named] Then { $numbers } would be a { $pattern }, making { $mines } a mine and { $safe } safe.
        }
       *[other] { $pattern ->
            [none] Then { $numbers } would act as a pair, making { $mines } mines and { $safe } safe.
           *[named] Then { $numbers } would be a { $pattern }, making { $mines } mines and { $safe } safe.
        }
    }
}
proof_would_exceed = { $n ->
    [one] But then { $number } would touch one mine.
   *[other] But then { $number } would touch { spelt } mines.
}
proof_would_lack = { $n ->
    [0] But then { $number } would have no room for a mine.
    [one] But then { $number } would have room for only one mine.
   *[other] But then { $number } would have room for only { spelt } mines.
}
proof_would_clash = But then { $second } could only be satisfied by giving { $first } too many.
proof_refuted = That cannot be, so { $found }.

## Counting the mines that are left

proof_count = { $total ->
    [0] The total of mines is 0.
   *[other] { $known ->
        [0] Count the mines: the total is { $total }.
       *[other] { $n ->
            [0] Count the mines: the total is { $total }, and none is left to find.
           *[other] Count the mines: the total is { $total } and { $known } { $known ->
                [one] is
               *[other] are
            } known, so { spelt } { $n ->
                [one] is
               *[other] are
            } left.
        }
    }
}
proof_need_all = { $cited ->
    [one] { $n ->
        [1] { CAPITAL($numbers) } needs that one.
        [2] { CAPITAL($numbers) } needs both.
       *[other] { CAPITAL($numbers) } needs all { spelt }.
    }
   *[other] { $n ->
        [1] { CAPITAL($numbers) } need that one between them.
        [2] { CAPITAL($numbers) } need both between them.
       *[other] { CAPITAL($numbers) } need all { spelt } between them.
    }
}
proof_take_only = { $n ->
    [0] { CAPITAL($numbers) } can take none.
   *[other] { CAPITAL($numbers) } can take only { spelt }.
}
proof_rest_safe = { $cited ->
    [0] { $any_mine ->
       *[yes] So every other hidden cell is safe
        [no] So every hidden cell is safe
    }
    [one] So every hidden cell that it does not touch is safe
   *[other] So every hidden cell that they do not touch is safe
}
proof_rest_mines = { $cited ->
    [0] { $n ->
        [one] Only one hidden cell remains, so it is a mine
       *[other] Only { spelt } hidden cells remain, so they are all mines
    }
   *[other] { $n ->
        [one] That leaves one mine for the one hidden cell
       *[other] That leaves { spelt } mines for the { spelt } hidden cells
    } { $cited ->
        [one] that it does not touch
       *[other] that they do not touch
    }
}
proof_too_many = { $n ->
    [one] If { $supposed }, it would take at least one mine to satisfy { $numbers }, which is too many.
   *[other] If { $supposed }, it would take at least { spelt } mines to satisfy { $numbers }, which is too many.
}
proof_too_few = { $n ->
    [0] If { $supposed }, { $numbers } would leave no room on the board for a mine.
    [one] If { $supposed }, { $numbers } would leave room on the board for only one mine.
   *[other] If { $supposed }, { $numbers } would leave room on the board for only { spelt } mines.
}
proof_missed = If { $supposed }, no way to satisfy { $numbers } would come to exactly that many.
proof_so = So { $found }.

## A conclusion without its working

# $total is [yes] if it needs the total of mines.
proof_summary = { $total ->
    [yes] { $cited ->
        [0] The total of mines shows that { $found }.
       *[other] The total of mines and { $numbers } show that { $found }.
    }
   *[no] { $pattern ->
        [none] Taken together, { $numbers } show that { $found }.
       *[named] The { $pattern } pattern: { $numbers } show that { $found }.
    }
}
proof_too_long = { CAPITAL($found) } in every layout that fits, but the proof is too long to show.
