unreadable_damaged = сохранённая игра повреждена
unreadable_newer = { $form ->
    [code] код игры создан более новой версией Surefoot
    [export] экспорт создан более новой версией Surefoot
   *[game] игра сохранена более новой версией Surefoot
  }
unreadable_mistyped = код игры набран с ошибкой или обрезан
unreadable_symbol = в коде игры есть недопустимый знак «{ $symbol }»
unreadable_not_kept = игру быстро перезапустили, поэтому сохранились только её показатели
unreadable_json = ошибка JSON в столбце { $column }
unreadable_not_exported = это не игра, экспортированная из Surefoot
unreadable_in_set = игра { $game } из набора: { $cause }
unreadable_line = строка { $line }: { $cause }

store_sentence = { CAPITAL($clause) }.
store_file_and_clause = { $file }: { $clause }

store_no_such_game = этой игры нет в истории
browser_store_newer = игры сохранены более новой версией и оставлены как есть
browser_store_full = хранилище заполнено
browser_store_denied = браузер не даёт доступа к хранилищу
browser_store_silent = хранилище браузера не отвечает

store_not_saving = Игры не сохраняются: { $cause }.
browser_store_set_aside = Сохранённые игры были повреждены. Они отложены в IndexedDB этого браузера под именем «{ $aside }».
browser_game_set_aside = Сохранённая игра была повреждена. Она отложена в IndexedDB этого браузера, в «{ $aside }».
browser_store_erased = Браузер обнаружил, что его хранилище повреждено, и стёр сохранённые игры. Импортируйте резервную копию, если она есть.
store_recovered = { $games ->
    [0] Из него не удалось прочитать ни одной игры.
   *[other] Из него удалось восстановить { games_object }.
  }
store_lost = Не удалось прочитать как минимум { games_object }.
games_object = { $games ->
    [one] { $games } игру
    [few] { $games } игры
   *[other] { $games } игр
  }
worker_stopped_because = Решатель остановился: { $cause }.
browser_part_missing = часть приложения не загрузилась
browser_new_version = вышла новая версия, обновите страницу

file_empty = файл пуст

import_added = импортировано игр: { $games }
import_updated = обновлено игр: { $games }
import_known = уже имевшихся игр: { $games }
import_skipped = пропущено файлов: { $files }
import_clauses = { $first }; { $second }
import_skipped_file = { $file }: { $cause }.
import_more_files = { $files ->
    [one] Ещё { $files } файл здесь не назван.
    [few] Ещё { $files } файла здесь не названы.
   *[other] Ещё { $files } файлов здесь не названы.
  }
import_nothing = Ничего не импортировано: { $cause }.
import_no_games = ни в одном файле нет игр
export_done = В файл { $file } записано игр: { $games }.
export_shows_mines = { $games ->
    [1] В экспорте записаны мины незаконченной игры: её ещё можно выиграть, но рекордом она уже не станет.
   *[other] В экспорте записаны мины незаконченных игр ({ $games }): их ещё можно выиграть, но рекордами они уже не станут.
  }
export_nothing = Ничего не экспортировано: { $cause }.
code_written = Код записан в { $file }.
replay_written = Повтор записан в { $file }.
code_not_copied = Код не скопирован: выделите и скопируйте его вручную.
game_not_opened = Не удаётся открыть эту игру: { $cause }.
games_not_read = Не удаётся прочитать сохранённые игры: { $cause }.
file_has_other_learning = в файле { $file } есть прогресс по курсу, которого нет в хранилище
import_learning = Прогресс по курсу тоже объединён.
