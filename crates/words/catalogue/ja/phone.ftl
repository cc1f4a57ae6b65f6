ruler_row = { $short ->
    [yes] { $number }行
   *[no] { $number }行
  }
ruler_column = { $short ->
    [yes] { $number }列
   *[no] { $number }列
  }
odds_on_tile = { $estimated ->
    [yes] ~
   *[no] {""}
  }{ $percent }{ $short ->
    [yes] {""}
   *[no] %
  }
switch_open = 開く
switch_flag = 旗

share_link = リンクを共有
not_installable = このアドレスは通常のHTTPなので、ここからオフライン用にインストールすることはできません。HTTPSかlocalhostが必要です。`surefoot phone --export` で、サーバーに置くためのコピーを書き出せます。
browser_not_pasted = クリップボードが空か、ブラウザーが読み取りを許可していません。代わりに画像かファイルを開いてください。
browser_picture_not_read = 画像を読み込めません：{ $cause }。
label_not_loaded = アプリの一部を読み込めませんでした。接続を確認して、もう一度お試しください。
label_stopped = Surefootが停止しました。ページを再読み込みすると、最後に保存したところから再開できます。

backup_reminder = Safariは7日間使わないとゲームを消去します。残すには...
backup_title = ゲームを残す
backup_why = Safariは、7日間アクセスしなかったサイトのゲームと記録を消去します。
backup_now = バックアップ
backup_how = { $mac ->
    [yes] ずっと残すには、「ファイル」から「Dockに追加」を選んでください。そのアプリは保存領域が別なので、そちらでバックアップを取り込んでください。
   *[no] ずっと残すには、「共有」から「ホーム画面に追加」をタップしてください。そのアプリは保存領域が別なので、そちらでバックアップを取り込んでください。リンクはアプリでは開かないので、「ゲームを開く」に貼り付けてください。
  }
backup_bring = Safariで遊んでいた方はバックアップを取り込む...
backup_apart = { $links ->
    [yes] リンクはこのアプリではなくSafariで開きます。コピーして、上に貼り付けてください。
   *[no] このアプリとSafariは、ゲームを別々に保存します。こちらに移すには、Safariで書き出したファイルを取り込んでください。
  }

open_cell = { $cell }を開く
flag_cell = { $cell }に旗を立てる
face_smile = 笑顔
face_wink = ウインク
face_sad = 悲しい顔
face_happy = うれしい顔
timeline_previous = 前の手
timeline_next = 次の手
timeline_step = { $steps }手中{ $step }手目
label_mines_left = 残りの地雷：
label_seconds = 秒数：
label_board = 盤面
label_board_actions = 盤面の操作
label_board_use = マスを押すと、「開く／旗」スイッチに応じて、開くか旗を立てます。
label_scroll_up = 上にスクロール
label_scroll_down = 下にスクロール
label_scroll_left = 左にスクロール
label_scroll_right = 右にスクロール
label_switch = タップの動作
label_dealing = 盤面を作成中
label_figures = 指標
label_timeline = リプレイ
label_qr_code = QRコード
