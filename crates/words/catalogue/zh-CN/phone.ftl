ruler_row = { $short ->
    [yes] 行{ $number }
   *[no] 第{ $number }行
  }
ruler_column = { $short ->
    [yes] 列{ $number }
   *[no] 第{ $number }列
  }
odds_on_tile = { $estimated ->
    [yes] ~
   *[no] {""}
  }{ $percent }{ $short ->
    [yes] {""}
   *[no] %
  }
switch_open = 翻开
switch_flag = 插旗

share_link = 分享链接
not_installable = 这个地址用的是普通 HTTP，所以无法从这里安装游戏来离线玩。安装需要 HTTPS 或 localhost：`surefoot phone --export` 可以导出一份副本供你自行托管。
browser_not_pasted = 剪贴板是空的，或浏览器不允许本页读取。请改为打开图片或文件。
browser_picture_not_read = 无法读取图片：{ $cause }。
label_not_loaded = 应用有一部分未能加载。请检查网络连接后重试。
label_stopped = Surefoot 已停止运行。刷新页面即可从上次保存处继续。

backup_reminder = 7天不访问，Safari 就会清除对局。去保留...
backup_title = 保留你的对局
backup_why = 如果你七天没有访问某个网站，Safari 就会清除它的对局和战绩。
backup_now = 立即备份
backup_how = { $mac ->
    [yes] 要永久保留，请选择“文件”，再选“添加到程序坞”。该应用有独立的存储空间，所以请在那里导入备份。
   *[no] 要永久保留，请点按“共享”，再选“添加到主屏幕”。该应用有独立的存储空间，所以请在那里导入备份。链接不会在该应用中打开：请把链接粘贴到“打开对局”。
  }
backup_bring = 以前在 Safari 里玩过？导入备份...
backup_apart = { $links ->
    [yes] 链接只会在 Safari 中打开，不会在本应用中打开。请复制链接，粘贴到上方。
   *[no] 本应用和 Safari 的对局是分开保存的。要把对局搬过来，请在 Safari 中导出，再导入该文件。
  }

open_cell = 翻开{ $cell }
flag_cell = 在{ $cell }插旗
face_smile = 微笑
face_wink = 眨眼
face_sad = 难过
face_happy = 开心
timeline_previous = 上一步
timeline_next = 下一步
timeline_step = 第{ $step }步，共{ $steps }步
label_mines_left = 剩余雷数：
label_seconds = 秒数：
label_board = 盘面
label_board_actions = 盘面操作
label_board_use = 激活格子会翻开它或给它插旗，取决于“翻开/插旗”开关。
label_scroll_up = 向上滚动
label_scroll_down = 向下滚动
label_scroll_left = 向左滚动
label_scroll_right = 向右滚动
label_switch = 点按的作用
label_dealing = 正在生成盘面
label_figures = 数据
label_timeline = 录像
label_qr_code = 二维码
