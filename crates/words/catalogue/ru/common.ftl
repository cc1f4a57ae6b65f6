### Glossary: board = поле, cell = клетка, row = ряд, column = столбец, line (of a file) = строка,
### mine = мина, flag = флаг, number = число, hidden = закрытая, safe = безопасная (без мины),
### certainly = точно, chord = аккорд, opening = пустая область, layout = расстановка,
### total = общее количество мин, guess = угадывание (fair = оправданное, needless = лишнее,
### poor = плохое), no-guess = без угадывания, blunder = грубая ошибка, hint = совет, odds = шансы,
### proof = доказательство, pattern = паттерн, undo = откат, retry = заново, replay = повтор,
### x-ray = рентген, assisted = с помощью, grade = сложность, seed = сид, store = хранилище,
### daily = поле дня, challenge = вызов, puzzle = задача, mixed run = марафон, hand-over = перенос,
### levels = Карманный, Мини, Новичок, Любитель, Эксперт.

language_name = Русский

cell = ряд { $row }, столбец { $column }

two_sentences = { $first } { $second }
series = { $first }, { $second }
clauses = { $first }; { $second }
list = { $others } и { $last }

no_figure = -
decimal = { $whole },{ $fraction }
seconds = { $seconds } с
percent = { $percent }%
percent_near_none = менее 1%
percent_near_all = более 99%
date = { $day }.{ $month }.{ $year }

capital = { CAPITAL($text) }
sentence = { CAPITAL($clause) }.
