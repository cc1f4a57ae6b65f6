window_title = { $state ->
    [won] Surefoot - { $game } - 勝ち
    [lost] Surefoot - { $game } - 負け
    [paused] Surefoot - { $game } - 一時停止中
   *[other] Surefoot - { $game }
  }
window_paused = 一時停止中
window_drop = ドロップして開く
window_figure = { $name }：{ $value }
window_qr_no_room = QRコードを表示するにはウィンドウが小さすぎます。代わりにコードをコピーするか、保存してください。

window_odds = { $estimated ->
    [yes] ~{ $percent }
   *[no] { $roomy ->
      [yes] { $percent }%
     *[no] { $percent }
    }
  }

window_board = 盤面：{ $game }
window_counter = 残りの地雷：{ $value }
window_clock = 秒数：{ $value }
window_face = { $mood ->
   *[smile] 新規ゲーム、笑顔
    [wink] 新規ゲーム、ウインク
    [sad] 新規ゲーム、悲しい顔
    [happy] 新規ゲーム、うれしい顔
  }
window_progress = 進行状況
window_scrubber = 再生位置
window_qr = このゲームのQRコード
window_table_cell = { $column } { $value }
