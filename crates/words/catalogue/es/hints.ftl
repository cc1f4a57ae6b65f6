hint_goal = { $goal ->
    [start] Aún no hay nada abierto, así que sirve cualquier casilla.
   *[safe] Hay una casilla segura por encontrar.
    [wrong_flag] Una de tus banderas es errónea.
    [mine] { $exact ->
       *[yes] Ninguna casilla es segura con certeza, pero hay una mina por encontrar.
        [no] No se halló ninguna casilla segura, pero hay una mina por encontrar.
    }
    [guess] { $exact ->
       *[yes] Ninguna casilla es segura con certeza, así que hay que adivinar.
        [no] La posición es muy grande para resolverla entera y no se halló casilla segura: hay que adivinar.
    }
}
look_at = { $cited ->
    [1] Mira { $numbers }.
   *[other] Mira a la vez { $numbers }.
}
look_in_turn = Mira { $first } y luego { $second }.
look_at_total = { $cited ->
    [0] Cuenta las minas que quedan.
   *[other] Cuenta las minas que quedan y mira { $numbers }.
}
look_around = Mira las casillas que toca { $number }.
look_at_part = Mira la parte { $part ->
    [1] superior izquierda
    [2] superior
    [3] superior derecha
    [4] izquierda
   *[5] central
    [6] derecha
    [7] inferior izquierda
    [8] inferior
    [9] inferior derecha
} del tablero.
only_flags_missing = Todas las casillas seguras están abiertas. Solo faltan banderas.

hidden_are_mines = Hay tantas casillas ocultas como minas, así que todas son minas.
doubted_flags = { $n ->
    [one] Tu bandera en { $cells } puede ser errónea: por ahora, cuenta esa casilla como oculta.
   *[other] Tus banderas en { $cells } pueden ser erróneas: por ahora, cuenta esas casillas como ocultas.
}
doubted_flags_unnamed = Algunas banderas pueden ser erróneas: por ahora, cuenta sus casillas como ocultas.
too_many_flags = { CAPITAL($number) } toca { $n ->
    [1] una bandera
   *[other] { spelt } banderas
}, más de lo que indica. Los números aún no dicen cuál es errónea.

remove_flags = { $n ->
    [one] Quita la bandera de { $cells }.
   *[other] Quita las banderas de { $cells }.
}
remove_flags_unnamed = Quita las banderas dudosas que toca { $number }.
play_open = { $unflag ->
   *[no] Abre { $cells }.
    [yes] Quita la bandera de { $cells } y abre la casilla.
}
play_open_unnamed = { $n ->
    [1] Abre la única casilla segura.
   *[other] Abre las { spelt } casillas seguras.
}
play_flag = Marca { $cells }.
play_flag_unnamed = { $n ->
    [1] Marca la única mina.
   *[other] Marca las { spelt } minas.
}
play_guess = Es la mejor apuesta, y la probabilidad de mina es de { $risk }.

risk_estimated = { $risk } (estimación)
first_is_safe = La primera casilla que abres nunca es una mina.
certainly_safe = Es segura con certeza.
cell_odds = { $others ->
    [no_safer] La probabilidad de mina en la { $cell } es de { $risk }, y ninguna casilla es más segura.
    [safe] La probabilidad de mina en la { $cell } es de { $risk }, mientras que otra casilla es segura con certeza.
    [alike] La probabilidad de mina en la { $cell } es de { $risk }, prácticamente la más baja.
   *[safer] La probabilidad de mina en la { $cell } es de { $risk }; la más baja del tablero es de { $lowest }.
}
choice_merit = { $merit ->
    [corner] Una esquina es la que menos vecinas tiene, así que es la que más suele abrir una zona.
    [near_corner] Empezar cerca de una esquina abre una zona desde la que se avanza rápido.
    [fifty_fifty] Es un 50/50 que ninguna otra jugada podrá resolver, así que mejor jugarlo ya.
    [unavoidable] Ninguna otra jugada podrá resolverla, así que mejor arriesgarse ya.
    [endgame] Contando todos los desenlaces, es la que más gana: { $win } con juego perfecto.
    [look_ahead] Da la mayor probabilidad de sobrevivir a esta jugada y a la siguiente.
   *[safest] Ninguna casilla es más segura.
}

even_odds = Los números encajan igual de bien con una mina en la { $cell } que sin ella: es un 50/50.
no_way_round = { $safe ->
    [0] Ninguna otra jugada evita ese riesgo, así que no se pierde nada por correrlo ahora.
    [1] Otra casilla es segura, pero, muestre el número que muestre, habrá que correr ese riesgo. No se pierde nada por correrlo antes.
   *[other] Otras casillas son seguras, pero, muestren los números que muestren, habrá que correr ese riesgo. No se pierde nada por correrlo antes.
}
worth_the_risk = La casilla más segura no siempre es la mejor: contando lo que viene después, ninguna apuesta supera a esta.
chord_trusts = Un acorde abre una mina si una bandera vecina es errónea, y la probabilidad de que la de la { $cell } sea correcta es de { $risk }.

bot_starts = La primera casilla nunca es una mina, y la { $cell } es un buen sitio para empezar.
bot_guesses = Apuesta en la { $cell }, con una probabilidad de mina de { $risk }: { $merit ->
    [corner] es el mejor sitio para empezar.
    [near_corner] es el mejor sitio para empezar.
    [fifty_fifty] ninguna otra jugada podrá resolverla.
    [unavoidable] ninguna otra jugada podrá resolverla.
    [endgame] ninguna jugada gana más a menudo ({ $win }).
    [look_ahead] es la mejor a dos jugadas vista.
   *[safest] ninguna casilla es más segura.
}

findings_certain = { $safe ->
    [0] No quedan casillas seguras por abrir.
   *[other] Hay { $safe } { $safe ->
        [one] casilla segura
       *[other] casillas seguras
    }{ $mines ->
        [0] .
        [one] {" "}y { $mines } con mina.
       *[other] {" "}y { $mines } con mina.
    }
}
findings_guess = Nada es seguro con certeza. Mejor apuesta: { $cell } ({ $risk }).
basis_too_large = Es demasiado grande para resolverla entera: los riesgos son estimados.
basis_no_total = Se desconoce el total de minas: los riesgos son estimados.
basis_suggested = { $cells ->
    [0] Los riesgos suponen el total habitual de { $total } minas.
    [one] La certeza sobre { $cells } casilla depende del total habitual de { $total } minas.
   *[other] La certeza sobre { $cells } casillas depende del total habitual de { $total } minas.
}
basis_misfit = El total habitual de { $total } minas no encaja: los riesgos son estimados.
numbers_conflict = { $cited ->
    [1] Esta posición es imposible: { $numbers } no tiene suficientes vecinas ocultas.
   *[other] Esta posición es imposible: { $numbers } no pueden cumplirse a la vez.
}
total_conflicts = { $fault ->
    [low] Esta posición es imposible: el total de minas es { $total }, pero los números necesitan al menos { $fewest }.
    [high] Esta posición es imposible: el total de minas es { $total }, pero hay sitio para { $most } como máximo.
   *[missed] Esta posición es imposible: ninguna distribución que encaje con los números da un total de exactamente { $total }.
}
cell_is_doubtful = La { $cell } no se pudo leer con certeza. Confirma primero qué muestra.
example_layout = { $mine ->
   *[yes] Estas minas encajan con los números, con una en la { $cell }.
    [no] Estas minas también encajan, sin ninguna en la { $cell }.
}
