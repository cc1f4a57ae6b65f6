setting_skin = Estilo
option_skin = { $skin ->
   *[surefoot] Surefoot
    [classic] Clásico
    [contrast] Alto contraste
  }
speed_entry = Velocidad...
speed_title = Juego de velocidad
setting_panel = Mostrar panel de cifras
setting_tight = Ajustar la ventana al tablero
tight_use = Una ventana ajustada no tiene barra de menús: pulsa Esc o haz clic derecho en la cara.
setting_middle_restarts = El botón central siempre inicia otra partida
setting_sound = Sonidos
panel_choice = Cifras del panel
panel_secrets = Las que delatarían casillas ocultas esperan al final de la partida.

keys_entry = Teclas...
setting_letter_keys = Letras y dígitos como atajos
keys_use = Escribe la tecla que quieras para cada acción, o déjala en blanco para no usar ninguna.
keys_reset = Restablecer las teclas
help_replay_speed = Replay más lento, más rápido
help_middle_button = Central, al terminar
help_at_pointer = Mientras no se vea el cursor, las teclas de abrir y marcar actúan donde apunta el ratón.

board_ranked = 8x8
board_ranked_detail = 10 minas, como en los rankings
custom_bbbv = 3BV (opcional)
bbbv_refused = Escribe el 3BV mínimo y luego el máximo, como en 100-120.
bbbv_dealing = Buscando un tablero en ese rango de 3BV...
bbbv_not_found = No salió ningún tablero con un 3BV de { $least } a { $most }: entre { $tried } probados, el más bajo tenía { $lowest } y el más alto, { $highest }.
title_bbbv = { $board }, 3BV { $least }-{ $most }

result_best_flagless = ¡Ganaste en { $time }, tu mejor tiempo sin banderas!
records_times = Tiempos
records_all = Todo
records_flagless = Sin marcar (NF)
records_by_bbbv = Por 3BV
records_no_flagless = Aún no hay victorias sin banderas.
history_choose = Ordenar y filtrar
history_order = Orden
history_newest = Recientes
history_next = Siguiente
history_previous = Anterior
history_none_chosen = No hay partidas de ese tipo.
column_verdict = Veredicto
column_player = Jugador

replay_slower = Lento
replay_faster = Rápido
replay_speed = Reproduciendo a { $speed }x.
save_replay_entry = Guardar replay...
save_replay_short = Guardar
save_replay_title = Guardar el replay
save_replay_use = Otros programas y sitios de Buscaminas leen ambos. EVF es más pequeño y más reciente; RAWVF es texto plano.
save_replay_later = Un replay se puede guardar cuando termina su partida.
save_evf = Como EVF...
save_rawvf = Como RAWVF...
