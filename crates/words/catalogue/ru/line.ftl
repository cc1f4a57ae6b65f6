line_welcome = Добро пожаловать в Surefoot — игру «Сапёр».
line_nothing_to_resume = незаконченных игр нет, поэтому начата новая
line_introduction = { $title }: { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
   *[other] { $rows } рядов
  } и { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[other] { $columns } столбцов
  }. Осталось мин: { $left }.
line_left_off = Здесь вы остановились, на таймере { $seconds } с.
line_how = Чтобы открыть клетку, введите ряд и столбец: 3 4. Флаг: f 3 4. Справка: help.
line_win_by_flag = Для победы откройте все безопасные клетки и отметьте флагами все мины.
line_ask_move = Ваш ход (ряд столбец):
line_ask_paused = Введите pause, чтобы продолжить:
line_ask_after_loss = Введите undo, proof, retry или new либо нажмите Enter для выхода:
line_kept = Игра сохранена: продолжить её можно с --resume.
line_covered = Во время паузы поле скрыто.
line_not_offered = Сейчас это недоступно: введите ряд и столбец или help.
line_not_paused = Игра не на паузе.
line_no_codes = Кодов нет, пока мины не расставлены первым ходом.
line_share_again = Введите share ещё раз, чтобы показать его.
line_share = Любой Surefoot продолжит игру по этому коду, если передать его в --board:
line_fewer = Введите fewer, чтобы попробовать { $mines ->
    [one] { $mines } мину
    [few] { $mines } мины
   *[other] { $mines } мин
  }.
line_ordinary = Введите ordinary, чтобы получить поле, где, возможно, придётся угадывать.
line_part_of_board = Это часть поля { $rows }x{ $columns }; board РЯД СТОЛБЕЦ покажет другую.
line_mines_left = Осталось мин: { $left }
line_status = { $state ->
    [paused] Игра на паузе
    [ready] Игра не начата
    [won] Игра выиграна
    [lost] Игра проиграна
   *[playing] Игра идёт
  }. Открыто клеток: { $open } из { $cells }, флагов: { $flags }. Время: { $seconds ->
    [one] { $seconds } секунда
    [few] { $seconds } секунды
   *[other] { $seconds } секунд
  }.
line_figure = { $name }: { $value }.
line_heading = { $name }:
line_no_records = Закончите игру на этом поле, и здесь появятся результаты и статистика.
line_all_records = Команда surefoot records покажет их для всех полей.

line_cell = { CAPITAL($cell) }: { $tile }.
line_neighbour = { $place ->
    [0] Сверху слева
    [1] Сверху
    [2] Сверху справа
    [3] Слева
    [5] Справа
    [6] Снизу слева
    [7] Снизу
   *[8] Снизу справа
  }: { $tile }.
line_row = Ряд { $row }.
line_column = Столбец { $column }: { $tile }.
line_columns = Столбцы с { $first } по { $last }: { $tile }.

line_odds_key = Здесь ok — безопасно, !! — мина, а F впереди — ваш флаг.
line_certainly_safe = Точно безопасны: { $cells }.
line_certainly_mines = Точно мины: { $cells }.
line_lowest_risk = { $estimated ->
    [yes] Наименьший риск, около { $percent }%: { $cells }.
   *[no] Наименьший риск, { $percent }%: { $cells }.
  }
line_and_more = { $cells }; и ещё { $more }
line_no_odds = Данных о шансах нет.

line_empty = Строка пуста: введите ряд и столбец или help.
line_too_long = Строка длиннее 64 КБ, для хода это слишком много.
line_unknown = { $word } — не ход: введите ряд и столбец или help.
line_no_level = Уровня { $word } нет: выберите один из { $levels }.
line_needs = { $numbers ->
    [0] Здесь больше ничего не нужно, например: '{ $example }'.
    [1] Здесь нужно одно число, например: '{ $example }'.
   *[2] Здесь нужны ряд и столбец, например: '{ $example }'.
  }
line_no_side = { $side ->
    [row] Ряда { $given } нет: введите целое число от 1 до { $last }.
   *[column] Столбца { $given } нет: введите целое число от 1 до { $last }.
  }

line_help =
    Откройте все клетки без мин. Число показывает, сколько мин вокруг него.
    На поле: . закрыто, F флаг, * мина, @ взорванная мина, x неверный флаг.
    Клетка — это ряд, затем столбец, считая с 1. Эта справка: help.
      3 4       открыть клетку (можно и 3,4)
      f 3 4     поставить или снять флаг
      c 3 4     аккорд: открыть соседей числа, у которого стоят все флаги
      hint      куда смотреть; ещё раз — почему; ещё раз — ход
      odds      вероятность мины в каждой клетке (odds 3 4: в одной)
      bot       бот сделает один ход и объяснит его
      undo      откатить ход, даже проигрышный
      pause     остановить таймер или запустить снова
      status    остаток мин, открытые клетки и время
      look 3 4  клетка и её соседи, словами
      row 3     ряд, словами
      board     показать поле (board 3 4: часть большого поля вокруг клетки)
      codes     таблица кодов клеток, которая выдаёт мины
      xray      показать или снова скрыть содержимое закрытых клеток
      share     код для переноса этой игры (challenge: вызов другу)
      proof     лучший ход после поражения (retry: играть с момента до ошибки)
      records   ваши рекорды и статистика (insights: над чем работать)
      learn     курс (practise: ошибки только что законченной игры)
      new       новая игра (new expert: на этом уровне; daily: поле дня)
      quit      выйти; --resume продолжит игру

line_daily_result = Для друзей:
line_challenge = { $result ->
    [yes] Отправьте это в ответ, чтобы показать свой итог:
   *[no] Чтобы сыграть с вами наперегонки, друг откроет это или передаст в --board:
  }
line_compared = { $figure }: вы — { $ours }; { $name } — { $theirs }.

line_new_here = Впервые играете в «Сапёра»? Введите first-steps: это урок на две минуты.
line_lesson = { $has_state ->
    [yes] { $word }: { $name }; { $state }.
   *[no] { $word }: { $name }.
  }
line_lesson_how = Чтобы начать, введите первое слово строки.
line_ask_lesson = Выберите урок или введите quit:
line_ask_in_lesson = { $moves ->
    [yes] Ваш ход (ряд столбец) или { $words }:
   *[no] Введите { $words }:
  }
line_no_lesson = Урока { $word } нет: введите learn, чтобы увидеть список.
line_practise = Введите learn { $word }, чтобы отработать это.
