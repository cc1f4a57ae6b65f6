key_open = 翻开
key_step = 单步
key_new = 新局
key_more = 更多

board_paused = 已暂停
replay_step = 第{ $step }/{ $steps }步
cell_with_odds = { $estimated ->
    [yes] { $cell }：~{ $percent }%
   *[no] { $cell }：{ $percent }%
  }
legend_areas = { $first }、{ $second }：各自的独有格；{ $shared }：共有格
legend_supposed = { $mine } 和 { $safe } 只是假设
screen_too_small = 太小了：Surefoot 需要{ $columns }x{ $rows }。按 Q 退出。
suspended = Surefoot 已暂停。按回车键继续。

page_goes_on = 更多
qr_needs_room = 二维码需要{ $columns }x{ $rows }的终端：请放大终端，或改用文本或文件。

copy_done = 已复制到剪贴板。
copy_in_tmux = 已复制到 tmux 的粘贴缓冲区；如果终端允许，也已复制到剪贴板。
copy_asked = 已请求终端复制。如果粘贴不出内容，请按住 Shift 选中对局码，或把它存为文件。
