board_level = { $level ->
    [pocket] Bolso
    [mini] Mini
    [beginner] Iniciante
    [intermediate] Intermediário
   *[expert] Avançado
  }
board_custom = { $rows }x{ $columns }, { $mines ->
    [1] { $mines } mina
   *[other] { $mines } minas
  }
board_by_chance = { $rows }x{ $columns }, { $chance } de minas
group_no_guess = sem chute
group_start = { $rule ->
    [safe] início seguro
   *[any] início livre
  }
group_win = { $rule ->
    [flag] vence ao marcar
   *[open] vence ao limpar
  }
group_assisted = com ajuda
group_piped = via pipe
group_imported = outros programas

statistic_won = Vitórias
statistic_won_value = { $won } de { $played } ({ $share })
statistic_streak = Sequência
statistic_streak_value = atual { $now }, melhor { $best }
statistic_mean_time = Tempo médio
statistic_speed = 3BV/s
statistic_efficiency = Eficiência
statistic_mean_and_best = média { $mean }, melhor { $best }
best_time_paused = { $time } (pausado)

progress_caption = Tempos de { $wins } vitórias: de { $first } no início a { $last } ultimamente.
progress_caption_averaged = Tempos de { $wins } vitórias, em média: de { $first } no início a { $last } ultimamente.
