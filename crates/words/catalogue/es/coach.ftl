learn = Aprender...
learn_title = Aprender
learn_course = El curso
first_steps = Primeros pasos
first_steps_state = { $done ->
    [yes] hecho
   *[no] dos minutos
  }
mixed_run = Serie mixta
run_best = { $best ->
    [0] hasta el tercer fallo
   *[other] récord: { $best }
  }
your_mistakes = Tus errores
mistakes_due = { $due } por repasar
topic_mastery = { $mastered ->
    [yes] dominado
   *[no] { $tried ->
        [0] { "" }
       *[other] { $right } de { $tried } bien
      }
  }
topic_name = { $topic ->
   *[counting] Contar
    [one-one] 1-1
    [one-two] 1-2
    [one-two-one] 1-2-1
    [one-two-two-one] 1-2-2-1
    [reduction] Reducción
    [corner] Esquinas y huecos
    [chain] Cadenas
    [total] El total
    [fifty-fifty] Los 50/50
    [best-guess] La mejor apuesta
  }
topic_idea = { $topic ->
   *[counting] Si un 2 toca solo dos casillas ocultas, ambas son minas. Si ya toca dos banderas, sus demás casillas son seguras.
    [one-one] Dos 1 juntos: si todas las casillas ocultas de uno tocan también al otro, comparten una mina. Las demás casillas del otro son seguras.
    [one-two] Un 1 junto a un 2: comparten una mina como máximo. Si el 2 solo tiene una casilla más, es una mina, y las demás casillas del 1 son seguras.
    [one-two-one] 1-2-1 junto a una pared de casillas ocultas: frente a cada 1 hay una mina, y la casilla frente al 2 es segura.
    [one-two-two-one] 1-2-2-1 junto a una pared de casillas ocultas: frente a cada 2 hay una mina, y la casilla frente a cada 1 es segura.
    [reduction] Resta a cada número las banderas que toca: un 3 con dos banderas actúa como un 1. Luego busca los patrones que conoces.
    [corner] Dos números no tienen por qué estar juntos. En una esquina o a través de un hueco pueden compartir casillas ocultas, y se razona igual.
    [chain] Cuando dos números no bastan, usa tres o más. Supón que una casilla es una mina y sigue el hilo hasta que un número no cuadre.
    [total] El contador también es un indicio. Calcula cuántas minas necesitan los números y compáralo con las que quedan.
    [fifty-fifty] Dos casillas, una mina: si cada casilla que aún podrías abrir toca ambas o ninguna, nada las distinguirá nunca. Adivina ya.
    [best-guess] Sin casillas seguras, compara riesgos. Una mina en cinco casillas: un 20% cada una, aprox. En una lejana: minas restantes entre casillas restantes.
  }
rough_odds = { $n ->
    [one] { CAPITAL($number) } necesita { $n } mina entre { $cells } casillas: aprox. { $risk } cada una. Los números que se solapan lo alteran.
   *[other] { CAPITAL($number) } necesita { $n } minas entre { $cells } casillas: aprox. { $risk } cada una. Los números que se solapan lo alteran.
  }
far_odds = Las casillas que no tocan ningún número, como la de la { $cell }, se reparten las demás minas: { $risk } cada una.
can_wait = La { $cell } también está al 50%, pero el número de una casilla aún oculta podría resolverla. Así que esa puede esperar.

steps_open = { $device ->
    [touch] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Toca la casilla señalada para abrirla.
    [mouse] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Haz clic en la casilla señalada para abrirla.
    [typed] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Escribe { $row } { $column } para abrir la fila { $row }, columna { $column }.
   *[keys] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Pulsa Espacio para abrir la señalada.
  }
steps_flag = { $device ->
    [touch] Un número cuenta las minas vecinas, también en diagonal. El 1 señalado solo toca una casilla oculta: es una mina. Mantenla pulsada para marcarla.
    [mouse] Un número cuenta las minas vecinas, también en diagonal. El 1 señalado solo toca una casilla oculta: es una mina. Márcala con un clic derecho.
    [typed] Un número cuenta las minas vecinas, también en diagonal. El 1 de la { $number } solo toca una casilla oculta: es una mina. Márcala con f { $row } { $column }.
   *[keys] Un número cuenta las minas vecinas, también en diagonal. El 1 señalado solo toca una casilla oculta: es una mina. Ve con las flechas y pulsa F.
  }
steps_safe = { $device ->
    [touch] Este 1 ya toca su mina, así que su otra casilla oculta es segura. Tócala.
    [mouse] Este 1 ya toca su mina, así que su otra casilla oculta es segura. Haz clic en ella.
    [typed] El 1 de la { $number } ya toca su mina, así que su otra casilla oculta es segura. Escribe { $row } { $column }.
   *[keys] Este 1 ya toca su mina, así que su otra casilla oculta es segura. Ve hasta ella y pulsa Espacio.
  }
steps_chord = { $device ->
    [touch] El nuevo 1 también tiene su bandera. Toca el propio número para abrir de golpe sus demás casillas. Eso es un acorde.
    [mouse] El nuevo 1 también tiene su bandera. Haz clic en el propio número para abrir de golpe sus demás casillas. Eso es un acorde.
    [buttons] El nuevo 1 también tiene su bandera. Haz clic en él con ambos botones para abrir de golpe sus demás casillas. Eso es un acorde.
    [typed] El nuevo 1 también tiene su bandera. Escribe c { $row } { $column } para abrir de golpe sus demás casillas. Eso es un acorde.
   *[keys] El nuevo 1 también tiene su bandera. Pulsa Espacio sobre el propio número para abrir de golpe sus demás casillas. Eso es un acorde.
  }
steps_alone = Eso es todo. Ahora abre por tu cuenta las demás casillas seguras. Si te atascas, pide una pista.
steps_not_yet = Eso todavía no. { $task }
steps_mine = { $chord ->
    [yes] En una partida habrías perdido: junto a ese número hay una bandera errónea. Quítala y vuelve a contar.
   *[no] Eso es una mina, y en una partida habrías perdido. Mira los números que la rodean y prueba con otra casilla.
  }
steps_done = { $device ->
    [touch] ¡Despejado! En el nivel Bolsillo también hay que marcar todas las minas para ganar, y no hay acordes hasta que los actives.
   *[other] ¡Despejado! Ahora juega una partida o sigue con el curso, que enseña qué hacer cuando un solo número no basta.
  }
steps_play = Jugar
steps_course = El curso

task_safe = Abre una casilla que sea segura con certeza.
task_fifty_fifty = No hay casillas seguras. Busca un verdadero 50/50, que nada pueda resolver nunca, y abre una de sus casillas.
task_guess = Ninguna casilla es segura con certeza. Abre la que tenga menos probabilidad de ser una mina.
lesson_own = { $verdict ->
    [blunder] Una partida tuya, reflejada: abriste lo que sin duda era una mina.
    [poor-guess] Una partida tuya, reflejada: hiciste una mala apuesta.
   *[needless-guess] Una partida tuya, reflejada: hiciste una apuesta innecesaria.
  }
lesson_right = Correcto.
lesson_wrong = Esa no.
wrong_mine = No: en la { $cell } sin duda hay una mina. Esta distribución encaja con todos los números.
wrong_may_be_mine = No: así podría haber una mina en la { $cell }. Encaja con todos los números.
wrong_riskier = No: así podría haber una mina en la { $cell }. Su riesgo es de { $chance }, y hay otra casilla claramente más segura.
wrong_not_even = No: así podría haber una mina en la { $cell }, pero la probabilidad es de { $chance }, no de 50%.
wrong_can_be_settled = No: la { $cell } está ahora al 50%, como en esta distribución, pero abrir otras casillas aún podría resolverla.
wrong_other_mines = Las otras minas que importan estarían aquí: { $cells }.
lesson_standing = { $mastered ->
    [yes] Con { $right } de tus últimos { $tried }, ya dominas este tema.
   *[no] { $tried ->
        [one] Aciertos al primer intento: { $right } de { $tried }.
       *[other] Aciertos al primer intento: { $right } de los últimos { $tried }.
      }
  }
lesson_returns = { $days ->
    [0] Volverá a salir hoy, más tarde.
    [1] Volverá a salir mañana.
   *[other] Volverá a salir en { $days } días.
  }
lesson_learnt = Este ya lo aprendiste, así que no volverá a salir.
lesson_searching = Revisando tus partidas...
lesson_none_due = { $of_game ->
    [yes] Esos eran todos los errores de esta partida.
   *[no] No quedan errores por repasar. Cada error grave, apuesta innecesaria o mala apuesta de tus partidas llega aquí como ejercicio.
  }
lesson_still_due = { $skipped ->
    [1] Eso es todo por ahora. Queda por repasar el que saltaste.
   *[other] Eso es todo por ahora. Quedan por repasar los { $skipped } que saltaste.
  }
lesson_show = Ver cómo
lesson_try = Probar
lesson_skip = { $costs ->
    [yes] Me rindo
   *[no] Saltar
  }
lesson_next = Seguir
lesson_again = Reintentar
lesson_next_topic = Otro tema
run_title = { $misses ->
    [one] Serie mixta: { $score } bien, { $misses } fallo
   *[other] Serie mixta: { $score } bien, { $misses } fallos
  }
run_standing = { $left ->
    [1] Aciertos: { $score }; el próximo fallo termina la serie.
   *[other] Aciertos: { $score }; la serie termina con { $left } fallos más.
  }
run_over = { $is_best ->
    [yes] La serie termina en { $score }, tu nuevo récord.
   *[no] { $best ->
        [0] La serie termina en { $score }.
       *[other] La serie termina en { $score }; tu récord es { $best }.
      }
  }
run_again = Otra serie

insights = Balance
insights_practise = Practicar: { $topic }
advice_too_few = Hacen falta { $needed } partidas terminadas en este tablero para saber qué practicar, y llevas { $games }.
advice_missed = Practica «{ $topic }»: te habría ahorrado { $missed } errores en tus últimas { $games } partidas.
advice_slow = Practica «{ $topic }»: lo ves, pero tardas { $time } cada vez.
advice_nothing = Nada destaca en tus últimas { $games } partidas. Una serie mixta te mostrará tu límite.
insights_losses = Por qué pierdes
insights_no_losses = No perdiste ninguna.
insights_lost_by = Causa
insights_earlier = { $games ->
    [0] Antes
   *[other] Prim. { $games }
  }
insights_later = Últ. { $games }
insights_verdict = { $verdict ->
    [blunder] Error grave
    [needless-guess] Apuesta innecesaria
    [poor-guess] Mala apuesta
    [unlucky] Mala suerte
   *[unknown] Sin evaluar
  }
insights_trend = Por errores perdiste { $first } de las diez primeras partidas y { $last } de las diez últimas.
insights_luck = Suerte
insights_expected = Con los riesgos que corriste cabía esperar { $expected } victorias en { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
  }. Ganaste { $won }.
insights_patterns = Patrones
insights_topic = Tema
insights_missed = Fallos
insights_time_to_see = Tardas
insights_out_of = { $part } de { $all }
insights_time = En qué se va el tiempo
insights_guesses = Apuestas
insights_clicks = Clics inútiles, sobre el total
insights_idle_opens = Sin abrir nada
insights_idle_chords = Acordes en vano
insights_undone_flags = Banderas quitadas
insights_unused_flags = Banderas sin acorde
