board_level = { $level ->
    [pocket] Bolsillo
    [mini] Mini
    [beginner] Principiante
    [intermediate] Intermedio
   *[expert] Experto
  }
board_custom = { $rows }x{ $columns }, { $mines ->
    [one] { $mines } mina
   *[other] { $mines } minas
  }
board_by_chance = { $rows }x{ $columns }, { $chance } de minas
group_no_guess = sin adivinar
group_start = { $rule ->
    [safe] inicio seguro
   *[any] inicio libre
  }
group_win = { $rule ->
    [flag] ganar al marcar
   *[open] ganar al despejar
  }
group_assisted = con ayuda
group_piped = por tubería
group_imported = otros programas

statistic_won = Ganadas
statistic_won_value = { $won } de { $played } ({ $share })
statistic_streak = Racha
statistic_streak_value = actual { $now }, mejor { $best }
statistic_mean_time = Tiempo medio
statistic_speed = 3BV/s
statistic_efficiency = Eficiencia
statistic_mean_and_best = media { $mean }, mejor { $best }
best_time_paused = { $time } (con pausa)

progress_caption = Tiempos de { $wins } victorias: de { $first } al principio a { $last } últimamente.
progress_caption_averaged = Tiempos de { $wins } victorias, promediados: de { $first } al principio a { $last } últimamente.
