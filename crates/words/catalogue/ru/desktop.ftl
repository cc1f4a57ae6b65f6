store_no_folder = нет папки для данных; укажите её в SUREFOOT_HOME
store_newer = хранилище { $store } создано более новой версией Surefoot и оставлено без изменений
store_damaged = хранилище { $store } повреждено
store_not_rescued = хранилище { $store } повреждено и оставлено как есть, пока его не удастся восстановить: { $cause }
store_unusable = хранилище { $store } нельзя использовать: { $cause }
store_disk_full = диск заполнен
store_disk_failing = диск заполнен или неисправен
store_read_only = оно доступно только для чтения
store_cannot_open = его не удаётся открыть
store_locked = оно заблокировано другой программой

store_set_aside = Хранилище было повреждено и отложено под именем { $aside }.
store_copied_for_pipe = Незаконченных игр из конвейера нет, поэтому это копия игры пользователя. Ту ещё можно выиграть, но рекордом она уже не станет.
worker_unavailable = Советы и поля без угадывания недоступны: { $cause }.
worker_stopped = Решатель остановился.

file_missing = такого файла нет
file_is_folder = это папка, а не файл
file_unreadable = файл не удаётся прочитать: { $cause }
file_not_plain = это не обычный файл
file_is_store = это само хранилище
file_store_without_games = из него не удаётся прочитать ни одной игры
file_no_room_to_import = не удаётся поместить игры во временный файл: { $cause }
file_cannot_open = не удаётся открыть { $file }: { $cause }
file_cannot_use = не удаётся использовать { $file }: { $cause }
file_cannot_import = не удаётся импортировать { $file }: { $cause }
file_cannot_write = не удаётся записать { $file }: { $cause }
file_is_not_export = файл { $file } оставлен как есть: это не экспорт из Surefoot
file_is_not_replay = файл { $file } оставлен как есть: это не повтор, записанный Surefoot
file_is_not_table = файл { $file } оставлен как есть: это не таблица, записанная Surefoot
file_has_more_rows = файл { $file } оставлен как есть: в нём больше игр, чем в хранилище
file_is_not_code = файл { $file } оставлен как есть: это не код игры
file_has_unreadable_game = файл { $file } оставлен как есть: в нём может быть игра, которой нет в хранилище ({ $cause })
file_has_other_games = { $games ->
    [1] файл { $file } оставлен как есть: в нём есть игра, которой нет в хранилище
   *[other] файл { $file } оставлен как есть: в нём есть игры ({ $games }), которых нет в хранилище
  }
file_choose_another = { $clause }. Выберите другое имя.

import_progress = Импорт: прочитано файлов — { $done } из { $total }.
