line_welcome = マインスイーパー「Surefoot」へようこそ。
line_nothing_to_resume = 再開できる未完了のゲームがないので、新しく始めます
line_introduction = { $title }：{ $rows }行、{ $columns }列。残りの地雷：{ $left }。
line_left_off = 前回の続きです。経過時間は{ $seconds }秒です。
line_how = 3 4 のように行と列を入力するとマスが開きます。旗は f 3 4、説明は help です。
line_win_by_flag = 安全なマスをすべて開き、すべての地雷に旗を立てれば勝ちです。
line_ask_move = 次の手（行 列）：
line_ask_paused = pause と入力すると再開します：
line_ask_after_loss = undo、proof、retry、new のいずれかを入力（Enterで終了）：
line_kept = ゲームを保存しました。--resume で再開できます。
line_covered = 一時停止中は盤面を隠しています。
line_not_offered = それは今は使えません。行と列、または help を入力してください。
line_not_paused = 一時停止していません。
line_no_codes = 最初のマスを開いて地雷が配置されるまで、コードはありません。
line_share_again = 表示するには、もう一度 share と入力してください。
line_share = このゲームコードを --board に渡すと、どのSurefootでも続きを遊べます：
line_fewer = fewer と入力すると、地雷{ $mines }個で試します。
line_ordinary = ordinary と入力すると、推測が必要かもしれない通常の盤面になります。
line_part_of_board = これは{ $rows }x{ $columns }の一部です。「board 行 列」で別の部分を表示します。
line_mines_left = 残りの地雷：{ $left }
line_status = { $state ->
    [paused] 一時停止中です
    [ready] ゲーム開始前です
    [won] 勝ちました
    [lost] 負けました
   *[playing] ゲーム中です
  }。{ $cells }マス中{ $open }マスが開いていて、旗は{ $flags }本です。タイム：{ $seconds }秒。
line_figure = { $name }：{ $value }。
line_heading = { $name }：
line_no_records = この盤面でゲームを終えると、タイムと統計がここに表示されます。
line_all_records = すべての盤面の記録は、コマンド surefoot records で見られます。

line_cell = { $cell }：{ $tile }。
line_neighbour = { $place ->
    [0] 左上
    [1] 上
    [2] 右上
    [3] 左
    [5] 右
    [6] 左下
    [7] 下
   *[8] 右下
  }：{ $tile }。
line_row = { $row }行目。
line_column = { $column }列：{ $tile }。
line_columns = { $first }～{ $last }列：{ $tile }。

line_odds_key = ok は安全、!! は地雷、先頭の F はあなたの旗です。
line_certainly_safe = 確実に安全：{ $cells }。
line_certainly_mines = 確実に地雷：{ $cells }。
line_lowest_risk = { $estimated ->
    [yes] 危険度が最も低いマス（約{ $percent }%）：{ $cells }。
   *[no] 危険度が最も低いマス（{ $percent }%）：{ $cells }。
  }
line_and_more = { $cells }、ほか{ $more }マス
line_no_odds = 表示できる確率はありません。

line_empty = 入力が空です。行と列、または help を入力してください。
line_too_long = 入力が64 KBを超えており、長すぎます。
line_unknown = { $word } という手はありません。行と列、または help を入力してください。
line_no_level = { $word } というレベルはありません。{ $levels } から選んでください。
line_needs = { $numbers ->
    [0] 「{ $example }」のように、あとに何も付けずに入力してください。
    [1] 「{ $example }」のように、数を1つ付けてください。
   *[2] 「{ $example }」のように、行と列を指定してください。
  }
line_no_side = { $side ->
    [row] { $given } という行はありません。1～{ $last }の整数にしてください。
   *[column] { $given } という列はありません。1～{ $last }の整数にしてください。
  }

line_help =
    地雷のないマスをすべて開きましょう。数字は周囲の地雷の数です。
    盤面の . は閉じたマス、F は旗、* は地雷、@ は踏んだ地雷、x は間違った旗です。
    マスは行、列の順に、1から数えて指定します。help でこの説明を再表示します。
      3 4       マスを開く（3,4 でも可）
      f 3 4     マスに旗を立てる、または外す
      c 3 4     まとめ開け：旗がそろった数字の周りを開く
      hint      注目する場所（2回目で理由、3回目で答え）
      odds      各マスの地雷の確率（odds 3 4：そのマスだけ）
      bot       ボットが1手進めて、理由を説明
      undo      1手戻す（負けた手も可）
      pause     タイマーの停止と再開
      status    残りの地雷、開いたマス、タイム
      look 3 4  マスとその周りを言葉で説明
      row 3     1行を言葉で説明
      board     盤面を表示（board 3 4：大きな盤面の、そのマスの周辺）
      codes     マスのコード表（地雷の位置がわかります）
      xray      閉じたマスの中身の表示と非表示
      share     このゲームを引き継ぐコード（challenge：友達への挑戦状）
      proof     負けたあと、より良い手を表示（retry：その直前からやり直し）
      records   ベストタイムと統計（insights：練習すべき課題）
      learn     コース（practise：直前のゲームのミスを復習）
      new       新規ゲーム（new expert：そのレベルで／daily：今日の盤面）
      quit      終了（--resume で再開）

line_daily_result = 友達への共有用：
line_challenge = { $result ->
    [yes] これを送り返すと、結果を伝えられます：
   *[no] 友達がこれを開くか --board に渡すと、あなたのゲームと競えます：
  }
line_compared = { $figure }：あなたは{ $ours }、{ $name }は{ $theirs }。

line_new_here = マインスイーパーは初めてですか？first-steps と入力すると2分で学べます。
line_lesson = { $has_state ->
    [yes] { $word }：{ $name }（{ $state }）
   *[no] { $word }：{ $name }
  }
line_lesson_how = 行頭の単語を入力すると始まります。
line_ask_lesson = レッスン名、または quit：
line_ask_in_lesson = { $moves ->
    [yes] 次の手（行 列）、または { $words }：
   *[no] { $words } のいずれかを入力：
  }
line_no_lesson = { $word } というレッスンはありません。learn と入力すると一覧が出ます。
line_practise = learn { $word } と入力すると練習できます。
