### Pieces that other messages take as arguments.
###
### CAPITAL($argument) gives an argument a capital letter, for the start of a sentence. A yes-or-no
### argument chooses by [yes] and [no]. English keeps to ASCII, for any terminal.

# What this language calls itself.
language_name = English

cell = row { $row }, column { $column }

## Lists

two_sentences = { $first } { $second }
# Between the members of a list, but for the last two.
series = { $first }, { $second }
clauses = { $first }; { $second }
list = { $others } and { $last }

## Figures

# Stands in for a figure that does not exist, such as the speed of a game that took no time.
no_figure = -
decimal = { $whole }.{ $fraction }
seconds = { $seconds } s
percent = { $percent }%
percent_near_none = under 1%
percent_near_all = over 99%
date = { $year }-{ $month }-{ $day }

## Changes of form

capital = { CAPITAL($text) }
sentence = { CAPITAL($clause) }.
