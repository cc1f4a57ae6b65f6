menu = Меню
menu_game = Игра
menu_rules = Правила
menu_assist = Помощь
menu_view = Вид
menu_help = Справка
menu_more = Ещё
pocket_size = размер случайный, флаги на все мины
custom_entry = Своё поле...
records = Рекорды
history = История
hand_over = Перенос
open_game_entry = Открыть игру...
settings = Настройки
how_to_play = Как играть
about = Об игре

about_version = Surefoot { $version }: «Сапёр», который доказывает свои советы.
about_privacy = Он не требует учётной записи и ничего никуда не отправляет. Ваши игры остаются на этом устройстве, пока вы их не экспортируете.
about_licence = Это свободная программа под лицензией MIT.

custom_title = Своё поле
custom_rows = Ряды
custom_columns = Столбцы
custom_mines = Мины
custom_seed = Сид (по желанию)
custom_play = Играть
custom_density = { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[other] { $mines } мин
  } на { $cells ->
    [one] { $cells } клетку
    [few] { $cells } клетки
   *[other] { $cells } клеток
  }: { $percent }%. Можно указать и вероятность, например 20%.
custom_by_chance = Мина попадает в каждую клетку с этой вероятностью, независимо от других.
custom_side_missing = { $rows ->
    [yes] Введите количество рядов, от 1 до { $most }.
   *[no] Введите количество столбцов, от 1 до { $most }.
  }
refused_side = Количество { $side ->
    [rows] рядов
   *[columns] столбцов
  } должно быть целым числом от 1 до { $most }, а не { $given }.
refused_mines = Мины задаются количеством (например, 10) или вероятностью от 0 до 1, не включая 1 (например, 0.1 или 10%), а не как { $given }.
refused_ambiguous_mines = { $given } может быть и количеством, и вероятностью: пишите количество как 1000, а вероятность как 0.1.
refused_too_many_mines = { $safe_start ->
    [yes] На поле { $rows }x{ $columns } с безопасной первой клеткой мин может быть не больше { $most }, а указано { $given }.
   *[no] На поле { $rows }x{ $columns } мин может быть не больше { $most }, а указано { $given }.
  }
refused_seed = Сид должен быть целым числом от 0 до { $most }, а не { $given }.
refused_no_safe_cell = На этом поле мины во всех клетках, играть на нём нельзя.

touch = Касания
mouse = Мышь
keys = Клавиши
settings_look = Вид
settings_hand_over = Перенос
setting_no_guess = Без угадывания
setting_grade = Сложность без угадывания
option_grade = { $grade ->
   *[any] Любое
    [easy] Лёгкое
    [medium] Среднее
    [hard] Сложное
  }
setting_start = Первая клетка
option_start = { $rule ->
   *[opening] Пустая
    [safe] Без мины
    [any] Любая
  }
setting_win = Для победы
option_win = { $rule ->
   *[usual] Обычно
    [open] Открыть
    [flag] Флаги
  }
setting_chording = Аккорды
setting_pocket_chording = Аккорды на «Карманном»
setting_question_marks = Знаки вопроса
setting_left_chords = Левый клик по числу — аккорд
setting_double_tap = Двойное касание — флаг
setting_gap = Двойное касание (мс)
setting_hold = Долгое касание (мс)
language_entry = Язык (Language)...
language_title = Язык
language_system = Как в системе
language_model_made = Переводы сделаны языковой моделью, и носители языка их пока не проверяли.
language_no_font = There is no font for the language { $language }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
setting_theme = Тема
theme_system = Авто
theme_light = Светлая
theme_dark = Тёмная
setting_colourful = Свой цвет у каждого числа
setting_animation = Анимация
setting_address = Адрес приложения

open_game_title = Открыть игру
open_code_label = { $paths ->
    [yes] Код, ссылка или файл
   *[no] Код игры или ссылка
  }
open_typed = { $paths ->
    [yes] Открыть
   *[no] Открыть код
  }
open_file_entry = Открыть файл...
open_file_kinds = В файле может быть код игры, поле или повтор из Surefoot, Arbiter, Viennasweeper, Minesweeper Clone или Metasweeper.
open_nothing_typed = Сначала введите или вставьте код игры.
open_is_a_path = Это имя файла: для него выберите «Открыть файл».
path_open_title = Открыть файл
path_import_title = Импорт игр
path_export_title = Экспорт всех игр
path_save_title = Сохранить код игры
path_label = { $folder ->
    [yes] Файл или папка
   *[no] Файл
  }
path_open = Открыть
path_save = Сохранить
import = Импорт
export = Экспорт

help_rules = Откройте все клетки без мин. Число показывает, сколько мин вокруг него. Отмечайте мины флагами; счётчик показывает, сколько их осталось. Когда у числа стоят все флаги, { $device ->
    [touch] коснитесь его,
    [mouse] щёлкните по нему,
   *[keys] откройте его ещё раз,
  } чтобы открыть остальные клетки вокруг: это аккорд.
help_more = Застряли? Попросите совет трижды: куда смотреть, почему и какой ход. Игра с советом, шансами, откатом или рентгеном не идёт в рекорды. На уровне «Карманный» нужно отметить флагами все мины, а аккорды выключены.
key_ctrl = { $mac ->
    [yes] Cmd
   *[no] Ctrl
  }
help_tap = Касание
help_opens = Открыть; на числе — аккорд
help_double_tap = { $double_tap ->
    [yes] Двойное или долгое
   *[no] Долгое касание
  }
help_switch = Кнопки «Открыть / Флаг»
help_switch_does = Флаг любым касанием
help_drag = Свайп, щипок
help_drag_does = Сдвиг, масштаб
help_tap_face = Касание смайлика
help_left_click = Левый клик
help_right_click = { $mac ->
    [yes] Правый клик, Ctrl+клик
   *[no] Правый клик
  }
help_both_buttons = Обе, средняя, { $key }+левая
help_chord = Аккорд
help_click_face = Клик по смайлику
help_zoom_wheel = { $ctrl }+колесо
help_zoom = Масштаб
help_wheel = Колесо, Shift+колесо
help_scroll = Прокрутка большого поля
help_pan_drag = { $ctrl }+тянуть
help_pan = Сдвиг большого поля
help_arrows = Стрелки, hjkl, WASD
help_move = Перемещение
help_shift_arrow = Shift+стрелка
help_next_hidden = К закрытой клетке
help_home_end = Home, End
help_jump_row = К краю ряда
help_page_keys = Page Up, Page Down
help_jump_column = К краю столбца
help_back = Назад или меню
help_zoom_keys = Крупнее, мельче, сброс
help_shell = Выйти в оболочку
help_redraw = Перерисовать
help_tab = Кнопки под полем
help_menu_bar = Строка меню
help_full_screen = Полный экран
help_open_key = { $ctrl }+O
help_paste = Вставка
help_paste_does = Открыть код игры или анализ позиции
