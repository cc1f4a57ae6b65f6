menu = Menú
menu_game = Juego
menu_rules = Reglas
menu_assist = Apoyo
menu_view = Ver
menu_help = Ayuda
menu_more = Más
pocket_size = tamaño sorpresa, marca cada mina
custom_entry = A medida...
records = Récords
history = Historial
hand_over = Transferir
open_game_entry = Abrir partida...
settings = Ajustes
how_to_play = Cómo jugar
about = Acerca de

about_version = Surefoot { $version }: el Buscaminas que demuestra sus pistas.
about_privacy = No necesita cuenta ni envía nada a ningún sitio. Tus partidas se quedan en este dispositivo hasta que las exportes.
about_licence = Es software libre, con licencia MIT.

custom_title = Tablero a medida
custom_rows = Filas
custom_columns = Columnas
custom_mines = Minas
custom_seed = Semilla (opcional)
custom_play = Jugar
custom_density = { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
  } en { $cells ->
    [one] { $cells } casilla
   *[other] { $cells } casillas
  }: { $percent }%. También vale una probabilidad, como 20%.
custom_by_chance = Cada casilla tiene una mina con esa probabilidad, sin depender de las demás.
custom_side_missing = { $rows ->
    [yes] Escribe un número de filas, de 1 a { $most }.
   *[no] Escribe un número de columnas, de 1 a { $most }.
  }
refused_side = { $side ->
    [rows] El número de filas debe ser un entero de 1 a { $most }, no { $given }.
   *[columns] El número de columnas debe ser un entero de 1 a { $most }, no { $given }.
  }
refused_mines = «Minas» debe ser una cantidad, como 10, o una probabilidad de 0 a menos de 1, como 0.1 o 10%, no { $given }.
refused_ambiguous_mines = { $given } podría ser una cantidad o una probabilidad: escribe una cantidad como 1000 y una probabilidad como 0.1.
refused_too_many_mines = { $safe_start ->
    [yes] En un tablero de { $rows }x{ $columns } con la primera casilla segura caben como máximo { $most } minas, no { $given }.
   *[no] En un tablero de { $rows }x{ $columns } caben como máximo { $most } minas, no { $given }.
  }
refused_seed = La semilla debe ser un número entero de 0 a { $most }, no { $given }.
refused_no_safe_cell = Todas las casillas de este tablero son minas, así que no se puede jugar.

touch = Táctil
mouse = Ratón
keys = Teclas
settings_look = Apariencia
settings_hand_over = Transferencia
setting_no_guess = Tableros sin adivinar
setting_grade = Nivel sin adivinar
option_grade = { $grade ->
   *[any] Todos
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
  }
setting_start = Primera casilla
option_start = { $rule ->
   *[opening] Apertura
    [safe] Segura
    [any] Libre
  }
setting_win = Victoria
option_win = { $rule ->
   *[usual] Normal
    [open] Despejar
    [flag] Marcar
  }
setting_chording = Acordes
setting_pocket_chording = Acordes en Bolsillo
setting_question_marks = Interrogaciones
setting_left_chords = Acorde con clic izquierdo
setting_double_tap = Doble toque para marcar
setting_gap = Doble toque en (ms)
setting_hold = Mantener para marcar (ms)
language_entry = Idioma (Language)...
language_title = Idioma
language_system = El del sistema
language_model_made = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado todavía.
language_no_font = There is no font for the language { $language }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
setting_theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Oscuro
setting_colourful = Un color para cada número
setting_animation = Animaciones
setting_address = Dirección de la app

open_game_title = Abrir partida
open_code_label = { $paths ->
    [yes] Código, enlace o archivo
   *[no] Código o enlace
  }
open_typed = { $paths ->
    [yes] Abrir
   *[no] Abrir código
  }
open_file_entry = Abrir archivo...
open_file_kinds = Un archivo puede contener un código de partida, un tablero o un replay de Surefoot, Arbiter, Viennasweeper, Minesweeper Clone o Metasweeper.
open_nothing_typed = Escribe o pega primero un código de partida.
open_is_a_path = Eso es un nombre de archivo: elige «Abrir archivo».
path_open_title = Abrir archivo
path_import_title = Importar partidas
path_export_title = Exportar todas las partidas
path_save_title = Guardar el código de partida
path_label = { $folder ->
    [yes] Archivo o carpeta
   *[no] Archivo
  }
path_open = Abrir
path_save = Guardar
import = Importar
export = Exportar

help_rules = Abre todas las casillas sin mina. Un número cuenta las minas que lo rodean. Marca cada mina con una bandera; el contador indica cuántas quedan. { $device ->
    [touch] Cuando un número tenga sus banderas, tócalo para abrir sus demás vecinas: es un acorde.
    [mouse] Cuando un número tenga sus banderas, haz clic en él para abrir sus demás vecinas: es un acorde.
   *[keys] Cuando un número tenga sus banderas, ábrelo otra vez para abrir sus demás vecinas: es un acorde.
  }
help_more = ¿Te atascaste? Pide una pista tres veces: dónde mirar, por qué y la jugada. Si usas pistas, riesgo, deshacer o rayos X, la partida no vale para un récord. En Bolsillo hay que marcar todas las minas, y los acordes están desactivados.
key_ctrl = { $mac ->
    [yes] Cmd
   *[no] Ctrl
  }
help_tap = Tocar
help_opens = Abrir, o acorde en un número
help_double_tap = { $double_tap ->
    [yes] Doble toque o mantener
   *[no] Mantener
  }
help_switch = Selector Abrir / Marcar
help_switch_does = Cada toque marca
help_drag = Arrastrar, pellizcar
help_drag_does = Mover, zoom
help_tap_face = Tocar la cara
help_left_click = Clic izquierdo
help_right_click = { $mac ->
    [yes] Clic derecho, Ctrl+clic
   *[no] Clic derecho
  }
help_both_buttons = Ambos, central, { $key }+izq.
help_chord = Acorde
help_click_face = Clic en la cara
help_zoom_wheel = { $ctrl }+rueda
help_zoom = Zoom
help_wheel = Rueda, Shift+rueda
help_scroll = Desplazar un tablero grande
help_pan_drag = { $ctrl }+arrastrar
help_pan = Mover un tablero grande
help_arrows = Flechas, hjkl, WASD
help_move = Moverse
help_shift_arrow = Shift+flecha
help_next_hidden = Siguiente casilla oculta
help_home_end = Inicio, Fin
help_jump_row = Saltar por la fila
help_page_keys = Re Pág, Av Pág
help_jump_column = Saltar por la columna
help_back = Atrás, o el menú
help_zoom_keys = Acercar, alejar, normal
help_shell = Ir al shell
help_redraw = Redibujar
help_tab = Los botones bajo el tablero
help_menu_bar = La barra de menús
help_full_screen = Pantalla completa
help_open_key = { $ctrl }+O
help_paste = Pegar
help_paste_does = Abrir un código o analizar una posición
