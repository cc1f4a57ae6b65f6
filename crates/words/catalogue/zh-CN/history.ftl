records_empty = 完成一局后，这里会显示你的成绩和统计。
records_games = 对局
records_standard = 标准
records_best = { $records ->
    [yes] 最佳成绩
   *[no] 最快胜局（不计纪录）
  }
records_progress = 进步
column_board = 盘面
column_result = 结果
column_time = 用时
column_when = 时间
column_date = 日期
column_notes = 备注

history_empty = 还没有对局。你玩过的对局会列在这里。
history_pick = { $starred ->
    [yes] 选一局来继续或复盘。* 表示不计纪录。
   *[no] 选一局来继续或复盘。
  }
history_older = 更早
history_newer = 更近
history_won = 获胜
history_lost = 失败
history_new = 新局
history_left = 中止
history_paused = 暂停
history_starred = { $result }*
history_loss_undone = 撤销过踩雷
history_mines_seen = 看过雷位
history_unsaved = 未保存
history_unsaved_games = 其中有{ $games }局还未能保存：离开前请先导出。
history_minutes = { $minutes }分钟
just_now = 刚刚
minutes_ago = { $minutes }分钟前
hours_ago = { $hours }小时前
days_ago = { $days }天前

hand_over_title = 转移对局：扫码或复制
code_costs_record = 对局码含有雷的位置。一旦显示，本局仍可获胜，但不能再创纪录。
show_code = 显示对局码
copy_code = 复制对局码
copy_link = 复制链接
save_code = 存为文件...
copied = { $link ->
    [yes] 链接已发送到剪贴板。
   *[no] 对局码已发送到剪贴板。
  }
qr_too_large = 盘面太大，二维码装不下：请复制对局码，或存为文件。
qr_leads_to = 扫码即可在手机版中继续，地址为 { $address }
qr_bare = 这个二维码只含对局码。要得到能打开手机版的链接，请运行 `surefoot phone --lan`，或在下方填写手机版地址。
code_use = 在任何 Surefoot 中，都可以把对局码填入“打开对局”，或写在 --board 之后。
