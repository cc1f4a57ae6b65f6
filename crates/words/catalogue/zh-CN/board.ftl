analyse = 分析...
analyse_title = 分析局面
analyse_about = { $device ->
    [touch] 在哪款扫雷里卡住了？选择或粘贴一张截图即可。截图不会离开本设备。
    [mouse] 在哪款扫雷里卡住了？粘贴一张截图，或把它拖到这里。截图不会离开本设备。
   *[keys] 在哪款扫雷里卡住了？打开一张截图，或粘贴文本形式的局面。
  }
analyse_file = 图片或文件...
analyse_shown = 当前局面
analyse_costs = 本局将记为有辅助
analyse_empty = 空白盘面
analyse_last = 上次的盘面

analysis_title = { $suggested ->
    [yes] 分析：{ $rows }x{ $columns }，通常{ $mines }雷
   *[no] 分析：{ $rows }x{ $columns }，{ $mines }雷
  }
analysis_title_no_total = 分析：{ $rows }x{ $columns }，总雷数未知
analysis_hidden = 未开
analysis_best = 最佳一步
analysis_position = 盘面
analysis_play = { $short ->
    [yes] 开玩
   *[no] 从这里开玩
  }
analysis_set = { $cell }：{ $shows }。
analysis_pick_hidden = 这一格已经翻开。请选一个未开格来查看原因。
analysis_doubt = { $doubts ->
    [1] 图片中{ $cell }看不清，识别为“{ $shows }”。请确认，或修改这一格。
   *[other] 图片中有{ $doubts }格看不清。{ $cell }识别为“{ $shows }”。请确认，或修改这一格。
  }
analysis_doubts_left = 有{ $doubts }格看不清，未计入。
analysis_how = { $device ->
    [touch] 在下方选一个数字或旗，再点按对应的格子。然后选“原因”来询问某一格。
    [mouse] 按阅读顺序输入盘面：0至8、F，未开格用英文句点。也可以在上方选一项，再点击格子。
   *[keys] 按阅读顺序输入盘面：0至8、F，未开格用英文句点。按退格键回退，按空格键查看原因。
  }
analysis_cut = 盘面的{ $edges }被截断了。
analysis_edge = { $edge ->
   *[top] 上边
    [bottom] 下边
    [left] 左边
    [right] 右边
  }
analysis_confirm = 确认
analysis_no_layout = 没有找到符合此盘面的布局：可能是盘面太大，或需要截断处以外的格子。
analysis_played = 雷的位置是从符合条件的布局中随机抽取的。
analysis_no_game = 这是局面，不是对局。可以在分析界面的“盘面”页复制它。

position_title = 盘面
position_total_about = { $cut ->
    [yes] 有一边被截断时，不使用总雷数。
   *[no] { $flags ->
        [0] “雷数”指总雷数。留空则取该尺寸通常的雷数；填 ? 表示不限。
       *[other] “雷数”指总雷数：游戏计数器上的数，加上已插的{ $flags }面旗。留空则取该尺寸通常的雷数；填 ? 表示不限。
      }
  }
position_bad_total = 雷数必须是0至{ $most }的整数或问号，也可以留空。
position_cut_top = 上边被截断
position_cut_bottom = 下边被截断
position_cut_left = 左边被截断
position_cut_right = 右边被截断
position_apply = 应用
position_clear = 清空格子
position_copy = 复制为文本
position_another = 其他局面...
position_copied = { $link ->
    [yes] 链接已发送到剪贴板。
   *[no] 局面已发送到剪贴板。
  }

tile_doubtful = 图片中看不清
picture_reading = 正在识别图片...
picture_excerpt = 图片中的这一格及其周围
picture_no_board = 图片中没有找到扫雷盘面。
picture_too_large = 图片太大：上限为{ $megapixels }百万像素。
picture_damaged = 图片已损坏或不完整。
picture_format = 该文件不是 PNG、JPEG、WebP 或 BMP 图片。
