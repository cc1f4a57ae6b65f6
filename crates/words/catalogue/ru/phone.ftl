ruler_row = { $short ->
    [yes] р{ $number }
   *[no] ряд { $number }
  }
ruler_column = { $short ->
    [yes] с{ $number }
   *[no] ст. { $number }
  }
odds_on_tile = { $estimated ->
    [yes] ~
   *[no] {""}
  }{ $percent }{ $short ->
    [yes] {""}
   *[no] %
  }
switch_open = Открыть
switch_flag = Флаг

share_link = Отправить ссылку
not_installable = Этот адрес работает по обычному HTTP, поэтому установить отсюда игру для работы без сети нельзя. Нужен HTTPS или localhost: `surefoot phone --export` создаст копию для размещения.
browser_not_pasted = Буфер обмена пуст, или браузер не даёт странице доступа к нему. Откройте картинку или файл.
browser_picture_not_read = Не удаётся прочитать картинку: { $cause }.
label_not_loaded = Часть приложения не загрузилась. Проверьте соединение и попробуйте снова.
label_stopped = Работа Surefoot прервалась. Обновите страницу, чтобы продолжить с последнего сохранения.

backup_reminder = Safari сотрёт игры через 7 дней простоя. Сберечь их...
backup_title = Сберегите свои игры
backup_why = Safari стирает игры и рекорды сайта, если вы не заходили на него семь дней.
backup_now = Создать копию
backup_how = { $mac ->
    [yes] Чтобы сохранить их навсегда, выберите «Файл», затем «Добавить в Dock». У этого приложения своё хранилище, поэтому импортируйте туда резервную копию.
   *[no] Чтобы сохранить их навсегда, нажмите «Поделиться», затем «На экран "Домой"». У этого приложения своё хранилище, поэтому импортируйте туда резервную копию. Ссылки в нём не открываются: вставляйте их в разделе «Открыть игру».
  }
backup_bring = Играли в Safari? Импортируйте копию...
backup_apart = { $links ->
    [yes] Ссылки открываются в Safari, а не в этом приложении. Скопируйте ссылку и вставьте её выше.
   *[no] Это приложение и Safari хранят игры отдельно. Чтобы перенести игры сюда, экспортируйте их в Safari и импортируйте этот файл.
  }

open_cell = Открыть: { $cell }
flag_cell = Флаг: { $cell }
face_smile = улыбается
face_wink = подмигивает
face_sad = грустит
face_happy = радуется
timeline_previous = Предыдущий шаг
timeline_next = Следующий шаг
timeline_step = Шаг { $step } из { $steps }
label_mines_left = Осталось мин:
label_seconds = Секунды:
label_board = Минное поле
label_board_actions = Действия на поле
label_board_use = Нажатие на клетку открывает её или ставит флаг, в зависимости от переключателя «Открыть / Флаг».
label_scroll_up = Прокрутить вверх
label_scroll_down = Прокрутить вниз
label_scroll_left = Прокрутить влево
label_scroll_right = Прокрутить вправо
label_switch = Что делает касание
label_dealing = Создание поля
label_figures = Показатели
label_timeline = Повтор
label_qr_code = QR-код
