unreadable_damaged = la partida guardada está dañada
unreadable_newer = { $form ->
    [code] el código de partida es de una versión más reciente de Surefoot
    [export] la exportación es de una versión más reciente de Surefoot
   *[game] la partida guardada es de una versión más reciente de Surefoot
  }
unreadable_mistyped = el código de partida está mal escrito o incompleto
unreadable_symbol = el código de partida contiene «{ $symbol }», que no está en su alfabeto
unreadable_not_kept = la partida fue un reinicio rápido, así que solo se guardaron sus cifras
unreadable_json = no es JSON válido en la columna { $column }
unreadable_not_exported = no es una partida exportada por Surefoot
unreadable_in_set = partida { $game } del conjunto: { $cause }
unreadable_line = línea { $line }: { $cause }

store_sentence = { CAPITAL($clause) }.
store_file_and_clause = { $file }: { $clause }

store_no_such_game = esa partida no está en el historial
browser_store_newer = las partidas guardadas son de una versión más reciente y se dejan como están
browser_store_full = el almacenamiento está lleno
browser_store_denied = el navegador no permite el almacenamiento
browser_store_silent = el almacenamiento del navegador no responde

store_not_saving = Las partidas no se están guardando: { $cause }.
browser_store_set_aside = Las partidas guardadas estaban dañadas. Se apartaron en la IndexedDB de este navegador, como «{ $aside }».
browser_game_set_aside = Una partida guardada estaba dañada. Se apartó en la IndexedDB de este navegador, en «{ $aside }».
browser_store_erased = El navegador encontró su almacenamiento dañado y borró las partidas guardadas. Importa una copia de seguridad, si la tienes.
store_recovered = { $games ->
    [0] No se pudo leer ninguna de sus partidas.
    [one] Se recuperó { $games } de sus partidas.
   *[other] Se recuperaron { $games } de sus partidas.
  }
store_lost = { $games ->
    [one] Al menos { $games } partida no se pudo leer.
   *[other] Al menos { $games } partidas no se pudieron leer.
  }
worker_stopped_because = El motor se detuvo: { $cause }.
browser_part_missing = no se pudo cargar parte de la app
browser_new_version = hay una versión nueva, así que recarga la página

file_empty = el archivo está vacío

import_added = { $games ->
    [one] se importó { $games } partida
   *[other] se importaron { $games } partidas
  }
import_updated = { $games ->
    [one] se actualizó { $games }
   *[other] se actualizaron { $games }
  }
import_known = { $games ->
    [one] { $games } ya estaba aquí
   *[other] { $games } ya estaban aquí
  }
import_skipped = { $files ->
    [one] se omitió { $files } archivo
   *[other] se omitieron { $files } archivos
  }
import_clauses = { $first }; { $second }
import_skipped_file = { $file }: { $cause }.
import_more_files = { $files ->
    [one] Hay { $files } archivo más que no se nombra aquí.
   *[other] Hay { $files } archivos más que no se nombran aquí.
  }
import_nothing = No se importó nada: { $cause }.
import_no_games = ningún archivo contiene partidas
export_done = { $games ->
    [one] Se guardó { $games } partida en { $file }.
   *[other] Se guardaron { $games } partidas en { $file }.
  }
export_shows_mines = { $games ->
    [1] La exportación contiene las minas de una partida sin terminar, que aún se puede ganar, pero ya no vale para un récord.
   *[other] La exportación contiene las minas de { $games } partidas sin terminar, que aún se pueden ganar, pero ya no valen para un récord.
  }
export_nothing = No se exportó nada: { $cause }.
code_written = El código se guardó en { $file }.
replay_written = El replay se guardó en { $file }.
code_not_copied = El código no se copió: selecciónalo y cópialo a mano.
game_not_opened = No se puede abrir esa partida: { $cause }.
games_not_read = No se pueden leer las partidas guardadas: { $cause }.
file_has_other_learning = { $file } contiene progreso del curso que falta en el almacén
import_learning = También se incorporó el progreso del curso.
