records_empty = ゲームを終えると、タイムと統計がここに表示されます。
records_games = 種別
records_standard = 標準
records_best = { $records ->
    [yes] ベストタイム
   *[no] 最速クリア（記録対象外）
  }
records_progress = 推移
column_board = 盤面
column_result = 結果
column_time = タイム
column_when = 日時
column_date = 日付
column_notes = 備考

history_empty = まだゲームがありません。遊んだゲームがここに並びます。
history_pick = { $starred ->
    [yes] ゲームを選ぶと、再開や振り返りができます。*は記録の対象外です。
   *[no] ゲームを選ぶと、再開や振り返りができます。
  }
history_older = 古い方
history_newer = 新しい方
history_won = 勝ち
history_lost = 負け
history_new = 新規
history_left = 中断
history_paused = 停止中
history_starred = { $result }*
history_loss_undone = 負けを戻した
history_mines_seen = 地雷を見た
history_unsaved = 未保存
history_unsaved_games = このうち{ $games }件はまだ保存できていません。終了する前に書き出してください。
history_minutes = { $minutes }分
just_now = たった今
minutes_ago = { $minutes }分前
hours_ago = { $hours }時間前
days_ago = { $days }日前

hand_over_title = 引き継ぎ：スキャンかコピー
code_costs_record = ゲームコードには地雷の位置が含まれます。表示すると、このゲームは勝つことはできますが、記録の対象外になります。
show_code = コードを表示
copy_code = コードをコピー
copy_link = リンクをコピー
save_code = ファイルに保存...
copied = { $link ->
    [yes] リンクをクリップボードに送りました。
   *[no] コードをクリップボードに送りました。
  }
qr_too_large = この盤面は大きすぎてQRコードにできません。コードをコピーするか、ファイルに保存してください。
qr_leads_to = スキャンするとスマホアプリで続きを遊べます：{ $address }
qr_bare = このQRコードの内容はゲームコードだけです。スマホアプリを開くリンクにするには、`surefoot phone --lan` を実行するか、下にアプリのアドレスを入力してください。
code_use = このコードは、どのSurefootでも「ゲームを開く」か --board で使えます。
