hint_goal = { $goal ->
    [start] 还没翻开任何格子，随便哪一格都行。
   *[safe] 可以找出一个安全格。
    [wrong_flag] 你有一面旗插错了。
    [mine] { $exact ->
       *[yes] 没有必定安全的格子，但可以找出一颗雷。
        [no] 没有找到安全格，但可以找出一颗雷。
    }
    [guess] { $exact ->
       *[yes] 没有必定安全的格子，只能猜了。
        [no] 局面太大，无法完全求解，也没有找到安全格，只能猜了。
    }
}
look_at = { $cited ->
    [1] 看看{ $numbers }。
   *[other] 把{ $numbers }结合起来看。
}
look_in_turn = 先看{ $first }，再看{ $second }。
look_at_total = { $cited ->
    [0] 数一数还剩几颗雷。
   *[other] 数一数还剩几颗雷，再看看{ $numbers }。
}
look_around = 看看{ $number }周围。
look_at_part = 看看盘面的{ $part ->
    [1] 左上部
    [2] 上部
    [3] 右上部
    [4] 左部
   *[5] 中部
    [6] 右部
    [7] 左下部
    [8] 下部
    [9] 右下部
}。
only_flags_missing = 安全格已全部翻开，只差插旗了。

hidden_are_mines = 未开格和雷的数量正好相等，所以每一格都是雷。
doubted_flags = 你在{ $cells }插的旗可能有错，暂且当作未开格。
doubted_flags_unnamed = 有些旗可能插错了，暂且当作未开格。
too_many_flags = { $number }周围有{ spelt }面旗，插多了。凭现有的数字还看不出错的是哪一面。

remove_flags = 拔掉{ $cells }的旗。
remove_flags_unnamed = { $number }周围不确定的旗，请先拔掉。
play_open = { $unflag ->
   *[no] 翻开{ $cells }。
    [yes] 拔掉{ $cells }的旗，再翻开它。
}
play_open_unnamed = 翻开这{ spelt }个安全格。
play_flag = 在{ $cells }插旗。
play_flag_unnamed = 给这{ spelt }颗雷插旗。
play_guess = 这是最佳猜法，是雷的概率为{ $risk }。

risk_estimated = { $risk }（估计值）
first_is_safe = 你翻开的首格绝不会是雷。
certainly_safe = 它必定安全。
cell_odds = { $others ->
    [no_safer] { $cell }是雷的概率为{ $risk }，没有更安全的格子了。
    [safe] { $cell }是雷的概率为{ $risk }，而另有一格必定安全。
    [alike] { $cell }是雷的概率为{ $risk }，和最低的差不多。
   *[safer] { $cell }是雷的概率为{ $risk }；全盘最低为{ $lowest }。
}
choice_merit = { $merit ->
    [corner] 角上的格子邻格最少，所以最容易开空。
    [near_corner] 从靠近角的地方开局，开出的空便于快速推进。
    [fifty_fifty] 这是其他任何走法都无法确定的二选一，所以最好现在就猜。
    [unavoidable] 其他任何走法都无法确定它，所以最好现在就冒这个险。
    [endgame] 算遍所有可能的后续，它的胜率最高：走法完美时为{ $win }。
    [look_ahead] 这样走，连续两步都不踩雷的概率最高。
   *[safest] 没有更安全的格子了。
}

even_odds = { $cell }有雷或无雷，都同样符合数字：这是二选一。
no_way_round = { $safe ->
    [0] 其他走法都避不开这个风险，所以现在就猜并不吃亏。
    [1] 另有一格是安全的，但无论它是什么数字，这个风险都避不开。先猜并不吃亏。
   *[other] 另有几格是安全的，但无论它们是什么数字，这个风险都避不开。先猜并不吃亏。
}
worth_the_risk = 最安全的格子不一定最好：算上后续，没有哪种猜法比这一种机会更大。
chord_trusts = 只要旁边有旗插错，双击就会踩雷，而{ $cell }的旗插对的概率为{ $risk }。

bot_starts = 首格绝不会是雷，从{ $cell }开局就不错。
bot_guesses = 猜{ $cell }，它是雷的概率为{ $risk }：{ $merit ->
    [corner] 这里最适合开局。
    [near_corner] 这里最适合开局。
    [fifty_fifty] 其他任何走法都无法确定它。
    [unavoidable] 其他任何走法都无法确定它。
    [endgame] 没有胜率更高的走法（{ $win }）。
    [look_ahead] 连续两步不踩雷的概率最高。
   *[safest] 没有更安全的格子了。
}

findings_certain = { $safe ->
    [0] 已没有可翻开的安全格。
   *[other] 有{ $safe }格安全{ $mines ->
        [0] 。
       *[other] ，{ $mines }格是雷。
    }
}
findings_guess = 没有必定安全的格子。最佳猜法：{ $cell }，风险{ $risk }。
basis_too_large = 局面太大，无法完全求解，所以概率是估计值。
basis_no_total = 总雷数未知，所以概率是估计值。
basis_suggested = { $cells ->
    [0] 概率按通常的总雷数{ $total }计算。
   *[other] 有{ $cells }格要按通常的总雷数{ $total }才能确定。
}
basis_misfit = 通常的总雷数{ $total }与局面不符，所以概率是估计值。
numbers_conflict = { $cited ->
    [1] 这个局面不可能出现：{ $numbers }周围的未开格太少。
   *[other] 这个局面不可能出现：{ $numbers }无法同时成立。
}
total_conflicts = { $fault ->
    [low] 这个局面不可能出现：总雷数为{ $total }，但数字至少需要{ $fewest }颗雷。
    [high] 这个局面不可能出现：总雷数为{ $total }，但最多只放得下{ $most }颗雷。
   *[missed] 这个局面不可能出现：符合数字的布局中，没有一种正好是{ $total }颗雷。
}
cell_is_doubtful = { $cell }未能准确识别。请先确认它的内容。
example_layout = { $mine ->
   *[yes] 这样布雷符合数字，其中{ $cell }有雷。
    [no] 这样布雷也符合，而{ $cell }没有雷。
}
