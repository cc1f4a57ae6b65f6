lost_by_blunder = Era fácil no verlo, pero se podía demostrar que había una mina en la { $cell }.
lost_by_needless_guess = Fue una apuesta, pero se podía demostrar que la { $better } era segura.
lost_by_poor_guess = { $by ->
   *[you] Tenías que adivinar,
    [bot] El bot tenía que adivinar,
    [other] El jugador tenía que adivinar,
} pero la { $better } era mejor apuesta: un riesgo de { $better_risk } frente a { $risk }.
lost_at_first_click = Pura mala suerte: nadie puede prever el primer clic.
lost_by_fifty_fifty = Pura mala suerte: era un 50/50 que nada habría podido resolver.
lost_by_forced_guess = Pura mala suerte: { $by ->
   *[you] tenías que adivinar,
    [bot] el bot tenía que adivinar,
    [other] el jugador tenía que adivinar,
} { $rank ->
   *[lowest] y no había nada mejor que un riesgo de { $risk }.
    [close] y un riesgo de { $risk } estaba cerca del mínimo, { $lowest }.
    [worth_it] y lo que la casilla podía revelar valía un riesgo de { $risk }, aunque el mínimo era de { $lowest }.
}
lost_unjudged_beside_safe = Esa posición era demasiado grande para evaluarla, pero se podía demostrar que la { $better } era segura.
lost_unjudged = Esa posición era demasiado grande para evaluarla.
lost_without_move = Esta partida llegó sin la jugada que la perdió, así que no hay nada que evaluar.

lost_by_chord = La bandera de la { $flag } era errónea, así que el acorde abrió una mina.
chord_opened_certain_mine = Se podía demostrar que había una mina en la { $cell }.
chord_passed_safe_cell = Se podía demostrar que la { $better } era segura.
chord_flag_was_unproved = Esa bandera era una apuesta, con { $chance } de probabilidad de ser correcta.
chord_was_fair = Aun así, era una apuesta razonable.

won_after_undo = { $by ->
   *[you] Llegaste hasta el final,
    [bot] El bot llegó hasta el final,
    [other] El jugador llegó hasta el final,
} { $losses ->
    [one] tras deshacer { $losses } derrota.
   *[other] tras deshacer { $losses } derrotas.
}
won_without_moves = Esta partida llegó sin sus jugadas, así que no hay nada que evaluar.
won_unjudged = Algunas posiciones eran demasiado grandes para evaluarlas.
won_with_guesses = { $guesses ->
    [0] Bien jugado: se podía demostrar que cada jugada era segura.
    [one] Bien jugado, con { $guesses } apuesta por el camino.
   *[other] Bien jugado, con { $guesses } apuestas por el camino.
}
won_by_bot = { $guesses ->
    [0] El bot no tuvo que adivinar.
    [one] El bot lo logró con { $guesses } apuesta.
   *[other] El bot lo logró con { $guesses } apuestas.
}
won_by_luck = { $flaw ->
   *[needless] Hubo suerte: una jugada corrió un riesgo de { $risk } cuando se podía demostrar que otra casilla era segura.
    [poor] Hubo suerte: una jugada corrió un riesgo de { $risk } cuando bastaba con uno de { $better_risk }.
    [chord] Hubo suerte: un acorde confió en una bandera con { $chance } de probabilidad de ser correcta.
}
bad_guesses_in_all = { $bad ->
   *[other] De { $guesses } apuestas, { $bad } fueron innecesarias o malas.
}
bad_guesses_survived = { $bad ->
    [one] Antes salió bien { $bad } apuesta innecesaria o mala.
   *[other] Antes salieron bien { $bad } apuestas innecesarias o malas.
}
game_not_over = { $losses ->
    [0] Esta partida aún no ha terminado.
    [one] Esta partida aún no ha terminado, tras deshacer { $losses } derrota.
   *[other] Esta partida aún no ha terminado, tras deshacer { $losses } derrotas.
}

next_guess_risk = Sigue una apuesta: { $cell }, con { $risk } de probabilidad de mina.
guess_was_fair = Es una apuesta razonable.
guess_was_needless = Es innecesaria: se puede demostrar que la { $better } es segura.
guess_was_poor = Es mala: el riesgo en la { $better } es de { $better_risk }.
guess_was_poor_chord = Es mala: el acorde confía en una bandera con { $chance } de probabilidad de ser correcta.
guess_was_not_judged = No se evaluó.

figure_name = { $figure ->
   *[time] Tiempo
    [bbbv] 3BV
    [speed] 3BV/s
    [clicks] Clics
    [efficiency] Eficiencia
    [zini] ZiNi
    [openings] Aperturas
    [islands] Islas
    [estimate] T. estim.
    [click_rate] Clics/s
    [ioe] IOE
    [correctness] Precisión
    [throughput] Throughput
    [rqp] RQP
    [stnb] STNB
    [flags] Banderas
    [path] Ruta
    [path_rate] Ruta/3BV
}
figure_pixels = { $px } px
figure_flagless = 0 (NF)
brief_verdict = { $verdict ->
    [blunder] error grave
    [needless-guess] apuesta innec.
    [poor-guess] mala apuesta
    [unlucky] mala suerte
   *[other] -
}
figure_part_solved = { $solved } de { $all }
figure_clicks = { $left } izq., { $right } der., { $double ->
    [one] { $double } doble
   *[other] { $double } dobles
}
