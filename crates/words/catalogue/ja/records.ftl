board_level = { $level ->
    [pocket] ポケット
    [mini] ミニ
    [beginner] 初級
    [intermediate] 中級
   *[expert] 上級
  }
board_custom = { $rows }x{ $columns }、地雷{ $mines }個
board_by_chance = { $rows }x{ $columns }、地雷率{ $chance }
group_no_guess = 推測なし
group_start = { $rule ->
    [safe] 初手安全
   *[any] 初手任意
  }
group_win = { $rule ->
    [flag] 旗も必須
   *[open] 全部開く
  }
group_assisted = 補助あり
group_piped = パイプ入力
group_imported = 他のソフト

statistic_won = 勝ち
statistic_won_value = { $played }戦{ $won }勝（{ $share }）
statistic_streak = 連勝
statistic_streak_value = 現在{ $now }、最高{ $best }
statistic_mean_time = 平均タイム
statistic_speed = 3BV/s
statistic_efficiency = 効率
statistic_mean_and_best = 平均{ $mean }、最高{ $best }
best_time_paused = { $time }（停止あり）

progress_caption = { $wins }勝のタイムの推移です。最初は{ $first }、最近は{ $last }です。
progress_caption_averaged = { $wins }勝のタイムの推移（平均）です。最初は{ $first }、最近は{ $last }です。
