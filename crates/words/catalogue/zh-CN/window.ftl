window_title = { $state ->
    [won] Surefoot - { $game } - 获胜
    [lost] Surefoot - { $game } - 失败
    [paused] Surefoot - { $game } - 已暂停
   *[other] Surefoot - { $game }
  }
window_paused = 已暂停
window_drop = 松开即可打开
window_figure = { $name }：{ $value }
window_qr_no_room = 二维码需要更大的窗口。可以改为复制或保存对局码。

window_odds = { $estimated ->
    [yes] ~{ $percent }
   *[no] { $roomy ->
      [yes] { $percent }%
     *[no] { $percent }
    }
  }

window_board = 盘面：{ $game }
window_counter = 剩余雷数：{ $value }
window_clock = 秒数：{ $value }
window_face = { $mood ->
   *[smile] 新局，微笑的脸
    [wink] 新局，眨眼的脸
    [sad] 新局，难过的脸
    [happy] 新局，开心的脸
  }
window_progress = 进度
window_scrubber = 步数
window_qr = 本局的二维码
window_table_cell = { $column } { $value }
