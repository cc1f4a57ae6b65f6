setting_skin = 皮肤
option_skin = { $skin ->
   *[surefoot] Surefoot
    [classic] 经典
    [contrast] 高对比度
  }
speed_entry = 竞速...
speed_title = 竞速
setting_panel = 显示数据面板
setting_tight = 窗口紧贴盘面
tight_use = 紧贴盘面的窗口没有菜单栏：请按 Esc，或右键点击笑脸。
setting_middle_restarts = 中键总是开新局
setting_sound = 音效
panel_choice = 面板中的数据
panel_secrets = 会泄露未开格信息的数据，要到本局结束后才显示。

keys_entry = 按键...
setting_letter_keys = 字母和数字用作快捷键
keys_use = 为每项操作输入你想用的键。留空则不设按键。
keys_reset = 恢复默认按键
help_replay_speed = 录像减速、加速
help_middle_button = 中键（本局结束后）
help_at_pointer = 不显示光标时，翻开键和插旗键作用于鼠标所指的格子。

board_ranked = 8x8
board_ranked_detail = 10雷，与排行榜一致
custom_bbbv = 3BV（选填）
bbbv_refused = 请先写 3BV 的下限，再写上限，如 100-120。
bbbv_dealing = 正在寻找 3BV 在此范围内的盘面...
bbbv_not_found = 没有找到 3BV 在{ $least }至{ $most }之间的盘面：试了{ $tried }个，最低为{ $lowest }，最高为{ $highest }。
title_bbbv = { $board }，3BV { $least }-{ $most }

result_best_flagless = 你赢了，用时{ $time }，刷新了个人盲扫纪录！
records_times = 成绩
records_all = 全部
records_flagless = 盲扫（NF）
records_by_bbbv = 按 3BV
records_no_flagless = 还没有盲扫胜局。
history_choose = 排序与筛选
history_order = 排序
history_newest = 最新
history_next = 下页
history_previous = 上页
history_none_chosen = 没有符合条件的对局。
column_verdict = 评判
column_player = 玩家

replay_slower = 减速
replay_faster = 加速
replay_speed = 以{ $speed }倍速播放。
save_replay_entry = 保存录像...
save_replay_short = 保存
save_replay_title = 保存录像
save_replay_use = 其他扫雷程序和网站都能读取这两种格式。EVF 更小、更新；RAWVF 是纯文本。
save_replay_later = 对局结束后才能保存录像。
save_evf = 存为 EVF...
save_rawvf = 存为 RAWVF...
