### Glossary: cell = casa; hidden = fechada; safe = segura; mine = mina; board = tabuleiro;
### game = jogo; move = jogada; flag = bandeira, to flag = marcar; marked cell = casa destacada;
### chord = acorde; opening = abertura; to clear = limpar; guess = chute; no-guess = sem chute;
### needless / poor / fair guess = chute desnecessário / ruim / razoável; blunder = erro grave;
### hint = dica; proof = prova; odds = chances; layout = arranjo; pattern = padrão;
### shared / unshared cell = casa compartilhada / exclusiva; assisted = com ajuda; grade = dificuldade;
### puzzle = exercício; mixed run = série mista; streak = sequência; insights = diagnóstico;
### hand over = transferir; store = banco de dados; solver = solucionador; seed = semente;
### fair / strict rule = regra justa / rígida; face = carinha; x-ray = raio X;
### levels = Bolso, Mini, Iniciante, Intermediário, Avançado; bot, replay, 3BV, NF and 50/50 stay.
###
### A place begins with "linha" or "coluna", so "na" and "da" fit before it. A number brings its own
### article ("o 1"), so "de", "em", "a" and "por" never stand before it.

language_name = Português (Brasil)

cell = linha { $row }, coluna { $column }

two_sentences = { $first } { $second }
series = { $first }, { $second }
clauses = { $first }; { $second }
list = { $others } e { $last }

no_figure = -
decimal = { $whole },{ $fraction }
seconds = { $seconds } s
percent = { $percent }%
percent_near_none = menos de 1%
percent_near_all = mais de 99%
date = { $day }/{ $month }/{ $year }

capital = { CAPITAL($text) }
sentence = { CAPITAL($clause) }.
