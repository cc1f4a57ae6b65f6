board_level = { $level ->
    [pocket] Карманный
    [mini] Мини
    [beginner] Новичок
    [intermediate] Любитель
   *[expert] Эксперт
  }
board_custom = { $rows }x{ $columns }, { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[other] { $mines } мин
  }
board_by_chance = { $rows }x{ $columns }, { $chance } мин
group_no_guess = без угадывания
group_start = { $rule ->
    [safe] старт без мины
   *[any] старт любой
  }
group_win = { $rule ->
    [flag] победа флагами
   *[open] победа открытием
  }
group_assisted = с помощью
group_piped = из конвейера
group_imported = другие программы

statistic_won = Победы
statistic_won_value = { $won } из { $played } ({ $share })
statistic_streak = Серия
statistic_streak_value = сейчас { $now }, рекорд { $best }
statistic_mean_time = Ср. время
statistic_speed = 3BV/с
statistic_efficiency = КПД
statistic_mean_and_best = средн. { $mean }, рекорд { $best }
best_time_paused = { $time } (с паузой)

progress_caption = Время { wins_counted }: от { $first } вначале до { $last } в последних играх.
progress_caption_averaged = Время { wins_counted }, с усреднением: от { $first } вначале до { $last } в последних играх.
wins_counted = { $wins ->
    [one] { $wins } победы
   *[other] { $wins } побед
  }
