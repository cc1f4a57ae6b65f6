board_level = { $level ->
    [pocket] Pocket
    [mini] Mini
    [beginner] Anfänger
    [intermediate] Fortgeschritten
   *[expert] Profi
  }
board_custom = { $rows }x{ $columns }, { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
  }
board_by_chance = { $rows }x{ $columns }, { $chance } Minen
group_no_guess = No-Guess
group_start = { $rule ->
    [safe] Start sicher
   *[any] Start egal
  }
group_win = { $rule ->
    [flag] Sieg durch Flaggen
   *[open] Sieg durch Öffnen
  }
group_assisted = mit Hilfe
group_piped = per Pipe
group_imported = andere Programme

statistic_won = Siege
statistic_won_value = { $won } von { $played } ({ $share })
statistic_streak = Serie
statistic_streak_value = { $now } aktuell, Rekord { $best }
statistic_mean_time = Zeitschnitt
statistic_speed = 3BV/s
statistic_efficiency = Effizienz
statistic_mean_and_best = Schnitt { $mean }, max. { $best }
best_time_paused = { $time } (mit Pause)

progress_caption = Zeiten von { $wins } Siegen: von anfangs { $first } bis zuletzt { $last }.
progress_caption_averaged = Zeiten von { $wins } Siegen, gemittelt: von anfangs { $first } bis zuletzt { $last }.
