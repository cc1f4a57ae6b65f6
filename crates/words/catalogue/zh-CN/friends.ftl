daily = 每日一局
daily_entry = 每日一局
daily_of = 每日一局 { $day }
daily_grade = { $grade ->
    [easy] 简单
    [medium] 中等
   *[hard] 困难
  }
daily_title = 每日一局 { $day }（{ $grade }）
daily_result = { $result ->
    [won] 获胜，用时{ $time }
    [late] 补玩获胜，用时{ $time }
    [helped] 借助辅助获胜，用时{ $time }
    [lost] 失败
    [unfinished] 未完成
   *[none] 还没玩
  }
daily_today = 今日盘面难度为{ $grade }：{ $result }。
daily_about = 所有人的盘面都一样，而且不用猜。成绩以第一次为准。
daily_streak = 已连续{ $days }天，最长{ $best }天。
daily_play = { $result ->
    [none] 玩今日盘面
    [unfinished] 继续今日盘面
   *[other] 看今日盘面
  }
daily_copy = 复制结果
daily_copied = 结果已发送到剪贴板。
daily_share_title = Surefoot：{ $title }
daily_share_streak = 连续{ $days }天
daily_intro = { $timing ->
    [late] 这一天已经过去，获胜会标为补玩。
    [early] 这一天还没到，所以只算练习。
   *[today] 不用猜，成绩以第一次为准。
  }
daily_late = 补玩
daily_refused = 日期应写成 2026-12-31 的形式，且不早于1970年，不能是 { $given }。
daily_fixed = 每日一局对所有人都相同，因此不能使用会移动地雷的规则。

calendar = 日历
calendar_month = { $year }年{ $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
  }
calendar_weekday = { $weekday ->
    [0] 一
    [1] 二
    [2] 三
    [3] 四
    [4] 五
    [5] 六
   *[6] 日
  }
calendar_mark = { $result ->
    [won] { $time }
    [late] { $time }*
    [helped] 辅助
    [lost] 失败
   *[unfinished] ...
  }
calendar_time = { $minutes }:{ $seconds }
calendar_spoken = { $day }：{ $result }
calendar_key = 任选一天来玩或回顾。* 表示补玩获胜。
calendar_earlier = 上月
calendar_later = 下月

start_at_given = { $device ->
    [touch] 点按标出的格子，开始计时。
    [mouse] 点击标出的格子，开始计时。
    [typed] 翻开{ $cell }，开始计时。
   *[keys] 按空格键翻开标出的格子，开始计时。
  }

challenge = 挑战
challenge_title = { $board }，挑战
group_challenge = 挑战
challenge_you = 你
challenge_friend = { $label ->
    [yes] 好友
   *[no] 你的好友
  }
challenge_invitation = { $won ->
    [yes] { $helped ->
        [yes] 来自{ $name }的挑战（对方用了辅助）：争取快过{ $time }。
       *[no] 来自{ $name }的挑战：争取快过{ $time }。
      }
   *[no] 来自{ $name }的挑战：对方没能扫完这个盘面。
  }
challenge_lead = { $side ->
    [ahead] 领先{ $gap }
    [behind] 落后{ $gap }
    [beyond] 走得更远
   *[level] 持平
  }
challenge_race = 你已完成{ $own }，{ $name }已完成{ $theirs }：{ $lead }。
challenge_outcome = { $outcome ->
    [faster] 你比{ $name }快{ $gap }。
    [slower] 你比{ $name }慢{ $gap }。
    [tie] 你和{ $name }的用时完全相同。
    [only_you] 你扫完了，{ $name }没扫完。
    [only_they] 你没扫完，{ $name }扫完了。
   *[neither] 你和{ $name }都没扫完。
  }
challenge_helped = { $who ->
    [you] 你用了辅助。
    [they] 对方用了辅助。
   *[both] 双方都用了辅助。
  }
challenge_chart = 你的领先幅度随进度的变化。你在{ $third ->
    [1] 前段
    [2] 中段
   *[3] 后段
  }{ $gained ->
    [yes] 赢得的时间最多，有{ $gap }。
   *[no] 损失的时间最多，有{ $gap }。
  }
challenge_refused = { $why ->
    [not_over] 只有已结束的对局才能用来发起挑战
    [first_cell] 这一局在首格就输了，没有可挑战的成绩
    [too_long] 这一局超过一百万步，太长了，不能用来挑战
   *[no_rival] 这一局不是挑战，所以没有可发回的结果
  }

compare = 对比
compare_later = 挑战结束后才能对比双方的对局。
watch_rival = { $own ->
    [yes] 看你的对局
   *[no] 看对方的对局
  }
send_result = 发送结果
send_challenge = 挑战好友
challenge_use = { $result ->
    [yes] 发起挑战的人打开它，就能看到同样的对比。
   *[no] 好友会拿到同一盘面，和你比速度。链接里含有雷的位置，所以全凭自觉。
  }
challenge_scan = 扫码即可在手机版中打开，地址为 { $address }
setting_name = 你的名字（选填）
