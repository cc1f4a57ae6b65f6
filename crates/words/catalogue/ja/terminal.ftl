key_open = 開く
key_step = 1手
key_new = 新規
key_more = 続き

board_paused = 一時停止中
replay_step = { $step }/{ $steps }手目
cell_with_odds = { $estimated ->
    [yes] { $cell }：約{ $percent }%
   *[no] { $cell }：{ $percent }%
  }
legend_areas = { $first }、{ $second }：各数字のみ／{ $shared }：共有
legend_supposed = { $mine }と{ $safe }は仮定です
screen_too_small = 画面が狭すぎます（{ $columns }x{ $rows }が必要）。Qで終了します。
suspended = Surefootは一時停止中です。Enterで再開します。

page_goes_on = 続き
qr_needs_room = QRコードには{ $columns }x{ $rows }のターミナルが必要です。画面を広げるか、テキストかファイルを使ってください。

copy_done = クリップボードにコピーしました。
copy_in_tmux = tmuxのペーストバッファーにコピーしました。ターミナルが許可していれば、クリップボードにも入ります。
copy_asked = ターミナルにコピーを依頼しました。貼り付けられない場合は、Shiftを押しながらコードを選択するか、ファイルに保存してください。
