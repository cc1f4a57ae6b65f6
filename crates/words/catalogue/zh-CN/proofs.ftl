# A measure word always follows, so two is 两.
spelt = { $n ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
   *[other] { $n }
}
number_at = { $cell }的{ $count }
number_of_two = { $side ->
   *[any] 数字{ $count }
    [left] 左边的{ $count }
    [right] 右边的{ $count }
    [upper] 上面的{ $count }
    [lower] 下面的{ $count }
}
numbers_at = { $cells }的数字
numbers_near = { $cell }附近的{ spelt }个数字
cells_of_row = 第{ $line }行第{ $places }列
cells_of_column = { $n ->
    [1] 第{ $places }行第{ $line }列
   *[other] 第{ $places }行的第{ $line }列
}
cells_from_to = { $from }至{ $to }
cells_then = { $first }、{ $second }
cells_beyond_cut = 截断处以外的{ spelt }格
cells_unnamed = 某{ spelt }格

found_mines = { $n ->
    [1] { $cells }是雷
   *[other] { $cells }都是雷
}
found_safe = { $n ->
    [1] { $cells }是安全的
   *[other] { $cells }都是安全的
}
found_both = { $mines }，而{ $safe }
supposed = { $mine ->
   *[yes] { $cells }是雷
    [no] { $cells }是安全的
}
ending = { $sentence }：{ $cells }。
ending_unnamed = { $sentence }。

proof_on_cut = 盘面在截断处以外可能还有延伸，所以那里的数字还挨着没显示出来的格子。这些格子算作未开格。
proof_rests_on_total = 只有总雷数是通常的{ $total }颗时，这个结论才成立。

proof_satisfied = { $count ->
    [0] { $cell }的0周围没有雷，所以它周围
    [1] { $number }周围已有一颗雷，所以它周围其余
    [2] { $number }周围已有两颗雷，所以它周围其余
   *[other] { $number }周围已有{ $count_spelt }颗雷，所以它周围其余
}{ $n ->
    [1] 的那个未开格是安全的
   *[other] 的未开格都是安全的
}
proof_only_cells = { $n ->
    [1] { $number }只挨着一个未开格，所以这一格是雷
   *[other] { $number }只挨着{ spelt }个未开格，所以它们都是雷
}
proof_only_cells_left = { $n ->
    [1] { $number }还差一颗雷，周围又只剩一个未开格，所以这一格是雷
   *[other] { $number }还差{ spelt }颗雷，周围又只剩{ spelt }个未开格，所以它们都是雷
}
proof_safe_aside = { $n ->
    [1] 除去安全格，{ $number }周围只剩一个未开格，所以这一格是雷
   *[other] 除去安全格，{ $number }周围只剩{ spelt }个未开格，所以它们都是雷
}
proof_many_numbers = 有{ $cited_spelt }个数字要用上周围所有的未开格才够雷数，所以{ $n ->
    [1] 这一格是雷
   *[other] 这{ spelt }格都是雷
}

pair_needs = { $number }{ $more ->
   *[no] 需要
    [yes] 还差
}{ spelt }颗雷
proof_pair_needs = 算上已知的雷，{ $needs }，{ $other_needs }。
proof_pair_mines = { $number }{ $more ->
   *[no] 需要
    [yes] 还差
}{ $need_spelt }颗雷，所以它{ $n ->
    [1] 唯一的独有格是雷
   *[other] 的{ spelt }个独有格都是雷
}
proof_pair_touches = { $form ->
   *[plain] {""}
    [named] { $pattern }定式：
    [reduced] 这就化成了{ $pattern }定式：
}{ $second }周围的{ spelt }颗雷无论在哪里，都挨着{ $first }。
proof_pair_touches_last = { $form ->
   *[plain] {""}
    [reduced] 这就化成了{ $pattern }定式：
}{ $second }还差的{ spelt }颗雷无论在哪里，都挨着{ $first }。
proof_pair_allows = { $form ->
   *[plain] {""}
    [named] { $pattern }定式：
    [reduced] 这就化成了{ $pattern }定式：
}由{ $first }可知，它与{ $second }的共有格中最多只有{ $mines }。
proof_pair_rest = { $n ->
    [1] { $second }还差的最后一颗雷在共有格中。
   *[other] { $second }还差的其余几颗雷都在共有格中。
}
proof_pair_safe = { $n ->
    [1] 这样{ $first }的雷就够了，所以它的独有格是安全的
   *[other] 这样{ $first }的雷就够了，所以它的独有格都是安全的
}

mines_needed = { $more ->
   *[no] { spelt }颗雷
    [yes] { spelt }颗未知的雷
}
proof_needs = { $number }周围有{ $mines }。
proof_share = { $at_most ->
   *[yes] 由{ $other }可知，它与{ $number }的共有格中最多只有{ $mines }。
    [no] 由{ $other }可知，它与{ $number }的共有格中至少有{ $mines }。
}
proof_unshared_mines = { $n ->
    [1] 这样{ $number }还差一颗雷，所以它的独有格是雷
   *[other] 这样{ $number }还差{ spelt }颗雷，所以它的独有格都是雷
}
proof_unshared_safe = { $n ->
    [1] 加起来，{ $number }的雷就够了，所以它的独有格是安全的
   *[other] 加起来，{ $number }的雷就够了，所以它的独有格都是安全的
}
numbers_in_line = 这一排数字
proof_wall = { $more ->
   *[no] { $cited ->
       *[3] { $numbers }构成1-2-1定式：雷总是正对着每个1，
        [4] { $numbers }构成1-2-2-1定式：雷总是正对着每个2，
    }
    [yes] { $cited ->
       *[3] 减去已知的雷，{ $numbers }构成1-2-1定式：雷总是正对着两端的数字，
        [4] 减去已知的雷，{ $numbers }构成1-2-2-1定式：雷总是正对着中间两个数字，
    }
}其余格子都是安全的。
proof_cases = 逐一尝试{ $numbers }周围的每种布雷方式。在所有符合的情况下，{ $found }。

proof_suppose = 假设{ $supposed }。
proof_then_satisfied = { $n ->
    [1] 那么{ $numbers }的雷就够了，于是{ $safe }安全。
   *[other] 那么{ $numbers }就凑齐了{ spelt }颗雷，于是{ $safe }安全。
}
proof_then_all_mines = 那么{ $numbers }就得用上周围剩下的所有格子，于是{ $mines }是雷。
proof_then_pair_safe = { $pattern ->
    [none] 那么把{ $numbers }结合起来看，可得{ $safe }安全。
   *[named] 那么{ $numbers }就构成{ $pattern }定式，于是{ $safe }安全。
}
proof_then_pair_mines = { $pattern ->
    [none] 那么把{ $numbers }结合起来看，可得{ $mines }是雷。
   *[named] 那么{ $numbers }就构成{ $pattern }定式，于是{ $mines }是雷。
}
proof_then_pair_both = { $pattern ->
    [none] 那么把{ $numbers }结合起来看，可得{ $mines }是雷，而{ $safe }安全。
   *[named] 那么{ $numbers }就构成{ $pattern }定式，于是{ $mines }是雷，而{ $safe }安全。
}
proof_would_exceed = 可这样一来，{ $number }就会挨着{ spelt }颗雷。
proof_would_lack = { $n ->
    [0] 可这样一来，{ $number }周围就没有地方放雷了。
   *[other] 可这样一来，{ $number }周围就只放得下{ spelt }颗雷。
}
proof_would_clash = 可这样一来，要满足{ $second }，{ $first }周围的雷就必然过多。
proof_refuted = 这不可能，所以{ $found }。

proof_count = { $total ->
    [0] 总雷数为0。
   *[other] { $known ->
        [0] 数一数雷：总雷数为{ $total }。
       *[other] { $n ->
            [0] 数一数雷：总雷数为{ $total }，已经全部找到。
           *[other] 数一数雷：总雷数为{ $total }，已知{ $known }颗，所以还剩{ spelt }颗。
        }
    }
}
proof_need_all = { $cited ->
    [1] { $numbers }
   *[other] { $numbers }合起来
}{ $n ->
    [1] 要用掉这一颗。
   *[other] 要把这{ spelt }颗全部用掉。
}
proof_take_only = { $n ->
    [0] { $numbers }周围一颗也放不下。
   *[other] { $numbers }周围最多只放得下{ spelt }颗。
}
proof_rest_safe = { $cited ->
    [0] { $any_mine ->
       *[yes] 所以其余的未开格都是安全的
        [no] 所以全部未开格都是安全的
    }
    [1] 所以不挨着它的未开格都是安全的
   *[other] 所以不挨着这些数字的未开格都是安全的
}
proof_rest_mines = { $cited ->
    [0] { $n ->
        [1] 只剩一个未开格，所以它是雷
       *[other] 只剩{ spelt }个未开格，所以它们都是雷
    }
    [1] 剩下的{ spelt }颗雷只能在不挨着它的那{ spelt }个未开格里
   *[other] 剩下的{ spelt }颗雷只能在不挨着这些数字的那{ spelt }个未开格里
}
proof_too_many = 如果{ $supposed }，要满足{ $numbers }就至少需要{ spelt }颗雷，可雷没有这么多。
proof_too_few = { $n ->
    [0] 如果{ $supposed }，受{ $numbers }限制，盘面上就没有地方放雷了。
   *[other] 如果{ $supposed }，受{ $numbers }限制，盘面上就只放得下{ spelt }颗雷。
}
proof_missed = 如果{ $supposed }，无论怎样满足{ $numbers }，雷数都不会正好是这么多。
proof_so = 所以{ $found }。

proof_summary = { $total ->
    [yes] { $cited ->
        [0] 由总雷数可知，{ $found }。
       *[other] 由总雷数和{ $numbers }可知，{ $found }。
    }
   *[no] { $pattern ->
        [none] 综合{ $numbers }可知，{ $found }。
       *[named] { $pattern }定式：由{ $numbers }可知，{ $found }。
    }
}
proof_too_long = 在所有符合的布局中，{ $found }，但证明太长，无法显示。
