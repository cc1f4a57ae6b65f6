store_no_folder = no hay carpeta de datos; indica una en SUREFOOT_HOME
store_newer = el almacén { $store } es de una versión más reciente de Surefoot y se deja intacto
store_damaged = el almacén { $store } está dañado
store_not_rescued = el almacén { $store } está dañado y se deja como está hasta que se pueda recuperar: { $cause }
store_unusable = no se puede usar el almacén { $store }: { $cause }
store_disk_full = el disco está lleno
store_disk_failing = el disco está lleno o falla
store_read_only = es de solo lectura
store_cannot_open = no se puede abrir
store_locked = otro programa lo tiene bloqueado

store_set_aside = El almacén estaba dañado y se apartó como { $aside }.
store_copied_for_pipe = No hay partidas por tubería sin terminar, así que esta es una copia de la del jugador, que aún se puede ganar, pero ya no vale para un récord.
worker_unavailable = Las pistas y los tableros sin adivinar no están disponibles: { $cause }.
worker_stopped = El motor se detuvo.

file_missing = el archivo no existe
file_is_folder = es una carpeta, no un archivo
file_unreadable = no se puede leer el archivo: { $cause }
file_not_plain = no es un archivo normal
file_is_store = es el propio almacén
file_store_without_games = no se puede leer ninguna de sus partidas
file_no_room_to_import = no se pueden guardar las partidas en un archivo temporal: { $cause }
file_cannot_open = no se puede abrir { $file }: { $cause }
file_cannot_use = no se puede usar { $file }: { $cause }
file_cannot_import = no se puede importar { $file }: { $cause }
file_cannot_write = no se puede escribir { $file }: { $cause }
file_is_not_export = { $file } se deja como está, porque no es una exportación de Surefoot
file_is_not_replay = { $file } se deja como está, porque no es un replay escrito por Surefoot
file_is_not_table = { $file } se deja como está, porque no es una tabla escrita por Surefoot
file_has_more_rows = { $file } se deja como está, porque enumera más partidas de las que tiene el almacén
file_is_not_code = { $file } se deja como está, porque no es un código de partida
file_has_unreadable_game = { $file } se deja como está, porque puede contener una partida que falta en el almacén ({ $cause })
file_has_other_games = { $games ->
    [1] { $file } se deja como está, porque contiene una partida que falta en el almacén
   *[other] { $file } se deja como está, porque contiene { $games } partidas que faltan en el almacén
  }
file_choose_another = { $clause }. Elige otro nombre.

import_progress = Importando: { $done } de { $total } archivos leídos.
