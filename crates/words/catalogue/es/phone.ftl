ruler_row = { $short ->
    [yes] f{ $number }
   *[no] fila { $number }
  }
ruler_column = { $short ->
    [yes] c{ $number }
   *[no] col { $number }
  }
odds_on_tile = { $estimated ->
    [yes] ~
   *[no] {""}
  }{ $percent }{ $short ->
    [yes] {""}
   *[no] %
  }
switch_open = Abrir
switch_flag = Marcar

share_link = Compartir enlace
not_installable = Esta dirección es HTTP sin cifrar, así que desde aquí no se puede instalar el juego para usarlo sin conexión. Hace falta HTTPS o localhost: `surefoot phone --export` crea una copia para alojarla.
browser_not_pasted = El portapapeles está vacío, o el navegador no deja que esta página lo lea. Prueba a abrir una imagen o un archivo.
browser_picture_not_read = No se puede leer la imagen: { $cause }.
label_not_loaded = No se pudo cargar parte de la app. Revisa la conexión y vuelve a intentarlo.
label_stopped = Surefoot se detuvo. Recarga la página para seguir desde lo último que se guardó.

backup_reminder = Safari borra tus partidas tras 7 días sin entrar. Consérvalas...
backup_title = Conserva tus partidas
backup_why = Safari borra las partidas y los récords de un sitio cuando pasas siete días sin visitarlo.
backup_now = Crear copia
backup_how = { $mac ->
    [yes] Para conservarlas siempre, elige Archivo y luego Añadir (o Agregar) al Dock. Esa app tiene su propio almacenamiento, así que importa allí la copia.
   *[no] Para conservarlas siempre, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio). Esa app tiene su propio almacenamiento, así que importa allí la copia. Los enlaces nunca se abren en ella: pégalos en «Abrir partida».
  }
backup_bring = ¿Ya jugabas en Safari? Importa tu copia...
backup_apart = { $links ->
    [yes] Los enlaces se abren en Safari, nunca en esta app. Copia uno y pégalo arriba.
   *[no] Esta app y Safari guardan sus partidas por separado. Para traerlas aquí, expórtalas en Safari e importa ese archivo.
  }

open_cell = Abrir { $cell }
flag_cell = Marcar { $cell }
face_smile = sonrisa
face_wink = guiño
face_sad = triste
face_happy = feliz
timeline_previous = Paso anterior
timeline_next = Paso siguiente
timeline_step = Paso { $step } de { $steps }
label_mines_left = Minas restantes:
label_seconds = Segundos:
label_board = Campo de minas
label_board_actions = Acciones del tablero
label_board_use = Al activar una casilla, se abre o se marca, según el selector Abrir / Marcar.
label_scroll_up = Desplazar hacia arriba
label_scroll_down = Desplazar hacia abajo
label_scroll_left = Desplazar a la izquierda
label_scroll_right = Desplazar a la derecha
label_switch = Qué hace un toque
label_dealing = Generando
label_figures = Cifras
label_timeline = Replay
label_qr_code = Código QR
