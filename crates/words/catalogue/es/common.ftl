### Glossary: cell = casilla; hidden = oculta; safe = segura; mine = mina; board = tablero; game = partida;
### move = jugada; open = abrir; clear = despejar; flag = bandera, marcar; chord = acorde; opening = apertura;
### guess = apuesta (noun), adivinar (verb); no-guess = sin adivinar; needless = innecesaria; poor = mala;
### fair guess = razonable; blunder = error grave; mistake = error; miss = fallo; hint = pista; clue = indicio;
### proof = demostración; odds, risk = riesgo; chance = probabilidad; layout = distribución; grade = nivel;
### puzzle = ejercicio; run = serie; challenge = reto; hand over = transferir; store = almacén; solver = motor;
### replay = replay; skin = estilo; levels = Bolsillo, Mini, Principiante, Intermedio, Experto.
###
### A $cell has no article, so sentences write "la" before it. The $cells of a hint or proof, $number and
### $numbers bring their own: never put "a" or "de" before a number, since "al" and "del" cannot be formed.

language_name = Español

cell = fila { $row }, columna { $column }

two_sentences = { $first } { $second }
series = { $first }, { $second }
clauses = { $first }; { $second }
list = { $others } y { $last }

no_figure = -
decimal = { $whole },{ $fraction }
seconds = { $seconds } s
percent = { $percent }%
percent_near_none = menos del 1%
percent_near_all = más del 99%
date = { $day }/{ $month }/{ $year }

capital = { CAPITAL($text) }
sentence = { CAPITAL($clause) }.
