line_welcome = 欢迎来玩 Surefoot 扫雷。
line_nothing_to_resume = 没有未完成的对局可以继续，所以开了新局
line_introduction = { $title }：{ $rows }行{ $columns }列。剩余雷数：{ $left }。
line_left_off = 这是你上次离开时的局面，已用时{ $seconds }秒。
line_how = 输入行号和列号来翻开格子，如 3 4。输入 f 3 4 插旗，输入 help 查看帮助。
line_win_by_flag = 翻开所有安全格，并给所有雷插旗，即可获胜。
line_ask_move = 请走一步（行 列）：
line_ask_paused = 输入 pause 继续：
line_ask_after_loss = 输入 undo、proof、retry 或 new，或按回车键离开：
line_kept = 本局已保存：用 --resume 可以继续。
line_covered = 暂停期间盘面会被遮住。
line_not_offered = 现在不能这样做：请输入行号和列号，或 help。
line_not_paused = 本局没有暂停。
line_no_codes = 翻开首格、布好雷之后才有编码。
line_share_again = 再输入一次 share 即可显示。
line_share = 把这个对局码传给 --board，任何 Surefoot 都能接着玩：
line_fewer = 输入 fewer 试试{ $mines }雷。
line_ordinary = 输入 ordinary 改玩可能需要猜雷的盘面。
line_part_of_board = 这是{ $rows }x{ $columns }盘面的一部分；输入“board 行 列”查看其他部分。
line_mines_left = 剩余雷数：{ $left }
line_status = { $state ->
    [paused] 本局已暂停
    [ready] 本局尚未开始
    [won] 本局已获胜
    [lost] 本局已失败
   *[playing] 本局进行中
  }，{ $cells }格中已翻开{ $open }格，插了{ $flags }面旗。用时：{ $seconds }秒。
line_figure = { $name }：{ $value }。
line_heading = { $name }：
line_no_records = 在这种盘面上完成一局后，这里会显示它的成绩和统计。
line_all_records = 用 surefoot records 命令可查看所有盘面的战绩。

line_cell = { $cell }：{ $tile }。
line_neighbour = { $place ->
    [0] 左上
    [1] 上方
    [2] 右上
    [3] 左侧
    [5] 右侧
    [6] 左下
    [7] 下方
   *[8] 右下
  }：{ $tile }。
line_row = 第{ $row }行。
line_column = 第{ $column }列：{ $tile }。
line_columns = 第{ $first }至{ $last }列：{ $tile }。

line_odds_key = 其中 ok 表示安全，!! 表示雷，前面的 F 是你插的旗。
line_certainly_safe = 必定安全：{ $cells }。
line_certainly_mines = 必定是雷：{ $cells }。
line_lowest_risk = { $estimated ->
    [yes] 风险最低（约{ $percent }%）：{ $cells }。
   *[no] 风险最低（{ $percent }%）：{ $cells }。
  }
line_and_more = { $cells }；另有{ $more }格
line_no_odds = 没有可显示的概率。

line_empty = 输入为空：请输入行号和列号，或 help。
line_too_long = 这行输入超过 64 KB，太长了，不是有效操作。
line_unknown = { $word } 不是有效操作：请输入行号和列号，或 help。
line_no_level = 没有 { $word } 这个级别：请从 { $levels } 中选一个。
line_needs = { $numbers ->
    [0] 这条命令后面不带内容，如“{ $example }”。
    [1] 这条命令需要一个数字，如“{ $example }”。
   *[2] 这条命令需要行号和列号，如“{ $example }”。
  }
line_no_side = { $side ->
    [row] 没有第 { $given } 行：请输入1至{ $last }的整数。
   *[column] 没有第 { $given } 列：请输入1至{ $last }的整数。
  }

line_help =
    翻开所有没有雷的格子。数字表示它周围有几颗雷。
    盘面上 . 是未开格，F 是旗，* 是雷，@ 是踩中的雷，x 是插错的旗。
    格子先写行号再写列号，从1开始。输入 help 可再次查看本帮助。
      3 4       翻开一格（写成 3,4 也行）
      f 3 4     插旗或拔旗
      c 3 4     双击：数字周围的旗已插够时，翻开它周围其余的格子
      hint      提示看哪里；再输入一次看原因；再一次看走法
      odds      每一格是雷的概率（odds 3 4：只看一格）
      bot       让机器人走一步，并说明原因
      undo      撤销一步，踩了雷也能撤销
      pause     暂停或继续计时
      status    剩余雷数、已翻开的格数和用时
      look 3 4  用文字描述一格及其周围
      row 3     用文字描述一行
      board     显示盘面（board 3 4：大盘面中某一格附近的部分）
      codes     格子编码表，会暴露雷的位置
      xray      显示或不再显示每个未开格的内容
      share     把本局转移到别处的对局码（challenge：挑战好友）
      proof     失败后查看更好的走法（retry：从那一步之前重玩）
      records   你的最佳成绩和统计（insights：该练什么）
      learn     课程（practise：练习刚结束那局的失误）
      new       开新局（new expert：指定级别；daily：每日一局）
      quit      离开；用 --resume 可以继续本局

line_daily_result = 分享给好友：
line_challenge = { $result ->
    [yes] 把这个发回去，告诉对方结果：
   *[no] 好友打开它，或把它传给 --board，就能和你比速度：
  }
line_compared = { $figure }：你 { $ours }；{ $name } { $theirs }。

line_new_here = 第一次玩扫雷？输入 first-steps，两分钟带你入门。
line_lesson = { $has_state ->
    [yes] { $word }：{ $name }；{ $state }。
   *[no] { $word }：{ $name }。
  }
line_lesson_how = 输入某一行开头的词即可开始。
line_ask_lesson = 选择一课，或输入 quit：
line_ask_in_lesson = { $moves ->
    [yes] 请走一步（行 列），或输入 { $words }：
   *[no] 输入 { $words }：
  }
line_no_lesson = 没有名为 { $word } 的课：输入 learn 查看列表。
line_practise = 输入 learn { $word } 来练习。
