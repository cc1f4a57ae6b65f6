learn = 学ぶ...
learn_title = 学ぶ
learn_course = コース
first_steps = はじめの一歩
first_steps_state = { $done ->
    [yes] 完了
   *[no] 2分
  }
mixed_run = 腕試し
run_best = { $best ->
    [0] 3回間違えるまで
   *[other] 最高{ $best }問
  }
your_mistakes = ミスの復習
mistakes_due = 残り{ $due }問
topic_mastery = { $mastered ->
    [yes] 習得済み
   *[no] { $tried ->
        [0] { "" }
       *[other] { $tried }問中{ $right }問正解
      }
  }
topic_name = { $topic ->
   *[counting] 数え方
    [one-one] 1-1
    [one-two] 1-2
    [one-two-one] 1-2-1
    [one-two-two-one] 1-2-2-1
    [reduction] 引き算
    [corner] 角と穴
    [chain] 連鎖
    [total] 地雷の総数
    [fifty-fifty] 二択
    [best-guess] 最善の推測
  }
topic_idea = { $topic ->
   *[counting] 「2」に接する閉じたマスが2個だけなら、どちらも地雷です。すでに旗2本に接していれば、残りのマスは安全です。
    [one-one] 並んだ2つの「1」で、片方の閉じたマスがすべて他方にも接していれば、地雷1個を共有しています。他方の残りのマスは安全です。
    [one-two] 並んだ「1」と「2」が共有する地雷は多くても1個です。「2」のほかのマスが1個だけならそこは地雷で、「1」のほかのマスは安全です。
    [one-two-one] 閉じたマスの壁沿いの1-2-1では、それぞれの「1」の正面が地雷で、「2」の正面は安全です。
    [one-two-two-one] 閉じたマスの壁沿いの1-2-2-1では、「2」の正面が地雷で、「1」の正面は安全です。
    [reduction] 接している旗の数を数字から引きます。旗2本に接する「3」は「1」と同じです。そのうえで、知っている定石を探しましょう。
    [corner] 2つの数字は隣同士でなくてもかまいません。角や隙間をはさんでも閉じたマスを共有することがあり、同じ考え方が使えます。
    [chain] どの2つの数字でも決まらなければ、3つ以上を使います。あるマスを地雷と仮定し、数字に矛盾が出るまでたどりましょう。
    [total] カウンターも手がかりです。数字に必要な地雷の数を求めて、残りの地雷の数と比べましょう。
    [fifty-fifty] 2マスに地雷1個。今後開けるどのマスも、両方に接するか、どちらにも接しないなら、決して見分けられません。今すぐ推測しましょう。
    [best-guess] 安全なマスがなければ危険度を比べます。5マスに地雷1個なら各約20%です。離れたマスは、残りの地雷数を残りのマス数で割ります。
  }
rough_odds = { $number }には{ $cells }マス中に地雷が{ $n }個必要で、1マスあたりおよそ{ $risk }です。範囲が重なる数字があると変わります。
far_odds = { $cell }など、どの数字にも接していないマスには残りの地雷が散らばり、1マスあたり{ $risk }です。
can_wait = { $cell }も五分五分ですが、まだ閉じているマスの数字で決まるかもしれません。こちらは後回しにできます。

steps_open = { $device ->
    [touch] ここには地雷が4個隠れています。それ以外のマスをすべて開けば勝ちです。印のマスをタップして開きましょう。
    [mouse] ここには地雷が4個隠れています。それ以外のマスをすべて開けば勝ちです。印のマスをクリックして開きましょう。
    [typed] ここには地雷が4個隠れています。それ以外のマスをすべて開けば勝ちです。{ $row } { $column } と入力して{ $row }行{ $column }列を開きましょう。
   *[keys] ここには地雷が4個隠れています。それ以外のマスをすべて開けば勝ちです。Spaceを押して印のマスを開きましょう。
  }
steps_flag = { $device ->
    [touch] 数字は斜めも含む周囲の地雷の数です。囲まれた「1」に接する閉じたマスは1個なので、そこが地雷です。長押しで旗を立てましょう。
    [mouse] 数字は斜めも含む周囲の地雷の数です。囲まれた「1」に接する閉じたマスは1個なので、そこが地雷です。右クリックで旗を立てましょう。
    [typed] 数字は斜めも含む周囲の地雷の数です。{ $number }の「1」に接する閉じたマスは1個なので、そこが地雷です。f { $row } { $column } と入力して旗を立てましょう。
   *[keys] 数字は斜めも含む周囲の地雷の数です。印の「1」に接する閉じたマスは1個なので、そこが地雷です。矢印キーで移動してFを押しましょう。
  }
steps_safe = { $device ->
    [touch] この「1」はすでに地雷に接しているので、もう1つの閉じたマスは安全です。タップしましょう。
    [mouse] この「1」はすでに地雷に接しているので、もう1つの閉じたマスは安全です。クリックしましょう。
    [typed] { $number }の「1」はすでに地雷に接しているので、もう1つの閉じたマスは安全です。{ $row } { $column } と入力しましょう。
   *[keys] この「1」はすでに地雷に接しているので、もう1つの閉じたマスは安全です。移動してSpaceを押しましょう。
  }
steps_chord = { $device ->
    [touch] 新しい「1」も旗がそろっています。数字そのものをタップすると、残りのマスが一度に開きます。これが「まとめ開け」です。
    [mouse] 新しい「1」も旗がそろっています。数字そのものをクリックすると、残りのマスが一度に開きます。これが「まとめ開け」です。
    [buttons] 新しい「1」も旗がそろっています。数字を左右同時にクリックすると、残りのマスが一度に開きます。これが「まとめ開け」です。
    [typed] 新しい「1」も旗がそろっています。c { $row } { $column } と入力すると、残りのマスが一度に開きます。これが「まとめ開け」です。
   *[keys] 新しい「1」も旗がそろっています。数字の上でSpaceを押すと、残りのマスが一度に開きます。これが「まとめ開け」です。
  }
steps_alone = 基本はこれだけです。残りの安全なマスを自分で開いてみましょう。困ったらヒントが使えます。
steps_not_yet = それはまだです。{ $task }
steps_mine = { $chord ->
    [yes] 本番なら負けでした。その数字の隣の旗が間違っています。旗を外して数え直しましょう。
   *[no] そこは地雷で、本番なら負けでした。周りの数字を見て、別のマスを試しましょう。
  }
steps_done = { $device ->
    [touch] クリアです！ポケットの盤面では、勝つにはすべての地雷に旗も立てます。まとめ開けは、設定でオンにするまで使えません。
   *[other] クリアです！ゲームで遊ぶか、コースに進みましょう。コースでは、数字1つで決まらないときの考え方を学べます。
  }
steps_play = 遊ぶ
steps_course = コース

task_safe = 確実に安全なマスを開いてください。
task_fifty_fifty = 安全なマスはありません。どうやっても決まらない本当の二択を見つけて、その片方を開いてください。
task_guess = 確実に安全なマスはありません。地雷の確率が最も低いマスを開いてください。
lesson_own = { $verdict ->
    [blunder] あなたのゲームの反転図です。確実な地雷を開いた場面です。
    [poor-guess] あなたのゲームの反転図です。不利な推測をした場面です。
   *[needless-guess] あなたのゲームの反転図です。不要な推測をした場面です。
  }
lesson_right = 正解です。
lesson_wrong = そこではありません。
wrong_mine = 残念、{ $cell }は確実に地雷です。すべての数字に合う配置の一例を示します。
wrong_may_be_mine = 残念、このように{ $cell }が地雷になる配置があり、すべての数字に合います。
wrong_riskier = 残念、このように{ $cell }が地雷になる配置があります。危険度は{ $chance }で、明らかにより安全なマスがあります。
wrong_not_even = 残念、このように{ $cell }が地雷になる配置はありますが、その確率は{ $chance }で、五分五分ではありません。
wrong_can_be_settled = 残念、この配置のように{ $cell }は今は五分五分ですが、ほかのマスを開けば決まるかもしれません。
wrong_other_mines = このとき、関係するほかの地雷は{ $cells }にあります。
lesson_standing = { $mastered ->
    [yes] 直近{ $tried }問中{ $right }問正解で、このテーマは習得済みです。
   *[no] 一発正解は直近{ $tried }問中{ $right }問です。
  }
lesson_returns = { $days ->
    [0] 今日のうちにまた出題されます。
    [1] 明日また出題されます。
   *[other] { $days }日後にまた出題されます。
  }
lesson_learnt = この問題は身についたので、もう出題されません。
lesson_searching = これまでのゲームを調べています...
lesson_none_due = { $of_game ->
    [yes] このゲームのミスは以上です。
   *[no] 今復習するミスはもうありません。ゲームでの見落とし、不要な推測、不利な推測が、ここで問題になります。
  }
lesson_still_due = 今回は以上です。飛ばした{ $skipped }問は復習待ちのままです。
lesson_show = 解説
lesson_try = 解く
lesson_skip = { $costs ->
    [yes] 降参
   *[no] 飛ばす
  }
lesson_next = 次へ
lesson_again = やり直し
lesson_next_topic = 次のテーマ
run_title = 腕試し：正解{ $score }、不正解{ $misses }
run_standing = { $left ->
    [1] 現在{ $score }問正解。次に間違えると終了です。
   *[other] 現在{ $score }問正解。あと{ $left }回間違えると終了です。
  }
run_over = { $is_best ->
    [yes] { $score }問正解で終了。自己ベストです。
   *[no] { $best ->
        [0] { $score }問正解で終了です。
       *[other] { $score }問正解で終了。自己ベストは{ $best }問です。
      }
  }
run_again = もう一度

insights = 傾向
insights_practise = 練習：{ $topic }
advice_too_few = 課題を見つけるには、この盤面で終えたゲームが{ $needed }回必要です。現在は{ $games }回です。
advice_missed = 「{ $topic }」を練習しましょう。直近{ $games }ゲームで、{ $missed }回のミスを防げたはずです。
advice_slow = 「{ $topic }」を練習しましょう。見つけられてはいますが、毎回{ $time }かかっています。
advice_nothing = 直近{ $games }ゲームに目立つ弱点はありません。腕試しで限界を確かめてみましょう。
insights_losses = 負けの原因
insights_no_losses = 負けはありません。
insights_lost_by = 敗因
insights_earlier = { $games ->
    [0] 以前
   *[other] 前半{ $games }回
  }
insights_later = 直近{ $games }回
insights_verdict = { $verdict ->
    [blunder] 見落とし
    [needless-guess] 不要な推測
    [poor-guess] 不利な推測
    [unlucky] 不運
   *[unknown] 判定なし
  }
insights_trend = ミスによる負けは、最初の10ゲームで{ $first }、直近の10ゲームで{ $last }です。
insights_luck = 運
insights_expected = 冒した危険から見込まれる勝ち数は、{ $games }ゲーム中{ $expected }勝です。実際は{ $won }勝でした。
insights_patterns = 定石
insights_topic = テーマ
insights_missed = 見逃し
insights_time_to_see = 発見時間
insights_out_of = { $part }/{ $all }
insights_time = 時間の内訳
insights_guesses = 推測
insights_clicks = 全クリックに占める無駄
insights_idle_opens = 開く操作の空振り
insights_idle_chords = まとめ開けの空振り
insights_undone_flags = 外した旗
insights_unused_flags = まとめ開けに未使用の旗
