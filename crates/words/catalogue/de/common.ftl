### Glossary. The player is "du".
###
### cell = Feld, board = Brett, row = Zeile, column = Spalte, mine = Mine, number = Zahl
### flag = Flagge, flaggen; open = öffnen, offen; hidden = verdeckt; clear = lösen; marked = markiert
### chord = Chord, chorden; opening = Öffnung; safe = sicher; certainly = garantiert
### provably = nachweislich; proof = Beweis; hint = Tipp; odds, risk = Risiko; x-ray = Röntgen
### guess = raten, Ratezug; no-guess = No-Guess; blunder = Patzer; mistake, miss = Fehler
### shared cell = gemeinsames Feld, unshared cell = eigenes Feld; total of mines = Minenzahl
### layout = Verteilung, position = Stellung, pattern = Muster, level = Level, grade = Stufe
### Beginner = Anfänger, Intermediate = Fortgeschritten, Expert = Profi
### game = Spiel, daily board = Tagesbrett, challenge = Duell, assisted = mit Hilfe
### records = Rekorde, history = Verlauf, figures = Werte, store = Datenbank, puzzle = Aufgabe
### As in English: 3BV, NF, 50/50, Replay, Undo, Seed, Bot, Solver, Pocket, Mini

language_name = Deutsch

cell = Zeile { $row }, Spalte { $column }

two_sentences = { $first } { $second }
series = { $first }, { $second }
clauses = { $first }; { $second }
list = { $others } und { $last }

no_figure = -
decimal = { $whole },{ $fraction }
seconds = { $seconds } s
percent = { $percent } %
percent_near_none = unter 1 %
percent_near_all = über 99 %
date = { $day }.{ $month }.{ $year }

capital = { CAPITAL($text) }
sentence = { CAPITAL($clause) }.
