hint_goal = { $goal ->
    [start] まだ何も開いていないので、どのマスでもかまいません。
   *[safe] 安全なマスがあります。
    [wrong_flag] 間違った旗があります。
    [mine] { $exact ->
       *[yes] 確実に安全なマスはありませんが、地雷とわかるマスがあります。
        [no] 安全なマスは見つかりませんでしたが、地雷とわかるマスがあります。
    }
    [guess] { $exact ->
       *[yes] 確実に安全なマスがないので、推測するしかありません。
        [no] この局面は大きすぎて解ききれず、安全なマスも見つからないので、推測するしかありません。
    }
}
look_at = { $cited ->
    [1] { $numbers }に注目しましょう。
   *[other] { $numbers }を合わせて見てみましょう。
}
look_in_turn = まず{ $first }、次に{ $second }に注目しましょう。
look_at_total = { $cited ->
    [0] 残りの地雷を数えましょう。
   *[other] 残りの地雷を数えて、{ $numbers }に注目しましょう。
}
look_around = { $number }の周りに注目しましょう。
look_at_part = 盤面の{ $part ->
    [1] 左上
    [2] 上側
    [3] 右上
    [4] 左側
   *[5] 中央
    [6] 右側
    [7] 左下
    [8] 下側
    [9] 右下
}に注目しましょう。
only_flags_missing = 安全なマスはすべて開きました。あとは旗を立てるだけです。

hidden_are_mines = 閉じたマスと地雷の数が同じなので、すべて地雷です。
doubted_flags = { $cells }の旗は間違いかもしれないので、今は閉じたマスとして考えます。
doubted_flags_unnamed = 一部の旗は間違いかもしれないので、今は閉じたマスとして考えます。
too_many_flags = { $number }の周りに旗が{ $n }本あり、多すぎます。どれが間違いかは、数字からはまだわかりません。

remove_flags = { $cells }の旗を外しましょう。
remove_flags_unnamed = { $number }の周りの、確実でない旗を外しましょう。
play_open = { $unflag ->
   *[no] { $cells }を開きましょう。
    [yes] { $cells }の旗を外して開きましょう。
}
play_open_unnamed = 安全なマス{ $n }個を開きましょう。
play_flag = { $cells }に旗を立てましょう。
play_flag_unnamed = 地雷{ $n }個に旗を立てましょう。
play_guess = これが最善の推測で、地雷の確率は{ $risk }です。

risk_estimated = 推定{ $risk }
first_is_safe = 最初に開くマスが地雷になることはありません。
certainly_safe = 確実に安全です。
cell_odds = { $others ->
    [no_safer] { $cell }が地雷である確率は{ $risk }で、これより安全なマスはありません。
    [safe] { $cell }が地雷である確率は{ $risk }ですが、ほかに確実に安全なマスがあります。
    [alike] { $cell }が地雷である確率は{ $risk }で、盤面の最低値とほぼ同じです。
   *[safer] { $cell }が地雷である確率は{ $risk }で、盤面の最低値は{ $lowest }です。
}
choice_merit = { $merit ->
    [corner] 角は隣のマスが最も少ないので、空白地帯が最も開きやすい場所です。
    [near_corner] 角の近くから始めると、解き進めやすい空白地帯が開きます。
    [fifty_fifty] ほかのどの手でも決まらない二択なので、今開くのが最善です。
    [unavoidable] ほかのどの手でも決まらないので、今勝負するのが最善です。
    [endgame] あらゆる展開を考えると勝率が最も高く、最善を尽くせば{ $win }です。
    [look_ahead] この手と次の手の両方を切り抜ける確率が最も高いマスです。
   *[safest] これより安全なマスはありません。
}

even_odds = { $cell }が地雷でもそうでなくても、同じように数字に合います。つまり二択です。
no_way_round = { $safe ->
    [0] ほかのどの手でもこの危険は避けられないので、今勝負しても損はありません。
   *[other] 安全なマスはほかにありますが、そこにどの数字が出てもこの危険は残ります。先に勝負しても損はありません。
}
worth_the_risk = 最も安全なマスが最善とは限りません。その後の展開まで考えると、これより有利な推測はありません。
chord_trusts = まとめ開けは、隣の旗が間違っていると地雷を開きます。{ $cell }の旗が正しい確率は{ $risk }です。

bot_starts = 最初のマスが地雷になることはなく、{ $cell }は始めるのによい場所です。
bot_guesses = { $cell }を推測で開きます。地雷の確率は{ $risk }です。{ $merit ->
    [corner] 始めるのに最適な場所です。
    [near_corner] 始めるのに最適な場所です。
    [fifty_fifty] ほかのどの手でも決まりません。
    [unavoidable] ほかのどの手でも決まりません。
    [endgame] これより勝率の高い手はありません（{ $win }）。
    [look_ahead] 2手先まで見て最も有利です。
   *[safest] これより安全なマスはありません。
}

findings_certain = { $safe ->
    [0] 安全に開けるマスは残っていません。
   *[other] { $mines ->
        [0] { $safe }マスが安全です。
       *[other] { $safe }マスが安全で、{ $mines }マスが地雷です。
    }
}
findings_guess = 確実に安全なマスはありません。最善の推測は{ $cell }で、危険度は{ $risk }です。
basis_too_large = 大きすぎて解ききれないため、確率は推定値です。
basis_no_total = 地雷の総数が不明なため、確率は推定値です。
basis_suggested = { $cells ->
    [0] 確率は、地雷の総数を通常の{ $total }個とした値です。
   *[other] { $cells }マスは、総数が通常の{ $total }個の場合にだけ確実です。
}
basis_misfit = 通常の総数{ $total }個では合わないため、確率は推定値です。
numbers_conflict = { $cited ->
    [1] この局面はありえません。{ $numbers }に接する閉じたマスが足りません。
   *[other] この局面はありえません。{ $numbers }を同時に満たすことはできません。
}
total_conflicts = { $fault ->
    [low] この局面はありえません。地雷の総数は{ $total }個ですが、数字を満たすには少なくとも{ $fewest }個必要です。
    [high] この局面はありえません。地雷の総数は{ $total }個ですが、多くても{ $most }個しか入りません。
   *[missed] この局面はありえません。数字に合う配置で、総数がちょうど{ $total }個になるものはありません。
}
cell_is_doubtful = { $cell }ははっきり読み取れませんでした。先に内容を確定してください。
example_layout = { $mine ->
   *[yes] この配置は数字に合い、{ $cell }は地雷です。
    [no] この配置も数字に合いますが、{ $cell }は地雷ではありません。
}
