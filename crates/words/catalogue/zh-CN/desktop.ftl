store_no_folder = 没有数据文件夹；请用 SUREFOOT_HOME 指定一个
store_newer = 存档 { $store } 来自更新版本的 Surefoot，未作改动
store_damaged = 存档 { $store } 已损坏
store_not_rescued = 存档 { $store } 已损坏，在能够抢救之前将保持原样：{ $cause }
store_unusable = 存档 { $store } 无法使用：{ $cause }
store_disk_full = 磁盘已满
store_disk_failing = 磁盘已满或有故障
store_read_only = 它是只读的
store_cannot_open = 无法打开
store_locked = 它被另一个程序锁定

store_set_aside = 存档已损坏，已另存为 { $aside }。
store_copied_for_pipe = 没有未完成的管道对局，所以这是玩家对局的副本；原对局仍可获胜，但不能再创纪录。
worker_unavailable = 提示和无猜盘面不可用：{ $cause }。
worker_stopped = 求解器已停止。

file_missing = 没有这个文件
file_is_folder = 这是文件夹，不是文件
file_unreadable = 无法读取文件：{ $cause }
file_not_plain = 它不是普通文件
file_is_store = 它就是存档本身
file_store_without_games = 无法从中读出任何对局
file_no_room_to_import = 无法把对局存入临时文件：{ $cause }
file_cannot_open = 无法打开 { $file }：{ $cause }
file_cannot_use = 无法使用 { $file }：{ $cause }
file_cannot_import = 无法导入 { $file }：{ $cause }
file_cannot_write = 无法写入 { $file }：{ $cause }
file_is_not_export = { $file } 未作改动，因为它不是 Surefoot 的导出文件
file_is_not_replay = { $file } 未作改动，因为它不是 Surefoot 写出的录像
file_is_not_table = { $file } 未作改动，因为它不是 Surefoot 写出的表格
file_has_more_rows = { $file } 未作改动，因为它列出的对局比存档中的多
file_is_not_code = { $file } 未作改动，因为它不是对局码
file_has_unreadable_game = { $file } 未作改动，因为它可能含有存档中没有的对局（{ $cause }）
file_has_other_games = { $file } 未作改动，因为其中有{ $games }局是存档中没有的
file_choose_another = { $clause }。请换一个文件名。

import_progress = 正在导入：已读取{ $done }个文件，共{ $total }个。
