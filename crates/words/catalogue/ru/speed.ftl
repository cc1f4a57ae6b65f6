setting_skin = Скин
option_skin = { $skin ->
   *[surefoot] Surefoot
    [classic] Классика
    [contrast] Контраст
  }
speed_entry = На скорость...
speed_title = Игра на скорость
setting_panel = Панель показателей
setting_tight = Окно точно по размеру поля
tight_use = В таком окне нет строки меню: нажмите Esc или щёлкните по смайлику правой кнопкой.
setting_middle_restarts = Средняя кнопка всегда начинает новую игру
setting_sound = Звуки
panel_choice = Показатели на панели
panel_secrets = Те, что выдали бы закрытые клетки, появятся в конце игры.

keys_entry = Клавиши...
setting_letter_keys = Буквы и цифры — горячие клавиши
keys_use = Введите клавишу для каждого действия. Если она не нужна, оставьте пусто.
keys_reset = Вернуть обычные клавиши
help_replay_speed = Повтор медленнее, быстрее
help_middle_button = Средняя, после игры
help_at_pointer = Пока курсор не показан, клавиши открытия и флага действуют на клетку под мышью.

board_ranked = 8x8
board_ranked_detail = 10 мин, как в рейтингах
custom_bbbv = 3BV (по желанию)
bbbv_refused = Укажите наименьшее 3BV, затем наибольшее, например 100-120.
bbbv_dealing = Поиск поля в этом диапазоне 3BV...
bbbv_not_found = Поле с 3BV от { $least } до { $most } не нашлось. Проверено полей: { $tried }, наименьшее 3BV — { $lowest }, наибольшее — { $highest }.
title_bbbv = { $board }, 3BV { $least }-{ $most }

result_best_flagless = Вы выиграли за { $time } — это ваш рекорд без флагов!
records_times = Время
records_all = Все
records_flagless = Без флагов (NF)
records_by_bbbv = По 3BV
records_no_flagless = Побед без флагов пока нет.
history_choose = Порядок и фильтр
history_order = Порядок
history_newest = Новые
history_next = Далее
history_previous = Назад
history_none_chosen = Таких игр нет.
column_verdict = Оценка
column_player = Игрок

replay_slower = Медленнее
replay_faster = Быстрее
replay_speed = Скорость: { $speed }x.
save_replay_entry = Сохранить повтор...
save_replay_short = В файл
save_replay_title = Сохранить повтор
save_replay_use = Другие программы и сайты «Сапёра» читают оба формата. EVF компактнее и новее; RAWVF — обычный текст.
save_replay_later = Повтор можно сохранить, когда игра окончена.
save_evf = В EVF...
save_rawvf = В RAWVF...
