lost_by_blunder = 見落としやすいところですが、{ $cell }は地雷だと証明できる局面でした。
lost_by_needless_guess = その手は推測でしたが、{ $better }なら安全だと証明できる局面でした。
lost_by_poor_guess = { $by ->
   *[you] 推測するしかない局面でしたが、
    [bot] ボットは推測するしかありませんでしたが、
    [other] プレイヤーは推測するしかありませんでしたが、
}{ $better }のほうが有利でした。危険度は{ $risk }に対して{ $better_risk }です。
lost_at_first_click = 運が悪かっただけです。最初のクリックは誰にも読めません。
lost_by_fifty_fifty = 運が悪かっただけです。どうやっても決まらない二択でした。
lost_by_forced_guess = 運が悪かっただけです。{ $by ->
   *[you] 推測するしかなく、
    [bot] ボットは推測するしかなく、
    [other] プレイヤーは推測するしかなく、
}{ $rank ->
   *[lowest] 危険度{ $risk }はどのマスにも劣らない選択でした。
    [close] 危険度{ $risk }は最低値の{ $lowest }に近い選択でした。
    [worth_it] 最低値は{ $lowest }でしたが、得られる情報は危険度{ $risk }に見合うものでした。
}
lost_unjudged_beside_safe = その局面は大きすぎて判定できませんでしたが、{ $better }が安全なことは証明可能でした。
lost_unjudged = その局面は大きすぎて判定できませんでした。
lost_without_move = このゲームには負けた手のデータがないため、判定できません。

lost_by_chord = { $flag }の旗が間違っていたため、まとめ開けで地雷が開きました。
chord_opened_certain_mine = { $cell }は地雷だと証明できる局面でした。
chord_passed_safe_cell = { $better }なら安全だと証明できる局面でした。
chord_flag_was_unproved = その旗は推測で、正しい確率は{ $chance }でした。
chord_was_fair = ただし、妥当な推測でした。

won_after_undo = { $by ->
   *[you] {""}
    [bot] ボットは
    [other] プレイヤーは
}負けた手を{ $losses }回戻して、最後まで解ききりました。
won_without_moves = このゲームには手順のデータがないため、判定できません。
won_unjudged = 一部の局面は大きすぎて判定できませんでした。
won_with_guesses = { $guesses ->
    [0] お見事です。すべて安全だと証明できる手でした。
   *[other] お見事です。途中の推測は{ $guesses }回でした。
}
won_by_bot = { $guesses ->
    [0] ボットに推測は必要ありませんでした。
   *[other] ボットは{ $guesses }回の推測で切り抜けました。
}
won_by_luck = { $flaw ->
   *[needless] 運に助けられました。安全だと証明できるマスがあるのに、危険度{ $risk }の手がありました。
    [poor] 運に助けられました。危険度{ $better_risk }で済むところで、{ $risk }の手がありました。
    [chord] 運に助けられました。正しい確率が{ $chance }の旗を頼りにしたまとめ開けがありました。
}
bad_guesses_in_all = 推測{ $guesses }回のうち{ $bad }回は、不要または不利なものでした。
bad_guesses_survived = それまでに、不要または不利な推測を{ $bad }回切り抜けています。
game_not_over = { $losses ->
    [0] このゲームはまだ終わっていません。
   *[other] 負けた手を{ $losses }回戻しており、このゲームはまだ終わっていません。
}

next_guess_risk = 次は推測です。{ $cell }が地雷である確率は{ $risk }です。
guess_was_fair = 妥当な推測です。
guess_was_needless = 不要な推測です。{ $better }なら安全だと証明できます。
guess_was_poor = 不利な推測です。{ $better }なら危険度は{ $better_risk }です。
guess_was_poor_chord = 不利な推測です。正しい確率が{ $chance }の旗を頼りに、まとめ開けをしています。
guess_was_not_judged = この手は判定していません。

figure_name = { $figure ->
   *[time] タイム
    [bbbv] 3BV
    [speed] 3BV/s
    [clicks] クリック
    [efficiency] 効率
    [zini] ZiNi
    [openings] 空白地帯
    [islands] 島
    [estimate] 予想タイム
    [click_rate] クリック/s
    [ioe] IOE
    [correctness] 正確性
    [throughput] スループット
    [rqp] RQP
    [stnb] STNB
    [flags] 旗
    [path] 距離
    [path_rate] 距離/3BV
}
figure_pixels = { $px } px
figure_flagless = 0（NF）
brief_verdict = { $verdict ->
    [blunder] 見落とし
    [needless-guess] 不要な推測
    [poor-guess] 不利な推測
    [unlucky] 不運
   *[other] -
}
figure_part_solved = { $solved }/{ $all }
figure_clicks = 左{ $left }、右{ $right }、両{ $double }
