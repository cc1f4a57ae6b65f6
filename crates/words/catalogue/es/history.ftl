records_empty = Termina una partida y aquí verás tus tiempos y estadísticas.
records_games = Partidas
records_standard = Estándar
records_best = { $records ->
    [yes] Mejores tiempos
   *[no] Victorias más rápidas (sin récord)
  }
records_progress = Progreso
column_board = Tablero
column_result = Final
column_time = Tiempo
column_when = Cuándo
column_date = Fecha
column_notes = Notas

history_empty = Aún no hay partidas. Las que juegues aparecerán aquí.
history_pick = { $starred ->
    [yes] Elige una partida para seguirla o revisarla. * indica que no vale para un récord.
   *[no] Elige una partida para seguirla o revisarla.
  }
history_older = Antiguas
history_newer = Recientes
history_won = Ganada
history_lost = Perdida
history_new = Nueva
history_left = Dejada
history_paused = Pausada
history_starred = { $result }*
history_loss_undone = derrota deshecha
history_mines_seen = minas vistas
history_unsaved = sin guardar
history_unsaved_games = { $games ->
    [1] Una de estas partidas aún no se ha podido guardar: expórtala antes de salir.
   *[other] { $games } de estas partidas aún no se han podido guardar: expórtalas antes de salir.
  }
history_minutes = { $minutes } min
just_now = ahora
minutes_ago = hace { $minutes } min
hours_ago = hace { $hours } h
days_ago = hace { $days } d

hand_over_title = Transferir: escanea o copia
code_costs_record = El código de una partida contiene las minas. Una vez mostrado, aún podrás ganarla, pero ya no valdrá para un récord.
show_code = Ver el código
copy_code = Copiar código
copy_link = Copiar enlace
save_code = Guardar archivo...
copied = { $link ->
    [yes] Se envió el enlace al portapapeles.
   *[no] Se envió el código al portapapeles.
  }
qr_too_large = Este tablero es demasiado grande para un código QR: copia su código o guárdalo en un archivo.
qr_leads_to = Escanea esto para seguir en la app móvil, en { $address }
qr_bare = Este QR solo contiene el código. Para obtener un enlace que abra la app móvil, ejecuta `surefoot phone --lan` o indica abajo la dirección de la app.
code_use = Cualquier Surefoot acepta el código en «Abrir partida» o después de --board.
