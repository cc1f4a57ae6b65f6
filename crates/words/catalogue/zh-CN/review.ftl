lost_by_blunder = 这很容易看漏，但可以证明{ $cell }是雷。
lost_by_needless_guess = 这一步是猜的，但当时可以证明{ $better }是安全的。
lost_by_poor_guess = { $by ->
   *[you] 你当时只能猜，
    [bot] 机器人当时只能猜，
    [other] 玩家当时只能猜，
}但猜{ $better }更好：风险为{ $better_risk }，而不是{ $risk }。
lost_at_first_click = 只是运气不好：首格有没有雷，谁也无法预料。
lost_by_fifty_fifty = 只是运气不好：那是无论如何都无法确定的二选一。
lost_by_forced_guess = 只是运气不好：{ $by ->
   *[you] 你当时只能猜，
    [bot] 机器人当时只能猜，
    [other] 玩家当时只能猜，
}{ $rank ->
   *[lowest] 而{ $risk }的风险已是最低。
    [close] 而{ $risk }的风险已接近最低的{ $lowest }。
    [worth_it] 虽然最低风险为{ $lowest }，但那一格可能带来的信息值得冒{ $risk }的风险。
}
lost_unjudged_beside_safe = 那个局面太大，无法评判，但可以证明{ $better }是安全的。
lost_unjudged = 那个局面太大，无法评判。
lost_without_move = 这一局没有记下踩雷的那一步，所以无从评判。

lost_by_chord = { $flag }的旗插错了，所以双击踩到了雷。
chord_opened_certain_mine = 当时可以证明{ $cell }是雷。
chord_passed_safe_cell = 当时可以证明{ $better }是安全的。
chord_flag_was_unproved = 那面旗是猜的，插对的概率为{ $chance }。
chord_was_fair = 不过，这次猜得合理。

won_after_undo = { $by ->
   *[you] 你
    [bot] 机器人
    [other] 玩家
}撤销了{ $losses }次踩雷，坚持扫完了。
won_without_moves = 这一局没有操作记录，所以无从评判。
won_unjudged = 有些局面太大，无法评判。
won_with_guesses = { $guesses ->
    [0] 扫得漂亮：每一步都可以证明是安全的。
   *[other] 扫得漂亮，途中猜了{ $guesses }次。
}
won_by_bot = { $guesses ->
    [0] 机器人一次也不用猜。
   *[other] 机器人猜了{ $guesses }次，顺利扫完。
}
won_by_luck = { $flaw ->
   *[needless] 这局靠了运气：有一步冒了{ $risk }的风险，而当时有一格可以证明是安全的。
    [poor] 这局靠了运气：有一步冒了{ $risk }的风险，其实只需冒{ $better_risk }的风险。
    [chord] 这局靠了运气：有一次双击所依据的旗，插对的概率为{ $chance }。
}
bad_guesses_in_all = { $guesses }次猜雷中，有{ $bad }次多余或欠佳。
bad_guesses_survived = 此前有{ $bad }次多余或欠佳的猜雷侥幸过关。
game_not_over = { $losses ->
    [0] 这一局还没结束。
   *[other] 这一局还没结束，已撤销过{ $losses }次踩雷。
}

next_guess_risk = 下一步是猜雷：{ $cell }，是雷的概率为{ $risk }。
guess_was_fair = 这次猜雷合理。
guess_was_needless = 这次猜雷多余：可以证明{ $better }是安全的。
guess_was_poor = 这次猜雷欠佳：{ $better }的风险为{ $better_risk }。
guess_was_poor_chord = 这次猜雷欠佳：双击所依据的旗，插对的概率为{ $chance }。
guess_was_not_judged = 这次猜雷未作评判。

figure_name = { $figure ->
   *[time] 用时
    [bbbv] 3BV
    [speed] 3BV/s
    [clicks] 点击数
    [efficiency] 效率
    [zini] ZiNi
    [openings] 空数
    [islands] 岛数
    [estimate] 预计用时
    [click_rate] 点击/秒
    [ioe] IOE
    [correctness] 正确率
    [throughput] ThrP
    [rqp] RQP
    [stnb] STNB
    [flags] 旗数
    [path] 路径
    [path_rate] 路径/3BV
}
figure_pixels = { $px } px
figure_flagless = 0 (NF)
brief_verdict = { $verdict ->
    [blunder] 误判
    [needless-guess] 多余猜雷
    [poor-guess] 欠佳猜雷
    [unlucky] 运气不好
   *[other] -
}
figure_part_solved = { $solved }/{ $all }
figure_clicks = 左键{ $left }，右键{ $right }，双击{ $double }
