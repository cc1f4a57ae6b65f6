learn = 学习...
learn_title = 学习
learn_course = 课程
first_steps = 新手入门
first_steps_state = { $done ->
    [yes] 已完成
   *[no] 两分钟
  }
mixed_run = 综合闯关
run_best = { $best ->
    [0] 错三题即结束
   *[other] 最高{ $best }分
  }
your_mistakes = 你的失误
mistakes_due = { $due }题待复习
topic_mastery = { $mastered ->
    [yes] 已掌握
   *[no] { $tried ->
        [0] { "" }
       *[other] { $tried }题对{ $right }题
      }
  }
topic_name = { $topic ->
   *[counting] 单个数字
    [one-one] 1-1
    [one-two] 1-2
    [one-two-one] 1-2-1
    [one-two-two-one] 1-2-2-1
    [reduction] 化简
    [corner] 拐角与挖坑
    [chain] 连锁推理
    [total] 总雷数
    [fifty-fifty] 二选一
    [best-guess] 最佳猜法
  }
topic_idea = { $topic ->
   *[counting] 如果2只挨着两个未开格，这两格就都是雷。如果它已经挨着两面旗，它周围的其余格子就是安全的。
    [one-one] 两个1并排：如果其中一个周围的未开格全都挨着另一个，它们就共用一颗雷，后者周围的其余格子是安全的。
    [one-two] 1和2并排：它们最多共用一颗雷。如果2只有一个独有格，那一格就是雷，而1的独有格是安全的。
    [one-two-one] 1-2-1紧贴一排未开格：正对每个1的格子是雷，正对2的格子是安全的。
    [one-two-two-one] 1-2-2-1紧贴一排未开格：正对每个2的格子是雷，正对每个1的格子是安全的。
    [reduction] 把数字周围的旗减掉：挨着两面旗的3就相当于1。然后再找你熟悉的定式。
    [corner] 两个数字不一定要并排。绕过拐角或隔着空当，它们也可能有共有的未开格，推理方法完全一样。
    [chain] 任何两个数字都推不出时，就看三个或更多。假设某一格是雷，顺着往下推，直到某个数字出现矛盾。
    [total] 计数器也是线索。算出这些数字需要几颗雷，再和剩余雷数比较。
    [fifty-fifty] 两格一雷：如果还能翻开的每一格都是同时挨着这两格，或都不挨着，那就永远分不出哪格是雷。现在就猜吧。
    [best-guess] 没有安全格时，就比较风险。五格中有一颗雷，每格约20%。远处格子的风险是剩余雷数除以剩余格数。
  }
rough_odds = { $number }周围的{ $cells }格中有{ $n }颗雷：每格的风险大致为{ $risk }。范围重叠的数字会改变这个值。
far_odds = 不挨着任何数字的格子（如{ $cell }）分摊其余的雷：每格{ $risk }。
can_wait = { $cell }的概率也是一半，但某个未开格里的数字也许能确定它，所以可以先放一放。

steps_open = { $device ->
    [touch] 这里藏着四颗雷，翻开其余所有格子就能获胜。点按标出的格子，把它翻开。
    [mouse] 这里藏着四颗雷，翻开其余所有格子就能获胜。点击标出的格子，把它翻开。
    [typed] 这里藏着四颗雷，翻开其余所有格子就能获胜。输入 { $row } { $column } 翻开第{ $row }行第{ $column }列。
   *[keys] 这里藏着四颗雷，翻开其余所有格子就能获胜。按空格键翻开标出的格子。
  }
steps_flag = { $device ->
    [touch] 数字表示它周围有几颗雷，斜角也算。圈出的1只挨着一个未开格，所以那一格是雷。长按那一格插旗。
    [mouse] 数字表示它周围有几颗雷，斜角也算。圈出的1只挨着一个未开格，所以那一格是雷。右键点击那一格插旗。
    [typed] 数字表示它周围有几颗雷，斜角也算。{ $number }的1只挨着一个未开格，所以那一格是雷。输入 f { $row } { $column } 插旗。
   *[keys] 数字表示它周围有几颗雷，斜角也算。标出的1只挨着一个未开格，所以那一格是雷。用方向键移过去，再按 F。
  }
steps_safe = { $device ->
    [touch] 这个1的雷已经找到，所以它周围另一个未开格是安全的。点按那一格。
    [mouse] 这个1的雷已经找到，所以它周围另一个未开格是安全的。点击那一格。
    [typed] { $number }的1已经找到了雷，所以它周围另一个未开格是安全的。输入 { $row } { $column }。
   *[keys] 这个1的雷已经找到，所以它周围另一个未开格是安全的。移过去，再按空格键。
  }
steps_chord = { $device ->
    [touch] 新翻开的1旁边也有旗了。点按这个数字，就能一次翻开它周围其余的格子。这在扫雷里叫“双击”。
    [mouse] 新翻开的1旁边也有旗了。点击这个数字，就能一次翻开它周围其余的格子。这在扫雷里叫“双击”。
    [buttons] 新翻开的1旁边也有旗了。左右键同时点击它，就能一次翻开它周围其余的格子。这在扫雷里叫“双击”。
    [typed] 新翻开的1旁边也有旗了。输入 c { $row } { $column }，就能一次翻开它周围其余的格子。这在扫雷里叫“双击”。
   *[keys] 新翻开的1旁边也有旗了。在这个数字上按空格键，就能一次翻开它周围其余的格子。这在扫雷里叫“双击”。
  }
steps_alone = 就这么简单。现在自己翻开其余的安全格吧。卡住了可以看提示。
steps_not_yet = 先别急。{ $task }
steps_mine = { $chord ->
    [yes] 在正式对局里这就输了：那个数字旁边有一面旗插错了。拔掉它，再数一遍。
   *[no] 那是雷，在正式对局里这就输了。看看它周围的数字，换一格试试。
  }
steps_done = { $device ->
    [touch] 扫完了！在口袋盘面上，还要给所有雷插旗才算获胜，而且双击需要自己开启。
   *[other] 扫完了！现在去玩一局，或者继续学课程，看看单个数字不够用时该怎么办。
  }
steps_play = 开玩
steps_course = 课程

task_safe = 翻开一个必定安全的格子。
task_fifty_fifty = 没有安全格。找出永远无法确定的真正二选一，翻开其中一格。
task_guess = 没有必定安全的格子。翻开最不可能是雷的那一格。
lesson_own = { $verdict ->
    [blunder] 取自你的对局（已镜像）：你翻开了必定是雷的格子。
    [poor-guess] 取自你的对局（已镜像）：你的猜法欠佳。
   *[needless-guess] 取自你的对局（已镜像）：本来不用猜，你却猜了。
  }
lesson_right = 答对了。
lesson_wrong = 不是这一格。
wrong_mine = 不对：{ $cell }必定是雷。这是一种符合所有数字的布局。
wrong_may_be_mine = 不对：在这种布局中，{ $cell }是雷，而且符合所有数字。
wrong_riskier = 不对：在这种布局中，{ $cell }是雷。它的风险为{ $chance }，另有一格明显更安全。
wrong_not_even = 不对：在这种布局中，{ $cell }是雷，但它是雷的概率为{ $chance }，并非一半。
wrong_can_be_settled = 不对：{ $cell }目前有一半概率是雷（如这种布局），但翻开其他格子后仍有可能确定。
wrong_other_mines = 其他相关的雷则在{ $cells }。
lesson_standing = { $mastered ->
    [yes] 最近{ $tried }题答对{ $right }题，你已掌握本专题。
   *[no] 最近{ $tried }题中，有{ $right }题一次答对。
  }
lesson_returns = { $days ->
    [0] 这道题今天晚些时候会再出现。
    [1] 这道题明天会再出现。
   *[other] 这道题{ $days }天后会再出现。
  }
lesson_learnt = 这道题你已学会，不会再出现了。
lesson_searching = 正在查看你的对局...
lesson_none_due = { $of_game ->
    [yes] 本局的失误就是这些了。
   *[no] 没有待复习的失误了。对局中的每次误判、多余猜雷和欠佳猜雷，都会变成这里的一道题。
  }
lesson_still_due = 暂时就这些。你跳过的{ $skipped }题仍待复习。
lesson_show = 看讲解
lesson_try = 试一题
lesson_skip = { $costs ->
    [yes] 放弃
   *[no] 跳过
  }
lesson_next = 继续
lesson_again = 再试一次
lesson_next_topic = 下个专题
run_title = 综合闯关：对{ $score }题，错{ $misses }题
run_standing = { $left ->
    [1] 目前{ $score }分；再错一题就结束。
   *[other] 目前{ $score }分；再错{ $left }题就结束。
  }
run_over = { $is_best ->
    [yes] 闯关结束，得{ $score }分，是你的新高。
   *[no] { $best ->
        [0] 闯关结束，得{ $score }分。
       *[other] 闯关结束，得{ $score }分；你的最高分是{ $best }分。
      }
  }
run_again = 再闯

insights = 诊断
insights_practise = 练习：{ $topic }
advice_too_few = 要在这种盘面上完成{ $needed }局，才能看出该练什么；你已完成{ $games }局。
advice_missed = 建议练习“{ $topic }”：掌握了它，你最近{ $games }局就能少{ $missed }次失误。
advice_slow = 建议练习“{ $topic }”：你能看出来，但每次要花{ $time }。
advice_nothing = 最近{ $games }局没有明显的短板。用综合闯关试试你的极限吧。
insights_losses = 失败原因
insights_no_losses = 你一局也没输。
insights_lost_by = 原因
insights_earlier = { $games ->
    [0] 此前
   *[other] 前{ $games }局
  }
insights_later = 后{ $games }局
insights_verdict = { $verdict ->
    [blunder] 误判
    [needless-guess] 多余猜雷
    [poor-guess] 欠佳猜雷
    [unlucky] 运气不好
   *[unknown] 未评判
  }
insights_trend = 因失误而输掉的对局，在最初十局中占{ $first }，在最近十局中占{ $last }。
insights_luck = 运气
insights_expected = 按你所冒的风险，{ $games }局预计能赢{ $expected }局。你实际赢了{ $won }局。
insights_patterns = 定式
insights_topic = 专题
insights_missed = 漏看
insights_time_to_see = 判断用时
insights_out_of = { $part }/{ $all }
insights_time = 时间花在哪里
insights_guesses = 猜雷
insights_clicks = 废操作占全部点击的比例
insights_idle_opens = 无效翻开
insights_idle_chords = 无效双击
insights_undone_flags = 插了又拔的旗
insights_unused_flags = 未用于双击的旗
