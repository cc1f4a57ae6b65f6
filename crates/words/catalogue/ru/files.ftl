read_fault_at = { $format }, { $place }: { $cause }
read_fault = { $format }: { $cause }
read_remark = { $cause } ({ $remark })
read_format = { $format ->
   *[table] поле
    [json] JSON
    [position] позиция
    [mine] позиция .mine
    [tatham] ID игры Tatham
    [tathamsave] сохранённая игра Tatham
    [mbf] поле MBF
    [avf] повтор AVF
    [rmv] повтор RMV
    [mvf] повтор MVF
    [evf] повтор EVF
    [rawvf] повтор RAWVF
  }
read_byte = байт { $offset }
read_line = строка { $line }
read_line_and_column = строка { $line }, столбец { $column }
read_size = { $rows }x{ $columns }

read_too_large = файл больше допустимых { $megabytes } МБ
read_unknown_format = формат неизвестен: начиная с байта 0 это не поле в виде текста или MBF и не повтор AVF, EVF, MVF, RMV или RAWVF
read_side = количество { $side ->
    [rows] рядов
   *[columns] столбцов
  } должно быть целым числом от 1 до { $most }, а не { $given }
read_seed = сид должен быть целым числом от 0 до { $most }, а не { $given }
read_off_board = { $cell } — за пределами поля, где ряды идут от 1 до { $rows }, а столбцы от 1 до { $columns }
read_no_safe_cell = на этом поле мины во всех клетках, играть на нём нельзя
read_first_board = В файле несколько полей; это первое из { $boards }.
read_first_game = В файле несколько игр; это первая.

read_only_opening = просмотрены только первые { $kilobytes } КБ
read_bad_link = ссылка набрана с ошибкой или обрезана
read_bad_total = общее количество мин должно быть целым числом, а не { $given }
read_second_total = общее количество мин уже указано: { $earlier }
read_not_text = файл не текстовый
read_no_total = не указано общее количество мин
read_frame = Все знаки «{ $symbol }» приняты за рамку или маркер списка и пропущены.
read_as_size = Строка { $line } прочитана как размер.
read_as_total = Строка { $line } прочитана как общее количество мин.
read_labels_differ = подписей столбцов в этой строке — { $labels }, а клеток в рядах — { $columns }
read_labels_left_out = Подписи рядов или столбцов пропущены.
read_cells = { $allowed ->
    [board] клетка — это X или * для мины, точка или число для безопасной клетки либо код до 29
    [mine] клетка — это цифра от 0 до 8, H для закрытой, F или M для флага, m или ? для мины
   *[position] клетка — это цифра от 0 до 8, F для флага или один из знаков . # ? H для закрытой
  }
read_no_cell = { $given } — не клетка; { $cells }
read_no_rows = ни одна строка не является рядом клеток; { $cells }
read_too_long = { $side ->
    [rows] рядов на поле может быть не больше { $most }
   *[columns] столбцов на поле может быть не больше { $most }
  }
read_other_total = по этой строке мин должно быть { $stated }, а на поле их { $mines }
read_another_board = ряды начиная со строки { $line } — это другое поле
read_empty_cell = эта клетка не заполнена
read_wrong_count = рядом с этим числом { $given } — { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[other] { $mines } мин
  }
read_row_with_words = похоже на ряд, возле которого есть слова; уберите слова или отделите его от таблицы пустой строкой
read_gap = этот пустой ряд может быть и клетками, и просто отступом; уберите его или слова возле него
read_stray_line = эта строка — не целый ряд и не общее количество мин
read_total_by = Согласно строке { $line }, общее количество мин — { $mines }.
read_more_rows = после пустой строки идут ещё ряды, но в файле может быть только одна позиция
read_no_legend = числа не сходятся с общим количеством мин, считать ли «{ $symbol }» открытым нулём или нет
read_ambiguous = { $blank ->
    [yes] пропуск (пробел или пустое значение) неоднозначен: он может означать { $one } или { $other }; уточните это строкой вида "legend { $symbol }={ $one }"
   *[no] знак «{ $symbol }» неоднозначен: он может означать { $one } или { $other }; уточните это строкой вида "legend { $symbol }={ $one }"
  }
read_legend = Прочитано как таблица { $size } с легендой { $legend }.
read_unlike_first = в этом ряду { cells_wide }, а в первом — { $columns }
read_unlike_others = в этом ряду { cells_wide }, а в других — { $columns }
cells_wide = { $width ->
    [one] { $width } клетка
    [few] { $width } клетки
   *[other] { $width } клеток
  }
read_part_of_board = судя по подписям, это лишь часть поля, а нужно всё поле
read_bad_legend = вместо { $given } нужны знак, = и одно из слов hidden, flag, mine, safe или число, например .=0,x=hidden
read_symbol_twice = знак «{ $symbol }» указан дважды
read_long_legend = знаков может быть не больше { $most }

read_key_differs = "{ $key }" равно { $given }, а в расстановке — { $actual }
read_first_cell = первая клетка: { $fault }
read_several_positions = в файле несколько позиций
read_mistyped_key = вместо ключа { $given } должен быть "{ $key }"
read_bad_cut = в "cut" допустимы только top, bottom, left и right
read_no_object = в файле нет объекта
read_object_cut_short = текст кончается раньше, чем объект
read_rows_of_cells = { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
   *[other] { $rows } рядов
  } по { $columns ->
    [one] { $columns } клетке
    [few] { $columns } клетки
   *[other] { $columns } клеток
  }
read_other_size = в этой строке указано: { $stated }, а в файле — { $found }
read_unmarked_mines = на поле должны быть отмечены все мины, а в этой позиции отмечено { $marked } из { $mines }
read_seed_id = в этом ID сид, а не расстановка; откройте клетку в Mines, затем скопируйте ID в меню Game, Specific
read_bad_first_cell = первая клетка задаётся как СТОЛБЕЦ,РЯД, а не { $given }
read_not_hex = { $given } — не шестнадцатеричная цифра
read_hex_length = для поля такого размера шестнадцатеричных цифр нужно { $needed }, а не { $given }
read_no_line = в нём нет строки { $key }
read_other_game = это игра { $given }, а не Mines
read_no_number = это не число
read_missing_move = файл кончается раньше этого хода
read_bad_move = { $given } — не ход на этом поле

read_no_room = на поле { $size } не поместится столько мин: { $mines }
read_mine_off_board = мина { $number } лежит за пределами поля { $size }
read_mine_twice = мина ({ $cell }) указана дважды
read_stray_bytes = после последней мины — { $extra ->
    [one] { $extra } лишний байт
    [few] { $extra } лишних байта
   *[other] { $extra } лишних байтов
  }
read_too_large_for_mbf = формат вмещает не больше 255 рядов и столбцов, а здесь { $size }
read_cut_short = файл обрывается { $what ->
    [banner] на баннере
    [board] на данных поля
    [board-size] на размере поля
    [checksum] на контрольной сумме
    [date] на дате
    [description-game] на описании игры
    [events] на событиях
    [extensions] на расширениях
   *[header] на заголовке
    [level] на уровне
    [list-mines] на списке мин
    [mines] на минах
    [names-metrics] на названиях показателей
    [opening-flags] на начальных флагах
    [player-details] на сведениях об игроке
    [player-name] на имени игрока
    [program-name] на названии программы
    [properties] на свойствах
    [result] на результате
  }
read_first_of_set = Игр в этом наборе: { $games }; это первая. Импортируйте набор, чтобы получить все.
write_evf_too_large = EVF вмещает не больше 255 рядов, 255 столбцов и 49 дней: сохраните эту игру в RAWVF
read_no_header_line = в заголовке нет строки "{ $key }:"
read_bad_number = значение { $key } должно быть целым числом от { $least } до { $most }, а не { $given }
read_aid = В игре использовалась функция { $aid }, которая не воспроизводится, поэтому ходы могут отличаться.
read_short_board = поле кончается раньше времени: рядов в нём { $found } из { $rows }
read_bad_rawvf_cell = в клетке должна быть * для мины или 0
read_unlike_width = в этом ряду { cells_wide }, а ширина — { $columns }
read_mines_differ = Mines равно { $stated }, а мин на поле — { $mines }
read_event_without_time = событие должно начинаться со времени в секундах
read_event_without_place = у этого события нет координат вида (24 18)
read_known_board = Игра сыграна на заранее известном поле.
read_cheat = Игра сыграна в чит-режиме своей программы.
read_not_won = В файле сказано, что игра выиграна, но её ходы к победе не приводят.
read_rmv_version = версия { $version } не поддерживается, только 1 и 2
read_flag = флаг: { $fault }
read_mode = режим игры { $mode } не поддерживается
read_no_cell_size = размер клеток равен 0
read_event = тип события { $code } неизвестен
read_evf_version = версия { $version } не поддерживается, только от 0 до { $latest }
read_other_rules = режим игры { $mode } не поддерживается: в нём другие правила
read_header_differs = по заголовку мин должно быть { $stated }, а на поле их { $mines }
read_no_description = после мин нет описания игры
read_level = уровень { $level } неизвестен
read_clone_version = эта версия Minesweeper Clone не поддерживается
