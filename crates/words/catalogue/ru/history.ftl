records_empty = Закончите игру, и здесь появятся ваши результаты и статистика.
records_games = Игры
records_standard = Обычные
records_best = { $records ->
    [yes] Лучшее время
   *[no] Быстрые победы (не рекорды)
  }
records_progress = Прогресс
column_board = Поле
column_result = Итог
column_time = Время
column_when = Когда
column_date = Дата
column_notes = Прим.

history_empty = Игр пока нет. Сыгранные появятся здесь.
history_pick = { $starred ->
    [yes] Выберите игру, чтобы продолжить или разобрать её. * — игра не идёт в рекорды.
   *[no] Выберите игру, чтобы продолжить или разобрать её.
  }
history_older = Старее
history_newer = Новее
history_won = Победа
history_lost = Пораж.
history_new = Новая
history_left = Брошена
history_paused = Пауза
history_starred = { $result }*
history_loss_undone = откат поражения
history_mines_seen = мины показаны
history_unsaved = не сохранена
history_unsaved_games = { $games ->
    [1] Одну из этих игр пока не удалось сохранить: экспортируйте её перед выходом.
   *[other] Часть этих игр ({ $games }) пока не удалось сохранить: экспортируйте их перед выходом.
  }
history_minutes = { $minutes } мин.
just_now = только что
minutes_ago = { $minutes } мин. назад
hours_ago = { $hours } ч назад
days_ago = { $days } дн. назад

hand_over_title = Перенос: QR-код или копия
code_costs_record = В коде игры записаны мины. После его показа игру ещё можно выиграть, но рекордом она уже не станет.
show_code = Показать код
copy_code = Копировать код
copy_link = Копировать ссылку
save_code = Сохранить в файл...
copied = { $link ->
    [yes] Ссылка отправлена в буфер обмена.
   *[no] Код отправлен в буфер обмена.
  }
qr_too_large = Поле слишком велико для QR-кода: скопируйте код игры или сохраните его в файл.
qr_leads_to = Отсканируйте, чтобы продолжить в мобильном приложении по адресу { $address }
qr_bare = В этом QR-коде только код игры. Чтобы получить ссылку на мобильное приложение, запустите `surefoot phone --lan` или укажите его адрес ниже.
code_use = Любой Surefoot примет этот код в разделе «Открыть игру» или после --board.
