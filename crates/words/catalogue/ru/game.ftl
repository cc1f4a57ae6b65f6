board_no_guess = { $board }, без угадывания
grade_name = { $grade ->
    [easy] лёгкое
    [medium] среднее
   *[hard] сложное
  }
board_graded = { $board }, без угадывания ({ $grade })
title_assisted = { $board }, с помощью
title_replay = Повтор: { $board }
title_replay_from = Повтор из { $format }: { $board }

welcome_keys = Левый клик — открыть, правый — флаг. Или играйте стрелками и клавишами.
welcome_mouse = { $board }. Левый клик — открыть, правый — флаг.
welcome_touch = { $double_tap ->
    [yes] Касание — открыть. Двойное или долгое — флаг.
   *[no] Касание — открыть. Долгое — флаг.
  }
welcome_flag_mode = Сейчас касание ставит флаг. Для начала выберите «Открыть».
new_game_on = Новая игра: { $board }.
from_next_game = Это вступит в силу со следующей игры.
paused_briefly = Пауза.
paused = Пауза. { how_to_go_on }
paused_where_left = Пауза там, где вы остановились. { how_to_go_on }
how_to_go_on = { $device ->
    [keys] Нажмите P, чтобы продолжить.
    [mouse] Щёлкните по полю, чтобы продолжить.
   *[touch] Коснитесь поля, чтобы продолжить.
  }
resumed = Игра продолжается.
nothing_to_pause = Таймер не идёт, так что пауза не нужна.

dealing = { $then_pause ->
    [yes] Создаётся поле без угадывания, оно будет ждать на паузе...
   *[no] Создаётся поле без угадывания...
  }
dealt_grade = Это { $grade } поле без угадывания.
so_many_mines = { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[other] { $mines } мин
  }
mines_by_chance = { $chance } мин
wanted_board = { $is_graded ->
    [no] поле { $rows }x{ $columns } ({ $mines })
   *[yes] { $grade } поле { $rows }x{ $columns } ({ $mines })
  }
deal_impossible = Никакое { $board } нельзя пройти без угадывания, начав с клетки ({ $cell }).
deal_not_found = Не удалось найти { $board }, которое можно пройти без угадывания, начав с клетки ({ $cell }).
deal_fewer = { $mines ->
    [one] Взять { $mines } мину
    [few] Взять { $mines } мины
   *[other] Взять { $mines } мин
  }
deal_ordinary = Обычное поле

moved_flag = Поставлен флаг: { $cell }.
moved_question = Поставлен знак вопроса: { $cell }.
moved_clear = Снята метка: { $cell }.
a_mine = мина
opened_one = Открыта клетка ({ $cell }): { $shows }.
cell_shows = { $cell } — { $shows }
opened_few = { cells_opened }: { $each }.
opened_many = { cells_opened }: ряды с { $top } по { $bottom }, столбцы с { $left } по { $right }.
cells_opened = { $count ->
    [one] Открыта { $count } клетка
    [few] Открыты { $count } клетки
   *[other] Открыто { $count } клеток
  }
undone = Последний ход отменён.
flag_the_rest = Все безопасные клетки открыты. Для победы отметьте { $mines ->
    [1] флагом последнюю мину
    [one] флагами ещё { $mines } мину
    [few] флагами ещё { $mines } мины
   *[other] флагами ещё { $mines } мин
  }.

game_is_over = Игра окончена.
unmoved_off_board = Клетка ({ $cell }) — за пределами поля.
unmoved_no_chording = Аккорды выключены.
unmoved_nothing_left = Вокруг клетки ({ $cell }) больше нечего открывать.
unmoved_flags = Вокруг числа «{ $number }» ({ $cell }) { $flags ->
    [0] нет флагов
    [one] { $flags } флаг
    [few] { $flags } флага
   *[other] { $flags } флагов
  }.
unmoved_not_open = Клетка ({ $cell }) не открыта, а аккорд возможен только на числе.
unmoved_flagged = На клетке ({ $cell }) стоит флаг: снимите его, чтобы открыть её.
unmoved_open = Клетка ({ $cell }) уже открыта.
no_undo_after_win = Победу нельзя откатить.
nothing_to_undo = Откатывать нечего.

thinking = Идёт расчёт...
no_hint = Для этой позиции совета нет.
page_of_proof = { $page }/{ $pages }: { $text }
odds_switched = { $on ->
    [yes] Шансы показаны.
   *[no] Шансы скрыты.
  }
odds_estimated = Шансы приблизительны: позиция слишком велика для подсчёта.
other_odds = { $estimated ->
    [yes] остальные ~{ $percent }%
   *[no] остальные { $percent }%
  }
xray_switched = { $on ->
    [yes] Рентген включён.
   *[no] Рентген выключен.
  }
xray_question = Рентген покажет все мины, и игра не пойдёт в рекорды.
xray_answer = Показать мины
xray_later = Рентген покажет мины, когда они будут расставлены первым ходом.
bot_thinking = Бот думает.
bot_stopped = Бот остановился.
proof_later = Доказательство появится после поражения. А пока попросите совет.
retry_later = Сыграть заново можно, когда игра окончена.
replay_later = Повтор появится, когда игра закончится.

result_best_time = Вы выиграли за { $time } — это ваш рекорд!
result_won = { $who ->
   *[you] Вы выиграли за { $time }.
    [helped] Вы выиграли за { $time } с участием бота.
    [bot] Бот выиграл за { $time }.
    [named] { $name }: победа за { $time }.
    [unnamed] Игрок выиграл за { $time }.
  }
result_lost = { $who ->
   *[you] Вы проиграли.
    [helped] Вы проиграли с участием бота.
    [bot] Бот проиграл.
    [named] { $name }: поражение.
    [unnamed] Игрок проиграл.
  }
result_stopped = { $who ->
   *[you] Вы остановились через { $time }.
    [named] { $name }: игра прервана через { $time }.
    [unnamed] Игрок остановился через { $time }.
  }
figure_in_full = { $value } ({ $detail })
nothing_to_prove = Игра закончилась не на мине, так что доказывать нечего.
retry_from_mistake = То же поле, с момента перед ошибкой.
retry_from_start = То же поле, с первого хода.

next_open = Далее: открыть ({ $cell }).
next_flag = Далее: флаг ({ $cell }).
next_chord = Далее: аккорд ({ $cell }).
next_undo = Далее: откат.
no_bot_in_replay = В повторах бот не играет. Начните это поле заново, и он сможет вас сменить.
replay_kept = Повтор добавлен в вашу историю.

tile_hidden = закрыта
tile_flagged = флаг
tile_question = знак вопроса
tile_blank = пусто
tile_mine = мина
tile_exploded = взорванная мина
tile_wrong_flag = неверный флаг
tile_xray = рентген: { $under }
tile_proved_safe = { $flagged ->
    [yes] ошибочный: доказано, что клетка безопасна
   *[no] доказано, что безопасна
  }
tile_proved_mine = доказано, что мина
tile_odds = { $estimated ->
    [yes] вероятность мины около { $percent }%
   *[no] вероятность мины { $percent }%
  }
tile_supposed_mine = по допущению мина
tile_supposed_safe = по допущению безопасна
tile_clue = улика
tile_guess = угадывание
tile_shared = общая для улик

open_or_chord = Открыть / аккорд
flag = Флаг
new_game = Новая игра
pause = Пауза
resume = Дальше
undo = Откат
hint = Совет
odds = Шансы
xray = Рентген
watch_bot = Запустить бота
stop_bot = Прервать бота
show_why = Почему
retry = Заново
replay = Повтор
back = Назад
close = Закрыть
cancel = Отмена
quit = Выход
zoom_in = Крупнее
zoom_out = Мельче
usual_size = Обычный размер
why = Почему?
show_move = { $short ->
    [yes] Ход
   *[no] Показать ход
  }
play_hint = Сыграть
next_step = { $short ->
    [yes] Далее
   *[no] След. шаг
  }
from_the_top = { $short ->
    [yes] Снова
   *[no] С начала
  }
play_replay = Пуск
go_to_guess = К угадыванию
try_this_board = Сыграть это поле
keep_replay = В историю

new_here = Впервые?
practise_this = Учить
nothing_to_practise = Здесь нет ошибок, отрабатывать нечего.
