read_fault_at = { $format }, { $place }: { $cause }
read_fault = { $format }: { $cause }
read_remark = { $cause } ({ $remark })
read_format = { $format ->
   *[table] tablero
    [json] JSON
    [position] posición
    [mine] posición .mine
    [tatham] ID de partida de Tatham
    [tathamsave] partida guardada de Tatham
    [mbf] tablero MBF
    [avf] replay AVF
    [rmv] replay RMV
    [mvf] replay MVF
    [evf] replay EVF
    [rawvf] replay RAWVF
  }
read_byte = byte { $offset }
read_line = línea { $line }
read_line_and_column = línea { $line }, columna { $column }
read_size = { $rows }x{ $columns }

read_too_large = el archivo supera el límite de { $megabytes } MB
read_unknown_format = el formato es desconocido: desde el byte 0 no es ni un tablero en texto o MBF, ni un replay AVF, EVF, MVF, RMV o RAWVF
read_side = { $side ->
    [rows] el número de filas debe ser un entero de 1 a { $most }, no { $given }
   *[columns] el número de columnas debe ser un entero de 1 a { $most }, no { $given }
  }
read_seed = la semilla debe ser un número entero de 0 a { $most }, no { $given }
read_off_board = la { $cell } queda fuera del tablero, cuyas filas van de 1 a { $rows } y cuyas columnas van de 1 a { $columns }
read_no_safe_cell = todas las casillas de este tablero son minas, así que no se puede jugar
read_first_board = El archivo contiene varios tableros; este es el primero de { $boards }.
read_first_game = El archivo contiene varias partidas; esta es la primera.

read_only_opening = solo se buscó en los primeros { $kilobytes } KB
read_bad_link = el enlace está mal escrito o incompleto
read_bad_total = el total de minas debe ser un número entero, no { $given }
read_second_total = el total de minas ya se indicó como { $earlier }
read_not_text = el archivo no es de texto
read_no_total = falta el total de minas
read_frame = Cada «{ $symbol }» se tomó por un marco o una viñeta, y se omitió.
read_as_size = La línea { $line } se leyó como el tamaño.
read_as_total = La línea { $line } se leyó como el total de minas.
read_labels_differ = esta línea rotula { $labels } columnas, pero las filas tienen { $columns }
read_labels_left_out = Se omitieron los rótulos de filas o columnas.
read_cells = { $allowed ->
    [board] una casilla es X o * si es una mina, un punto o un número si es segura, o un código hasta 29
    [mine] una casilla es un dígito de 0 a 8, H si está oculta, F o M si tiene bandera, o m o ? si es una mina
   *[position] una casilla es un dígito de 0 a 8, F si tiene bandera, o uno de . # ? H si está oculta
  }
read_no_cell = { $given } no es una casilla; { $cells }
read_no_rows = ninguna línea es una fila de casillas; { $cells }
read_too_long = { $side ->
    [rows] un tablero tiene como máximo { $most } filas
   *[columns] un tablero tiene como máximo { $most } columnas
  }
read_other_total = { $stated ->
    [one] esta línea anuncia { $stated } mina, pero el tablero tiene { $mines }
   *[other] esta línea anuncia { $stated } minas, pero el tablero tiene { $mines }
  }
read_another_board = las filas a partir de la línea { $line } son otro tablero
read_empty_cell = esta casilla está en blanco
read_wrong_count = { $mines ->
    [one] este { $given } toca { $mines } mina
   *[other] este { $given } toca { $mines } minas
  }
read_row_with_words = esto parece una fila con palabras al lado; quita las palabras o deja una línea en blanco entre ella y la tabla
read_gap = esta fila en blanco puede ser de casillas o solo un hueco; quítala, o quita las palabras que tiene al lado
read_stray_line = esta línea no es ni una fila entera ni el total de minas
read_total_by = Según la línea { $line }, el total de minas es { $mines }.
read_more_rows = hay más filas tras una línea en blanco, pero un archivo contiene una sola posición
read_no_legend = los números y el total no cuadran, sea o no «{ $symbol }» un 0 abierto
read_ambiguous = { $blank ->
    [yes] un blanco (un espacio o un campo vacío) es ambiguo, pues podría significar { $one } o { $other }; acláralo con una línea como «legend { $symbol }={ $one }»
   *[no] «{ $symbol }» es ambiguo, pues podría significar { $one } o { $other }; acláralo con una línea como «legend { $symbol }={ $one }»
  }
read_legend = Se leyó como una tabla de { $size } con la leyenda { $legend }.
read_unlike_first = { $width ->
    [one] esta fila tiene { $width } casilla, pero la primera tiene { $columns }
   *[other] esta fila tiene { $width } casillas, pero la primera tiene { $columns }
  }
read_unlike_others = { $width ->
    [one] esta fila tiene { $width } casilla, pero otras tienen { $columns }
   *[other] esta fila tiene { $width } casillas, pero otras tienen { $columns }
  }
read_part_of_board = estos rótulos muestran solo parte de un tablero, y hace falta entero
read_bad_legend = { $given } debe constar de un símbolo, = y hidden, flag, mine, safe o un número, como en .=0,x=hidden
read_symbol_twice = «{ $symbol }» aparece dos veces
read_long_legend = el límite es de { $most } símbolos

read_key_differs = "{ $key }" es { $given }, pero la distribución tiene { $actual }
read_first_cell = la primera casilla en { $fault }
read_several_positions = el archivo contiene varias posiciones
read_mistyped_key = la clave { $given } debe ser "{ $key }"
read_bad_cut = "cut" solo puede contener top, bottom, left y right
read_no_object = el archivo no contiene ningún objeto
read_object_cut_short = el texto termina antes que el objeto
read_rows_of_cells = { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
  } de { $columns ->
    [one] { $columns } casilla
   *[other] { $columns } casillas
  }
read_other_size = esta línea anuncia { $stated }, pero el archivo tiene { $found }
read_unmarked_mines = { $mines ->
    [one] un tablero debe indicar todas sus minas, pero esta posición tiene { $mines } mina e indica { $marked }
   *[other] un tablero debe indicar todas sus minas, pero esta posición tiene { $mines } minas e indica { $marked }
  }
read_seed_id = este ID contiene una semilla, no una distribución; abre una casilla en Mines y copia el ID que hay en Game, Specific
read_bad_first_cell = la primera casilla debe ser COLUMNA,FILA, no { $given }
read_not_hex = { $given } no es un dígito hexadecimal
read_hex_length = { $needed ->
    [one] un tablero de este tamaño requiere { $needed } dígito hexadecimal, no { $given }
   *[other] un tablero de este tamaño requiere { $needed } dígitos hexadecimales, no { $given }
  }
read_no_line = no tiene la línea { $key }
read_other_game = es una partida de { $given }, no de Mines
read_no_number = esto no es un número
read_missing_move = el archivo termina antes de esta jugada
read_bad_move = { $given } no es una jugada en este tablero

read_no_room = en un tablero de { $size } no caben { $mines } minas
read_mine_off_board = la mina { $number } queda fuera del tablero de { $size }
read_mine_twice = la mina de la { $cell } aparece dos veces
read_stray_bytes = { $extra ->
    [one] tras la última mina sobra { $extra } byte
   *[other] tras la última mina sobran { $extra } bytes
  }
read_too_large_for_mbf = admite como máximo 255 filas y columnas, no { $size }
read_cut_short = { $what ->
    [banner] se corta en el texto de presentación
    [board] se corta en el tablero
    [board-size] se corta en el tamaño del tablero
    [checksum] se corta en la suma de verificación
    [date] se corta en la fecha
    [description-game] se corta en la descripción de la partida
    [events] se corta en los eventos
    [extensions] se corta en las extensiones
   *[header] se corta en el encabezado
    [level] se corta en el nivel
    [list-mines] se corta en la lista de minas
    [mines] se corta en las minas
    [names-metrics] se corta en los nombres de las métricas
    [opening-flags] se corta en las banderas iniciales
    [player-details] se corta en los datos del jugador
    [player-name] se corta en el nombre del jugador
    [program-name] se corta en el nombre del programa
    [properties] se corta en las propiedades
    [result] se corta en el resultado
  }
read_first_of_set = Este conjunto contiene { $games } partidas, y esta es la primera. Impórtalo para tenerlas todas.
write_evf_too_large = EVF admite como máximo 255 filas, 255 columnas y 49 días: guarda esta partida como RAWVF
read_no_header_line = el encabezado termina sin una línea «{ $key }:»
read_bad_number = { $key } debe ser un número entero de { $least } a { $most }, no { $given }
read_aid = La partida se jugó con { $aid }, que no se reproduce, así que las jugadas pueden diferir.
read_short_board = { $found ->
    [one] el tablero termina tras { $found } fila de { $rows }
   *[other] el tablero termina tras { $found } filas de { $rows }
  }
read_bad_rawvf_cell = una casilla debe ser * si es una mina, o 0
read_unlike_width = { $width ->
    [one] esta fila tiene { $width } casilla, pero el ancho es { $columns }
   *[other] esta fila tiene { $width } casillas, pero el ancho es { $columns }
  }
read_mines_differ = Mines es { $stated }, pero el tablero tiene { $mines }
read_event_without_time = un evento debe empezar por su tiempo en segundos
read_event_without_place = a este evento le falta una posición como (24 18)
read_known_board = La partida se jugó en un tablero conocido de antemano.
read_cheat = La partida se jugó en el modo de trampas de su programa.
read_not_won = El archivo dice que la partida se ganó, pero sus jugadas no la ganan.
read_rmv_version = no se admite la versión { $version }, solo la 1 y la 2
read_flag = la bandera en { $fault }
read_mode = no se admite el modo de juego { $mode }
read_no_cell_size = las casillas tienen tamaño 0
read_event = el tipo de evento { $code } es desconocido
read_evf_version = no se admite la versión { $version }, solo de la 0 a la { $latest }
read_other_rules = no se admite el modo de juego { $mode }, porque tiene otras reglas
read_header_differs = el encabezado indica { $stated } minas, pero el tablero tiene { $mines }
read_no_description = tras las minas falta la descripción de la partida
read_level = el nivel { $level } es desconocido
read_clone_version = no se admite esta versión de Minesweeper Clone
