analyse = Analizar...
analyse_title = Analizar una posición
analyse_about = { $device ->
    [touch] ¿Te atascaste en algún Buscaminas? Elige o pega una captura. Nunca sale de este dispositivo.
    [mouse] ¿Te atascaste en algún Buscaminas? Pega una captura o suéltala aquí. Nunca sale de este dispositivo.
   *[keys] ¿Te atascaste en algún Buscaminas? Abre una captura o pega la posición como texto.
  }
analyse_file = Imagen o archivo...
analyse_shown = Esta posición
analyse_costs = cuenta como ayuda
analyse_empty = Un tablero vacío
analyse_last = El último tablero

analysis_title = { $suggested ->
    [yes] Análisis: { $rows }x{ $columns }, suele tener { $mines } minas
   *[no] { $mines ->
        [one] Análisis: { $rows }x{ $columns }, { $mines } mina
       *[other] Análisis: { $rows }x{ $columns }, { $mines } minas
      }
  }
analysis_title_no_total = Análisis: { $rows }x{ $columns }, total desconocido
analysis_hidden = Oculta
analysis_best = Qué jugar
analysis_position = Tablero
analysis_play = { $short ->
    [yes] Jugar
   *[no] Jugar desde aquí
  }
analysis_set = { CAPITAL($cell) }: { $shows }.
analysis_pick_hidden = Esa casilla está abierta. Elige una oculta para preguntar por qué.
analysis_doubt = { $doubts ->
    [one] La imagen es dudosa en la { $cell }, que se lee como «{ $shows }». Confírmalo o corrige la casilla.
   *[other] La imagen tiene { $doubts } casillas dudosas. La { $cell } se lee como «{ $shows }». Confírmalo o corrige la casilla.
  }
analysis_doubts_left = { $doubts ->
    [1] Una casilla dudosa no se tiene en cuenta.
   *[other] { $doubts } casillas dudosas no se tienen en cuenta.
  }
analysis_how = { $device ->
    [touch] Elige abajo un número o la bandera y toca las casillas que lo muestran. Luego elige «¿Por qué?» para preguntar por una casilla.
    [mouse] Escribe el tablero tal como lo lees: 0 a 8, F o un punto si está oculta. O elige arriba y haz clic en las casillas.
   *[keys] Escribe el tablero tal como lo lees: 0 a 8, F o un punto si está oculta. Retroceso vuelve atrás y Espacio pregunta por qué.
  }
analysis_cut = El tablero está cortado { $edges }.
analysis_edge = { $edge ->
   *[top] por arriba
    [bottom] por abajo
    [left] por la izquierda
    [right] por la derecha
  }
analysis_confirm = Confirmar
analysis_no_layout = No se encontró ninguna distribución que encaje: puede que el tablero sea demasiado grande o necesite casillas tras un borde cortado.
analysis_played = Las minas se sortean entre las distribuciones que encajan.
analysis_no_game = Esto es una posición, no una partida. El análisis permite copiarla desde su página Tablero.

position_title = El tablero
position_total_about = { $cut ->
    [yes] Con un borde cortado no se usa el total de minas.
   *[no] { $flags ->
        [0] «Minas» es el total. En blanco, vale el habitual para ese tamaño; ? es cualquiera.
        [one] «Minas» es el total: lo que indica el contador del juego, más { $flags } por la bandera. En blanco, vale el habitual para ese tamaño; ? es cualquiera.
       *[other] «Minas» es el total: lo que indica el contador del juego, más { $flags } por las banderas. En blanco, vale el habitual para ese tamaño; ? es cualquiera.
      }
  }
position_bad_total = «Minas» debe ser un número entero de 0 a { $most }, un signo de interrogación o quedar en blanco.
position_cut_top = Cortado por arriba
position_cut_bottom = Cortado por abajo
position_cut_left = Cortado por la izquierda
position_cut_right = Cortado por la derecha
position_apply = Aplicar
position_clear = Vaciar casillas
position_copy = Copiar texto
position_another = Otra posición...
position_copied = { $link ->
    [yes] Se envió el enlace al portapapeles.
   *[no] Se envió la posición al portapapeles.
  }

tile_doubtful = dudosa en la imagen
picture_reading = Leyendo la imagen...
picture_excerpt = Esa casilla en la imagen, con sus vecinas
picture_no_board = No se encontró ningún tablero de Buscaminas en la imagen.
picture_too_large = La imagen es demasiado grande: el máximo es de { $megapixels } megapíxeles.
picture_damaged = La imagen está dañada o incompleta.
picture_format = El archivo no es una imagen PNG, JPEG, WebP ni BMP.
