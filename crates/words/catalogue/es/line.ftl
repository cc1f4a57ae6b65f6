line_welcome = Te damos la bienvenida a Surefoot, un Buscaminas.
line_nothing_to_resume = no hay ninguna partida sin terminar que reanudar, así que esta es nueva
line_introduction = { $title }: { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
  } y { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
  }. Minas restantes: { $left }.
line_left_off = Aquí es donde lo dejaste, con { $seconds } s en el reloj.
line_how = Escribe fila y columna para abrir una casilla: 3 4. Marca con f 3 4, o usa help.
line_win_by_flag = Para ganar, abre todas las casillas seguras y marca todas las minas.
line_ask_move = Tu jugada (fila columna):
line_ask_paused = Escribe pause para seguir:
line_ask_after_loss = Escribe undo, proof, retry o new, o pulsa Enter para salir:
line_kept = La partida queda guardada: --resume la reanuda.
line_covered = El tablero está tapado durante la pausa.
line_not_offered = Eso no está disponible ahora: escribe una fila y una columna, o help.
line_not_paused = La partida no está en pausa.
line_no_codes = No hay códigos hasta que se colocan las minas, al abrir la primera casilla.
line_share_again = Escribe share otra vez para verlo.
line_share = Cualquier Surefoot sigue la partida si le pasas este código con --board:
line_fewer = { $mines ->
    [one] Escribe fewer para probar con { $mines } mina.
   *[other] Escribe fewer para probar con { $mines } minas.
  }
line_ordinary = Escribe ordinary para jugar un tablero en el que quizá haya que adivinar.
line_part_of_board = Es una parte de { $rows }x{ $columns }; board FILA COLUMNA muestra otra.
line_mines_left = Minas restantes: { $left }
line_status = { $state ->
    [paused] La partida está en pausa
    [ready] La partida no ha empezado
    [won] La partida está ganada
    [lost] La partida está perdida
   *[playing] La partida está en curso
  }, con { $open } de { $cells ->
    [one] { $cells } casilla abierta
   *[other] { $cells } casillas abiertas
  } y { $flags ->
    [one] { $flags } bandera
   *[other] { $flags } banderas
  }. Tiempo: { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
  }.
line_figure = { $name }: { $value }.
line_heading = { $name }:
line_no_records = Termina una partida en este tablero y aquí verás sus tiempos y estadísticas.
line_all_records = El comando surefoot records muestra los de todos los tableros.

line_cell = { CAPITAL($cell) }: { $tile }.
line_neighbour = { $place ->
    [0] Arriba a la izquierda
    [1] Arriba
    [2] Arriba a la derecha
    [3] A la izquierda
    [5] A la derecha
    [6] Abajo a la izquierda
    [7] Abajo
   *[8] Abajo a la derecha
  }: { $tile }.
line_row = Fila { $row }.
line_column = Columna { $column }: { $tile }.
line_columns = Columnas { $first } a { $last }: { $tile }.

line_odds_key = Aquí ok es segura, !! es una mina y una F delante es tu bandera.
line_certainly_safe = Seguras con certeza: { $cells }.
line_certainly_mines = Minas con certeza: { $cells }.
line_lowest_risk = { $estimated ->
    [yes] El menor riesgo, en torno al { $percent }%: { $cells }.
   *[no] El menor riesgo, del { $percent }%: { $cells }.
  }
line_and_more = { $cells }; y { $more } más
line_no_odds = No hay riesgos que mostrar.

line_empty = Esa línea está vacía: escribe una fila y una columna, o help.
line_too_long = Esa línea supera los 64 KB, demasiado para una jugada.
line_unknown = { $word } no es una jugada: escribe una fila y una columna, o help.
line_no_level = No existe el nivel { $word }. Usa uno de estos: { $levels }.
line_needs = { $numbers ->
    [0] Eso no lleva nada más, como en «{ $example }».
    [1] Eso lleva un número, como en «{ $example }».
   *[2] Eso lleva una fila y una columna, como en «{ $example }».
  }
line_no_side = { $side ->
    [row] No existe la fila { $given }: usa un número entero de 1 a { $last }.
   *[column] No existe la columna { $given }: usa un número entero de 1 a { $last }.
  }

line_help =
    Abre todas las casillas sin mina. Un número cuenta las minas que lo rodean.
    Signos: . oculta, F bandera, * mina, @ la mina fatal, x bandera errónea.
    Indica la fila y luego la columna, desde 1. Escribe help para releer esto.
      3 4       abre una casilla (también vale 3,4)
      f 3 4     pone una bandera en una casilla, o la quita
      c 3 4     acorde: abre las vecinas de un número con todas sus banderas
      hint      dónde mirar; otra vez, por qué; otra vez, la jugada
      odds      la probabilidad de mina de cada casilla (odds 3 4: de una)
      bot       el bot hace una jugada y la explica
      undo      deshace una jugada, aunque sea la que pierde
      pause     detiene el reloj o lo reanuda
      status    minas restantes, casillas abiertas y tiempo
      look 3 4  una casilla y sus vecinas, en palabras
      row 3     una fila, en palabras
      board     muestra el tablero (board 3 4: en uno grande, solo esa zona)
      codes     la tabla de códigos de las casillas, que revela las minas
      xray      muestra qué hay en cada casilla oculta, o deja de mostrarlo
      share     el código para seguir en otro sitio (challenge: retar a alguien)
      proof     tras perder, la jugada mejor (retry: seguir desde justo antes)
      records   tus mejores tiempos y estadísticas (insights: qué practicar)
      learn     el curso (practise: los errores de la partida recién terminada)
      new       otra partida (new expert: en ese nivel; daily: el tablero de hoy)
      quit      sale; --resume reanuda la partida

line_daily_result = Para compartir:
line_challenge = { $result ->
    [yes] Responde con esto para contar cómo te fue:
   *[no] Tu rival abre esto, o lo pasa con --board, para competir contra tu partida:
  }
line_compared = { $figure }: tú, { $ours }; { $name }, { $theirs }.

line_new_here = ¿Tu primer Buscaminas? Escribe first-steps para una lección de dos minutos.
line_lesson = { $has_state ->
    [yes] { $word }: { $name }; { $state }.
   *[no] { $word }: { $name }.
  }
line_lesson_how = Escribe la primera palabra de una línea para empezar.
line_ask_lesson = Elige una lección, o quit:
line_ask_in_lesson = { $moves ->
    [yes] Tu jugada (fila columna), o { $words }:
   *[no] Escribe { $words }:
  }
line_no_lesson = No hay ninguna lección llamada { $word }: escribe learn para ver la lista.
line_practise = Escribe learn { $word } para practicarlo.
