board_no_guess = { $board }，无猜
grade_name = { $grade ->
    [easy] 简单
    [medium] 中等
   *[hard] 困难
  }
board_graded = { $board }，无猜（{ $grade }）
title_assisted = { $board }，有辅助
title_replay = 录像：{ $board }
title_replay_from = { $format } 录像：{ $board }

welcome_keys = 左键翻开，右键插旗，也可以用方向键和这些按键。
welcome_mouse = { $board }。左键翻开，右键插旗。
welcome_touch = { $double_tap ->
    [yes] 点按翻开，连点两下或长按插旗。
   *[no] 点按翻开，长按插旗。
  }
welcome_flag_mode = 现在点按会插旗。切换到“翻开”即可开始。
new_game_on = 新局：{ $board }。
from_next_game = 从下一局起生效。
paused_briefly = 已暂停。
paused = { $device ->
    [keys] 已暂停。按 P 继续。
    [mouse] 已暂停。点击盘面继续。
   *[touch] 已暂停。点按盘面继续。
  }
paused_where_left = { $device ->
    [keys] 暂停在上次离开的地方。按 P 继续。
    [mouse] 暂停在上次离开的地方。点击盘面继续。
   *[touch] 暂停在上次离开的地方。点按盘面继续。
  }
resumed = 已继续。
nothing_to_pause = 没有在计时，无需暂停。

dealing = { $then_pause ->
    [yes] 正在生成无猜盘面，生成后将暂停等候...
   *[no] 正在生成无猜盘面...
  }
dealt_grade = 这个无猜盘面的难度为{ $grade }。
so_many_mines = { $mines }雷
mines_by_chance = 雷密度{ $chance }
wanted_board = { $is_graded ->
    [no] { $rows }x{ $columns }、{ $mines }的盘面
   *[yes] { $rows }x{ $columns }、{ $mines }的{ $grade }盘面
  }
deal_impossible = 从{ $cell }开局，任何{ $board }都无法不猜就扫完。
deal_not_found = 从{ $cell }开局，没有找到不猜就能扫完的{ $board }。
deal_fewer = 试试{ $mines }雷
deal_ordinary = 普通盘面

moved_flag = 已在{ $cell }插旗。
moved_question = 已在{ $cell }标上问号。
moved_clear = 已清除{ $cell }的标记。
a_mine = 雷
opened_one = 翻开了{ $cell }：{ $shows }。
cell_shows = { $cell }是{ $shows }
opened_few = 翻开了{ $count }格：{ $each }。
opened_many = 翻开了{ $count }格，位于第{ $top }至{ $bottom }行、第{ $left }至{ $right }列。
undone = 已撤销上一步。
flag_the_rest = 安全格已全部翻开。给最后{ $mines }颗雷插旗即可获胜。

game_is_over = 本局已结束。
unmoved_off_board = { $cell }在盘面之外。
unmoved_no_chording = 双击已关闭。
unmoved_nothing_left = { $cell }周围已没有可翻开的格子。
unmoved_flags = { $cell }的{ $number }周围有{ $flags }面旗。
unmoved_not_open = { $cell }还没翻开，只有数字才能双击。
unmoved_flagged = { $cell }插着旗：先拔旗才能翻开。
unmoved_open = { $cell }已经翻开了。
no_undo_after_win = 获胜后不能撤销。
nothing_to_undo = 没有可撤销的操作。

thinking = 思考中...
no_hint = 这个局面没有提示。
page_of_proof = { $page }/{ $pages }：{ $text }
odds_switched = { $on ->
    [yes] 概率已开启。
   *[no] 概率已关闭。
  }
odds_estimated = 这些概率是估计值：局面太大，无法精确计算。
other_odds = { $estimated ->
    [yes] 其他格 ~{ $percent }%
   *[no] 其他格 { $percent }%
  }
xray_switched = { $on ->
    [yes] 透视已开启。
   *[no] 透视已关闭。
  }
xray_question = 透视会显示所有的雷，本局将不计纪录。
xray_answer = 显示雷
xray_later = 翻开首格、布好雷之后，透视才会显示雷。
bot_thinking = 机器人正在思考。
bot_stopped = 机器人已停止。
proof_later = 失败后才有证明。在那之前，可以看提示。
retry_later = 本局结束后才能重玩。
replay_later = 本局结束后才有录像。

result_best_time = 你赢了，用时{ $time }，刷新了个人纪录！
result_won = { $who ->
   *[you] 你赢了，用时{ $time }。
    [helped] 你在机器人代打下赢了，用时{ $time }。
    [bot] 机器人赢了，用时{ $time }。
    [named] { $name }赢了，用时{ $time }。
    [unnamed] 玩家赢了，用时{ $time }。
  }
result_lost = { $who ->
   *[you] 你输了。
    [helped] 你在机器人代打下输了。
    [bot] 机器人输了。
    [named] { $name }输了。
    [unnamed] 玩家输了。
  }
result_stopped = { $who ->
   *[you] 你在{ $time }后中止了对局。
    [named] { $name }在{ $time }后中止了对局。
    [unnamed] 玩家在{ $time }后中止了对局。
  }
figure_in_full = { $value }（{ $detail }）
nothing_to_prove = 本局不是因踩雷结束的，没有需要证明的内容。
retry_from_mistake = 同一盘面，从失误之前重玩。
retry_from_start = 同一盘面，从翻开首格处重玩。

next_open = 下一步：翻开{ $cell }。
next_flag = 下一步：在{ $cell }插旗。
next_chord = 下一步：双击{ $cell }。
next_undo = 下一步：撤销。
no_bot_in_replay = 机器人只能玩对局，不能玩录像。重玩这个盘面，它就可以接手。
replay_kept = 这段录像已存入你的历史。

tile_hidden = 未开
tile_flagged = 已插旗
tile_question = 问号
tile_blank = 空白
tile_mine = 雷
tile_exploded = 踩中的雷
tile_wrong_flag = 插错的旗
tile_xray = 透视为{ $under }
tile_proved_safe = { $flagged ->
    [yes] 插错了，已证明安全
   *[no] 已证明安全
  }
tile_proved_mine = 已证明是雷
tile_odds = { $estimated ->
    [yes] 是雷的概率约{ $percent }%
   *[no] 是雷的概率{ $percent }%
  }
tile_supposed_mine = 假设是雷
tile_supposed_safe = 假设安全
tile_clue = 线索
tile_guess = 猜雷
tile_shared = 线索的共有格

open_or_chord = 翻开或双击
flag = 插旗
new_game = 新局
pause = 暂停
resume = 继续
undo = 撤销
hint = 提示
odds = 概率
xray = 透视
watch_bot = 看机器人玩
stop_bot = 停止机器人
show_why = 看原因
retry = 重玩
replay = 录像
back = 返回
close = 关闭
cancel = 取消
quit = 退出
zoom_in = 放大
zoom_out = 缩小
usual_size = 默认大小
why = 原因
show_move = { $short ->
    [yes] 走法
   *[no] 显示走法
  }
play_hint = 照做
next_step = { $short ->
    [yes] 继续
   *[no] 下一步
  }
from_the_top = { $short ->
    [yes] 重看
   *[no] 从头再看
  }
play_replay = 播放
go_to_guess = 下次猜雷
try_this_board = 试玩此盘面
keep_replay = 收录

new_here = 新手？
practise_this = 练习失误
nothing_to_practise = 这里没有可练习的失误。
