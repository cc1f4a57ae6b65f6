spelt = { $n }
number_at = { $cell }の「{ $count }」
number_of_two = { $side ->
   *[any] 「{ $count }」
    [left] 左の「{ $count }」
    [right] 右の「{ $count }」
    [upper] 上の「{ $count }」
    [lower] 下の「{ $count }」
}
numbers_at = { $cells }の数字
numbers_near = { $cell }付近の数字{ $n }個
cells_of_row = { $n ->
    [1] { $line }行{ $places }列
   *[other] { $line }行の{ $places }列
}
cells_of_column = { $n ->
    [1] { $places }行{ $line }列
   *[other] { $places }行の{ $line }列
}
cells_from_to = { $from }～{ $to }
cells_then = { $first }と{ $second }
cells_beyond_cut = 端の先の{ $n }マス
cells_unnamed = { $n }個のマス

found_mines = { $cells }は地雷
found_safe = { $cells }は安全
found_both = { $mines }で、{ $safe }
supposed = { $mine ->
   *[yes] { $cells }が地雷
    [no] { $cells }が安全
}
ending = { $sentence }（{ $cells }）。
ending_unnamed = { $sentence }。

proof_on_cut = 切れた端の先にも盤面が続くかもしれないので、端の数字は見えないマスにも接します。それらは閉じたマスとして扱います。
proof_rests_on_total = これは、地雷の総数が通常の{ $total }個の場合にだけ成り立ちます。

proof_satisfied = { $count ->
    [0] { $cell }の「0」は地雷に接していないので、周りのマスは安全です
   *[other] { $number }はすでに地雷{ $count_spelt }個に接しているので、周りのほかのマスは安全です
}
proof_only_cells = { $n ->
    [1] { $number }に接する閉じたマスは1個だけなので、そのマスは地雷です
    [2] { $number }に接する閉じたマスは2個だけなので、どちらも地雷です
   *[other] { $number }に接する閉じたマスは{ $n }個だけなので、すべて地雷です
}
proof_only_cells_left = { $n ->
    [1] { $number }には地雷があと1個必要で、残る閉じたマスも1個だけなので、そのマスは地雷です
    [2] { $number }には地雷があと2個必要で、残る閉じたマスも2個だけなので、どちらも地雷です
   *[other] { $number }には地雷があと{ $n }個必要で、残る閉じたマスも{ $n }個だけなので、すべて地雷です
}
proof_safe_aside = { $n ->
    [1] 安全なマスを除くと、{ $number }に残る閉じたマスは1個だけなので、そのマスは地雷です
    [2] 安全なマスを除くと、{ $number }に残る閉じたマスは2個だけなので、どちらも地雷です
   *[other] 安全なマスを除くと、{ $number }に残る閉じたマスは{ $n }個だけなので、すべて地雷です
}
proof_many_numbers = { $cited_spelt }個の数字が、接する閉じたマスすべてに地雷を必要とするので、その{ $n }マスは地雷です

pair_needs = { $number }には{ $more ->
   *[no] {""}
    [yes] あと
}{ $n }個
proof_pair_needs = 判明済みの地雷を差し引くと、{ $needs }、{ $other_needs }の地雷が必要です。
proof_pair_mines = { $number }には地雷が{ $more ->
   *[no] {""}
    [yes] あと
}{ $need_spelt }個必要なので、共有していない{ $n }マスは地雷です
proof_pair_touches = { $form ->
   *[plain] {""}
    [named] { $pattern }の定石です。
    [reduced] つまり{ $pattern }の定石です。
}{ $second }の地雷{ $n }個は、どこにあっても{ $first }にも接します。
proof_pair_touches_last = { $form ->
   *[plain] {""}
    [reduced] つまり{ $pattern }の定石です。
}{ $second }の残りの地雷{ $n }個は、どこにあっても{ $first }にも接します。
proof_pair_allows = { $form ->
   *[plain] {""}
    [named] { $pattern }の定石です。
    [reduced] つまり{ $pattern }の定石です。
}{ $first }があるため、{ $second }との共有マスに入る地雷は多くても{ $mines }です。
proof_pair_rest = { $second }の残りの地雷は共有マスにあります。
proof_pair_safe = これで{ $first }の地雷はそろうので、共有していないマスは安全です

mines_needed = { $more ->
   *[no] { $n }個
    [yes] あと{ $n }個
}
proof_needs = { $number }には地雷が{ $mines }必要です。
proof_share = { $at_most ->
   *[yes] { $other }があるため、{ $number }との共有マスに入る地雷は多くても{ $mines }です。
    [no] { $other }を満たすには、{ $number }との共有マスに地雷が少なくとも{ $mines }必要です。
}
proof_unshared_mines = それでも{ $number }には地雷が{ $n }個足りないので、共有していないマスは地雷です
proof_unshared_safe = 合わせると{ $number }の地雷はそろうので、共有していないマスは安全です
numbers_in_line = その並びの数字
proof_wall = { $more ->
   *[no] { $cited ->
       *[3] { $numbers }は1-2-1の定石です。地雷は必ず「1」の正面にあり、
        [4] { $numbers }は1-2-2-1の定石です。地雷は必ず「2」の正面にあり、
    }
    [yes] { $cited ->
       *[3] 判明済みの地雷を引くと、{ $numbers }は1-2-1の定石です。地雷は必ず両端の2つの正面にあり、
        [4] 判明済みの地雷を引くと、{ $numbers }は1-2-2-1の定石です。地雷は必ず内側の2つの正面にあり、
    }
}残りは安全です。
proof_cases = { $numbers }の周りで地雷の置き方をすべて試すと、数字に合うどの配置でも{ $found }です。

proof_suppose = { $supposed }だと仮定します。
proof_then_satisfied = すると{ $numbers }の地雷{ $n }個がそろい、{ $safe }は安全になります。
proof_then_all_mines = すると{ $numbers }は残るマスすべてに地雷が必要で、{ $mines }は地雷になります。
proof_then_pair_safe = { $pattern ->
    [none] すると{ $numbers }の組み合わせから、{ $safe }は安全になります。
   *[named] すると{ $numbers }は{ $pattern }の形で、{ $safe }は安全になります。
}
proof_then_pair_mines = { $pattern ->
    [none] すると{ $numbers }の組み合わせから、{ $mines }は地雷になります。
   *[named] すると{ $numbers }は{ $pattern }の形で、{ $mines }は地雷になります。
}
proof_then_pair_both = { $pattern ->
    [none] すると{ $numbers }の組み合わせから、{ $mines }は地雷に、{ $safe }は安全になります。
   *[named] すると{ $numbers }は{ $pattern }の形で、{ $mines }は地雷に、{ $safe }は安全になります。
}
proof_would_exceed = しかしそれでは、{ $number }が地雷{ $n }個に接してしまいます。
proof_would_lack = { $n ->
    [0] しかしそれでは、{ $number }の周りに地雷を置く場所がありません。
   *[other] しかしそれでは、{ $number }の周りに地雷を{ $n }個しか置けません。
}
proof_would_clash = しかしそれでは、{ $second }を満たすと必ず{ $first }の地雷が多くなりすぎます。
proof_refuted = これは矛盾するので、{ $found }です。

proof_count = { $total ->
    [0] 地雷の総数は0個です。
   *[other] { $known ->
        [0] 地雷を数えます。総数は{ $total }個です。
       *[other] { $n ->
            [0] 地雷を数えます。総数は{ $total }個で、すべて判明しています。
           *[other] 地雷を数えます。総数{ $total }個のうち{ $known }個が判明しているので、残りは{ $n }個です。
        }
    }
}
proof_need_all = { $cited ->
    [1] { $n ->
        [1] { $numbers }を満たすのに、その1個が必要です。
       *[other] { $numbers }を満たすのに、その{ $n }個すべてが必要です。
    }
   *[other] { $n ->
        [1] { $numbers }を満たすのに、全体でその1個が必要です。
       *[other] { $numbers }を満たすのに、全体でその{ $n }個すべてが必要です。
    }
}
proof_take_only = { $n ->
    [0] { $numbers }の周りには1個も入りません。
   *[other] { $numbers }の周りには、多くても{ $n }個しか入りません。
}
proof_rest_safe = { $cited ->
    [0] { $any_mine ->
       *[yes] したがって、ほかの閉じたマスはすべて安全です
        [no] したがって、閉じたマスはすべて安全です
    }
    [1] したがって、その数字に接していない閉じたマスはすべて安全です
   *[other] したがって、それらの数字に接していない閉じたマスはすべて安全です
}
proof_rest_mines = { $cited ->
    [0] { $n ->
        [1] 残る閉じたマスは1個だけなので、そのマスは地雷です
       *[other] 残る閉じたマスは{ $n }個だけなので、すべて地雷です
    }
    [1] 余る地雷{ $n }個は、その数字に接していない閉じたマス{ $n }個に入ります
   *[other] 余る地雷{ $n }個は、それらの数字に接していない閉じたマス{ $n }個に入ります
}
proof_too_many = { $supposed }だとすると、{ $numbers }を満たすのに地雷が少なくとも{ $n }個必要で、多すぎます。
proof_too_few = { $n ->
    [0] { $supposed }だとすると、{ $numbers }があるため、盤面に地雷を置く場所がなくなります。
   *[other] { $supposed }だとすると、{ $numbers }があるため、盤面に地雷を{ $n }個しか置けません。
}
proof_missed = { $supposed }だとすると、{ $numbers }をどう満たしても、ちょうどその個数にはなりません。
proof_so = したがって、{ $found }です。

proof_summary = { $total ->
    [yes] { $cited ->
        [0] 地雷の総数から、{ $found }だとわかります。
       *[other] 地雷の総数と{ $numbers }から、{ $found }だとわかります。
    }
   *[no] { $pattern ->
        [none] { $numbers }を合わせて考えると、{ $found }だとわかります。
       *[named] { $pattern }の定石です。{ $numbers }から、{ $found }だとわかります。
    }
}
proof_too_long = 条件に合うどの配置でも{ $found }ですが、証明は長すぎて表示できません。
