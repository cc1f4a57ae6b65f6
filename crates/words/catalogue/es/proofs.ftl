spelt = { $n ->
    [0] cero
    [1] una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $n }
}
number_at = el { $count } ({ $cell })
number_of_two = { $side ->
   *[any] el { $count }
    [left] el { $count } izquierdo
    [right] el { $count } derecho
    [upper] el { $count } de arriba
    [lower] el { $count } de abajo
}
numbers_at = los números de { $cells }
numbers_near = { $n ->
    [1] el único número cerca de la { $cell }
   *[other] los { spelt } números cerca de la { $cell }
}
cells_of_row = { $n ->
    [1] la fila { $line }, columna { $places }
   *[other] la fila { $line }, columnas { $places }
}
cells_of_column = { $n ->
    [1] la fila { $places }, columna { $line }
   *[other] las filas { $places }, columna { $line }
}
cells_from_to = { $from } a { $to }
cells_then = { $first }; { $second }
cells_beyond_cut = { $n ->
    [1] una casilla tras el borde
   *[other] { spelt } casillas tras el borde
}
cells_unnamed = { $n ->
    [1] una casilla
   *[other] { spelt } casillas
}

found_mines = { $n ->
    [one] hay una mina en { $cells }
   *[other] hay minas en { $cells }
}
found_safe = { $n ->
    [one] { $cells } es segura
   *[other] { $cells } son seguras
}
found_both = { $mines }, y { $safe }
supposed = { $mine ->
   *[yes] hubiera una mina en { $cells }
    [no] no hubiera mina en { $cells }
}
ending = { $sentence }: { $cells }.
ending_unnamed = { $sentence }.

proof_on_cut = El tablero puede seguir tras un borde cortado, así que un número de ese borde toca también casillas que no se ven. Cuentan como ocultas.
proof_rests_on_total = Esto solo vale si el tablero tiene el total habitual de { $total } minas.

proof_satisfied = { $count ->
    [0] El cero ({ $cell }) no toca minas, así que { $n ->
        [one] su vecina oculta es segura
       *[other] sus vecinas son seguras
    }
   *[other] { CAPITAL($number) } ya toca { $count ->
        [1] su mina
       *[other] sus { $count_spelt } minas
    }, así que { $n ->
        [one] su otra vecina oculta es segura
       *[other] sus demás vecinas son seguras
    }
}
proof_only_cells = { $n ->
    [1] { CAPITAL($number) } solo toca una casilla oculta, así que esa es una mina
    [2] { CAPITAL($number) } solo toca dos casillas ocultas, así que ambas son minas
   *[other] { CAPITAL($number) } solo toca { spelt } casillas ocultas, así que todas son minas
}
proof_only_cells_left = { $n ->
    [1] { CAPITAL($number) } necesita una mina más y solo le queda una casilla oculta, así que esa es una mina
    [2] { CAPITAL($number) } necesita dos minas más y solo le quedan dos casillas ocultas, así que ambas son minas
   *[other] { CAPITAL($number) } necesita { spelt } minas más y solo le quedan { spelt } casillas ocultas, así que todas son minas
}
proof_safe_aside = { $n ->
    [1] Sin contar las seguras, { $number } solo tiene una casilla oculta, así que esa es una mina
    [2] Sin contar las seguras, { $number } solo tiene dos casillas ocultas, así que ambas son minas
   *[other] Sin contar las seguras, { $number } solo tiene { spelt } casillas ocultas, así que todas son minas
}
proof_many_numbers = { $cited ->
   *[other] { CAPITAL($cited_spelt) } números necesitan todas las casillas ocultas que tocan, así que
} { $n ->
    [1] esa casilla es una mina
   *[other] esas { spelt } casillas son minas
}

pair_needs = { $n ->
    [1] { $number } necesita una
   *[other] { $number } necesita { spelt }
}{ $more ->
   *[no] {""}
    [yes] {" "}más
}
proof_pair_needs = Contando las minas ya conocidas, { $needs } y { $other_needs }.
proof_pair_mines = { $need ->
   *[other] { $more ->
       *[no] { $n ->
            [1] { CAPITAL($number) } necesita { $need_spelt }, así que su única casilla no compartida es una mina
           *[other] { CAPITAL($number) } necesita { $need_spelt }, así que sus { spelt } casillas no compartidas son minas
        }
        [yes] { $n ->
            [1] { CAPITAL($number) } necesita { $need_spelt } más, así que su única casilla no compartida es una mina
           *[other] { CAPITAL($number) } necesita { $need_spelt } más, así que sus { spelt } casillas no compartidas son minas
        }
    }
}
proof_pair_touches = { $n ->
    [1] { $form ->
       *[plain] Dondequiera que { $second } tenga su mina, { $first } también la toca.
        [named] Patrón { $pattern }: dondequiera que { $second } tenga su mina, { $first } también la toca.
        [reduced] Queda el patrón { $pattern }: dondequiera que { $second } tenga su mina, { $first } también la toca.
    }
   *[other] { $form ->
       *[plain] Dondequiera que { $second } tenga sus { spelt } minas, { $first } también las toca.
        [named] Patrón { $pattern }: dondequiera que { $second } tenga sus { spelt } minas, { $first } también las toca.
        [reduced] Queda el patrón { $pattern }: dondequiera que { $second } tenga sus { spelt } minas, { $first } también las toca.
    }
}
proof_pair_touches_last = { $n ->
    [1] { $form ->
       *[plain] Dondequiera que { $second } tenga su última mina, { $first } también la toca.
        [reduced] Queda el patrón { $pattern }: dondequiera que { $second } tenga su última mina, { $first } también la toca.
    }
   *[other] { $form ->
       *[plain] Dondequiera que { $second } tenga sus { spelt } últimas minas, { $first } también las toca.
        [reduced] Queda el patrón { $pattern }: dondequiera que { $second } tenga sus { spelt } últimas minas, { $first } también las toca.
    }
}
proof_pair_allows = { $form ->
   *[plain] { CAPITAL($first) } solo admite { $mines } en las casillas que comparte con { $second }.
    [named] Patrón { $pattern }: { $first } solo admite { $mines } en las casillas que comparte con { $second }.
    [reduced] Queda el patrón { $pattern }: { $first } solo admite { $mines } en las casillas que comparte con { $second }.
}
proof_pair_rest = { $n ->
    [one] { CAPITAL($second) } tiene su última mina en una casilla compartida.
   *[other] { CAPITAL($second) } tiene sus demás minas en casillas compartidas.
}
proof_pair_safe = { $n ->
    [one] Con eso { $first } se completa, así que su casilla no compartida es segura
   *[other] Con eso { $first } se completa, así que sus casillas no compartidas son seguras
}

mines_needed = { $more ->
   *[no] { $n ->
        [1] una mina
       *[other] { spelt } minas
    }
    [yes] { $n ->
        [1] una mina más
       *[other] { spelt } minas más
    }
}
proof_needs = { CAPITAL($number) } necesita { $mines }.
proof_share = { $at_most ->
   *[yes] { CAPITAL($other) } solo admite { $mines } en las casillas que comparte con { $number }.
    [no] { CAPITAL($other) } debe tener al menos { $mines } en las casillas que comparte con { $number }.
}
proof_unshared_mines = { $n ->
    [1] { CAPITAL($number) } aún necesita una mina, así que su casilla no compartida es una mina
   *[other] { CAPITAL($number) } aún necesita { spelt } minas, así que sus casillas no compartidas son minas
}
proof_unshared_safe = { $n ->
    [one] Juntos completan { $number }, así que su casilla no compartida es segura
   *[other] Juntos completan { $number }, así que sus casillas no compartidas son seguras
}
numbers_in_line = los números de esa línea
proof_wall = { $more ->
   *[no] { $cited ->
       *[3] { CAPITAL($numbers) } forman el patrón 1-2-1: sus minas están siempre frente a cada 1,
        [4] { CAPITAL($numbers) } forman el patrón 1-2-2-1: sus minas están siempre frente a cada 2,
    }
    [yes] { $cited ->
       *[3] Sin las minas conocidas, { $numbers } forman un 1-2-1: sus minas están siempre frente a los dos extremos,
        [4] Sin las minas conocidas, { $numbers } forman un 1-2-2-1: sus minas están siempre frente a los dos centrales,
    }
} y el resto es seguro.
proof_cases = Prueba cada forma de rodear de minas { $numbers }. En todas las que encajan, { $found }.

proof_suppose = Supón que { $supposed }.
proof_then_satisfied = { $safe_count ->
    [one] { $n ->
        [1] Entonces { $numbers } tendría su mina, y { $safe } sería segura.
       *[other] Entonces { $numbers } tendría sus { spelt } minas, y { $safe } sería segura.
    }
   *[other] { $n ->
        [1] Entonces { $numbers } tendría su mina, y { $safe } serían seguras.
       *[other] Entonces { $numbers } tendría sus { spelt } minas, y { $safe } serían seguras.
    }
}
proof_then_all_mines = { $mine_count ->
    [one] Entonces { $numbers } necesitaría todo lo que le queda, y habría una mina en { $mines }.
   *[other] Entonces { $numbers } necesitaría todo lo que le queda, y habría minas en { $mines }.
}
proof_then_pair_safe = { $pattern ->
    [none] Entonces { $numbers } formarían pareja,
   *[named] Entonces { $numbers } formarían un { $pattern },
} y { would_be_safe }.
proof_then_pair_mines = { $pattern ->
    [none] Entonces { $numbers } formarían pareja,
   *[named] Entonces { $numbers } formarían un { $pattern },
} y { would_be_mines }.
proof_then_pair_both = { $pattern ->
    [none] Entonces { $numbers } formarían pareja:
   *[named] Entonces { $numbers } formarían un { $pattern }:
} { would_be_mines }, y { would_be_safe }.
would_be_safe = { $safe_count ->
    [one] { $safe } sería segura
   *[other] { $safe } serían seguras
}
would_be_mines = { $mine_count ->
    [one] habría una mina en { $mines }
   *[other] habría minas en { $mines }
}
proof_would_exceed = { $n ->
    [1] Pero entonces { $number } tocaría una mina.
   *[other] Pero entonces { $number } tocaría { spelt } minas.
}
proof_would_lack = { $n ->
    [0] Pero entonces { $number } no tendría sitio para ninguna mina.
    [1] Pero entonces { $number } solo tendría sitio para una mina.
   *[other] Pero entonces { $number } solo tendría sitio para { spelt } minas.
}
proof_would_clash = Pero entonces { $second } solo se completaría si { $first } tuviera minas de más.
proof_refuted = Eso es imposible, así que { $found }.

proof_count = { $total ->
    [0] El total de minas es 0.
   *[other] { $known ->
        [0] Cuenta las minas: el total es { $total }.
       *[other] { $n ->
            [0] Cuenta las minas: el total es { $total }, y no queda ninguna por encontrar.
           *[other] Cuenta las minas: el total es { $total } y se { $known ->
                [one] conoce
               *[other] conocen
            } { $known }, así que { $n ->
                [one] queda
               *[other] quedan
            } { spelt }.
        }
    }
}
proof_need_all = { $cited ->
    [one] { $n ->
        [1] { CAPITAL($numbers) } necesita esa mina.
       *[other] { CAPITAL($numbers) } necesita las { spelt }.
    }
   *[other] { $n ->
        [1] En conjunto, { $numbers } necesitan esa mina.
       *[other] En conjunto, { $numbers } necesitan las { spelt }.
    }
}
proof_take_only = { $n ->
    [0] Ninguna de ellas puede tocar { $numbers }.
    [1] Solo una de ellas puede tocar { $numbers }.
   *[other] Solo { spelt } de ellas pueden tocar { $numbers }.
}
proof_rest_safe = { $cited ->
    [0] { $any_mine ->
       *[yes] Así que todas las demás casillas ocultas son seguras
        [no] Así que todas las casillas ocultas son seguras
    }
    [one] Así que todas las casillas ocultas que no toca son seguras
   *[other] Así que todas las casillas ocultas que no tocan son seguras
}
proof_rest_mines = { $cited ->
    [0] { $n ->
        [1] Solo queda una casilla oculta, así que es una mina
       *[other] Solo quedan { spelt } casillas ocultas, así que todas son minas
    }
   *[other] { $n ->
        [1] Eso deja una mina para la única casilla oculta
       *[other] Eso deja { spelt } minas para las { spelt } casillas ocultas
    } { $cited ->
        [one] que ese número no toca
       *[other] que esos números no tocan
    }
}
proof_too_many = { $n ->
    [1] Si { $supposed }, completar { $numbers } exigiría al menos una mina, y ya es demasiado.
   *[other] Si { $supposed }, completar { $numbers } exigiría al menos { spelt } minas, y son demasiadas.
}
proof_too_few = { $n ->
    [0] Si { $supposed }, con { $numbers } no cabría ninguna mina en el tablero.
    [1] Si { $supposed }, con { $numbers } solo cabría una mina en el tablero.
   *[other] Si { $supposed }, con { $numbers } solo cabrían { spelt } minas en el tablero.
}
proof_missed = Si { $supposed }, ninguna forma de completar { $numbers } daría justo esa cantidad.
proof_so = Así que { $found }.

proof_summary = { $total ->
    [yes] { $cited ->
        [0] El total de minas demuestra que { $found }.
       *[other] El total de minas y { $numbers } demuestran que { $found }.
    }
   *[no] { $pattern ->
        [none] En conjunto, { $numbers } demuestran que { $found }.
       *[named] Patrón { $pattern }: { $numbers } demuestran que { $found }.
    }
}
proof_too_long = En toda distribución que encaja, { $found }, pero la demostración es demasiado larga para mostrarla.
