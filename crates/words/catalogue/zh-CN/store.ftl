unreadable_damaged = 保存的对局已损坏
unreadable_newer = { $form ->
    [code] 对局码来自更新版本的 Surefoot
    [export] 导出文件来自更新版本的 Surefoot
   *[game] 保存的对局来自更新版本的 Surefoot
  }
unreadable_mistyped = 对局码有误或不完整
unreadable_symbol = 对局码中含有不该出现的字符“{ $symbol }”
unreadable_not_kept = 这一局很快就重开了，所以只保留了统计数据
unreadable_json = 第{ $column }列处不是有效的 JSON
unreadable_not_exported = 这不是 Surefoot 导出的对局
unreadable_in_set = 合集中的第{ $game }局：{ $cause }
unreadable_line = 第{ $line }行：{ $cause }

store_sentence = { $clause }。
store_file_and_clause = { $file }：{ $clause }

store_no_such_game = 历史中没有这一局
browser_store_newer = 保存的对局来自更新的版本，未作改动
browser_store_full = 存储空间已满
browser_store_denied = 浏览器不允许存储
browser_store_silent = 浏览器的存储没有响应

store_not_saving = 对局目前无法保存：{ $cause }。
browser_store_set_aside = 保存的对局已损坏，已另存到本浏览器的 IndexedDB 中，名为“{ $aside }”。
browser_game_set_aside = 有一场保存的对局已损坏，已另存到本浏览器 IndexedDB 的“{ $aside }”中。
browser_store_erased = 浏览器发现存储已损坏，清除了保存的对局。如果有备份，请导入。
store_recovered = { $games ->
    [0] 未能从中读出任何对局。
   *[other] 已从中恢复{ $games }局。
  }
store_lost = 至少有{ $games }局无法读取。
worker_stopped_because = 求解器已停止：{ $cause }。
browser_part_missing = 应用有一部分未能加载
browser_new_version = 有新版本，请刷新页面

file_empty = 文件是空的

import_added = 导入了{ $games }局
import_updated = 更新了{ $games }局
import_known = 有{ $games }局原本就在
import_skipped = 跳过了{ $files }个文件
import_clauses = { $first }；{ $second }
import_skipped_file = { $file }：{ $cause }。
import_more_files = 另有{ $files }个文件未在此列出。
import_nothing = 没有导入任何内容：{ $cause }。
import_no_games = 所有文件中都没有对局
export_done = 已将{ $games }局写入 { $file }。
export_shows_mines = 导出文件含有{ $games }场未完成对局的雷位；相应对局仍可获胜，但不能再创纪录。
export_nothing = 没有导出任何内容：{ $cause }。
code_written = 对局码已写入 { $file }。
replay_written = 录像已写入 { $file }。
code_not_copied = 对局码未能复制：请选中后手动复制。
game_not_opened = 无法打开这一局：{ $cause }。
games_not_read = 无法读取保存的对局：{ $cause }。
file_has_other_learning = { $file } 含有存档中没有的课程进度
import_learning = 课程进度也已合并。
