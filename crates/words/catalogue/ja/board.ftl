analyse = 解析...
analyse_title = 局面を解析
analyse_about = { $device ->
    [touch] 行き詰まったら、どのマインスイーパーでもスクリーンショットを選ぶか貼り付けてください。画像はこの端末の外には出ません。
    [mouse] 行き詰まったら、どのマインスイーパーでもスクリーンショットを貼り付けるか、ここにドロップしてください。画像はこの端末の外には出ません。
   *[keys] 行き詰まったら、どのマインスイーパーでもスクリーンショットを開くか、局面をテキストで貼り付けてください。
  }
analyse_file = 画像やファイル...
analyse_shown = この局面
analyse_costs = 補助ありになります
analyse_empty = 空の盤面
analyse_last = 前回の盤面

analysis_title = { $suggested ->
    [yes] 解析：{ $rows }x{ $columns }、通常は地雷{ $mines }個
   *[no] 解析：{ $rows }x{ $columns }、地雷{ $mines }個
  }
analysis_title_no_total = 解析：{ $rows }x{ $columns }、総数不明
analysis_hidden = 未開
analysis_best = 最善手
analysis_position = 盤面
analysis_play = { $short ->
    [yes] 遊ぶ
   *[no] ここから遊ぶ
  }
analysis_set = { $cell }：{ $shows }。
analysis_pick_hidden = そのマスは開いています。理由を見るには、閉じたマスを選んでください。
analysis_doubt = { $doubts ->
    [1] 画像の{ $cell }が不鮮明で、「{ $shows }」と読み取りました。確定するか、マスを修正してください。
   *[other] 画像に不鮮明なマスが{ $doubts }個あります。{ $cell }は「{ $shows }」と読み取りました。確定するか、マスを修正してください。
  }
analysis_doubts_left = 不鮮明なマス{ $doubts }個は計算に入れていません。
analysis_how = { $device ->
    [touch] 下で数字か旗を選び、該当するマスをタップしてください。その後「なぜ？」を選ぶと、マスについて調べられます。
    [mouse] 盤面を見たとおりに入力してください：0～8、F、閉じたマスはピリオド。上で選んでマスをクリックしても入力できます。
   *[keys] 盤面を見たとおりに入力してください：0～8、F、閉じたマスはピリオド。Backspaceで戻り、Spaceで理由を表示します。
  }
analysis_cut = 盤面の{ $edges }が切れています。
analysis_edge = { $edge ->
   *[top] 上端
    [bottom] 下端
    [left] 左端
    [right] 右端
  }
analysis_confirm = 確定
analysis_no_layout = この盤面に合う配置が見つかりませんでした。大きすぎるか、切れた端の先のマスが必要なのかもしれません。
analysis_played = 地雷は、条件に合う配置からランダムに選ばれます。
analysis_no_game = これはゲームではなく局面です。解析の「盤面」ページからコピーできます。

position_title = 盤面
position_total_about = { $cut ->
    [yes] 端が切れている場合、地雷の総数は使いません。
   *[no] { $flags ->
        [0] 「地雷」は総数です。空欄ならこのサイズの通常の数、?なら指定なしになります。
       *[other] 「地雷」は総数で、ゲームのカウンターに旗の{ $flags }本を足した数です。空欄ならこのサイズの通常の数、?なら指定なしになります。
      }
  }
position_bad_total = 「地雷」は0～{ $most }の整数、?、空欄のいずれかにしてください。
position_cut_top = 上端が切れている
position_cut_bottom = 下端が切れている
position_cut_left = 左端が切れている
position_cut_right = 右端が切れている
position_apply = 適用
position_clear = 全マスを消去
position_copy = テキストでコピー
position_another = 別の局面...
position_copied = { $link ->
    [yes] リンクをクリップボードに送りました。
   *[no] 局面をクリップボードに送りました。
  }

tile_doubtful = 画像では不鮮明
picture_reading = 画像を読み取っています...
picture_excerpt = 画像内のそのマスと周囲
picture_no_board = 画像にマインスイーパーの盤面が見つかりませんでした。
picture_too_large = 画像が大きすぎます。上限は{ $megapixels }メガピクセルです。
picture_damaged = 画像が壊れているか、途中で切れています。
picture_format = このファイルはPNG、JPEG、WebP、BMPの画像ではありません。
