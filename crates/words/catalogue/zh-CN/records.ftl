board_level = { $level ->
    [pocket] 口袋
    [mini] 迷你
    [beginner] 初级
    [intermediate] 中级
   *[expert] 高级
  }
board_custom = { $rows }x{ $columns }，{ $mines }雷
board_by_chance = { $rows }x{ $columns }，雷密度{ $chance }
group_no_guess = 无猜
group_start = { $rule ->
    [safe] 首格安全
   *[any] 首格不限
  }
group_win = { $rule ->
    [flag] 插满旗获胜
   *[open] 翻完获胜
  }
group_assisted = 有辅助
group_piped = 管道
group_imported = 其他程序

statistic_won = 胜局
statistic_won_value = { $won }/{ $played }（{ $share }）
statistic_streak = 连胜
statistic_streak_value = 当前{ $now }，最长{ $best }
statistic_mean_time = 平均用时
statistic_speed = 3BV/s
statistic_efficiency = 效率
statistic_mean_and_best = 平均{ $mean }，最佳{ $best }
best_time_paused = { $time }（暂停过）

progress_caption = { $wins }场胜局的用时：从最初的{ $first }到最近的{ $last }。
progress_caption_averaged = { $wins }场胜局的用时（取平均）：从最初的{ $first }到最近的{ $last }。
