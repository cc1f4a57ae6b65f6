daily = デイリー
daily_entry = デイリー盤面
daily_of = デイリー { $day }
daily_grade = { $grade ->
    [easy] 簡単
    [medium] 普通
   *[hard] 難しい
  }
daily_title = デイリー { $day }（{ $grade }）
daily_result = { $result ->
    [won] { $time }でクリア
    [late] 後日{ $time }でクリア
    [helped] { $time }でクリア（補助あり）
    [lost] 負け
    [unfinished] 未完了
   *[none] 未プレイ
  }
daily_today = 今日の盤面（{ $grade }）：{ $result }。
daily_about = 全員が同じ盤面で、推測は不要です。1回目の結果が成績になります。
daily_streak = 連続{ $days }日、最高は{ $best }日です。
daily_play = { $result ->
    [none] 今日の盤面へ
    [unfinished] 今日の続きへ
   *[other] 今日の結果
  }
daily_copy = 結果をコピー
daily_copied = 結果をクリップボードに送りました。
daily_share_title = Surefoot：{ $title }
daily_share_streak = { $days }日連続
daily_intro = { $timing ->
    [late] 過ぎた日の盤面なので、勝つと「後日」の印が付きます。
    [early] まだ先の日の盤面なので、練習扱いになります。
   *[today] 推測は不要です。1回目の結果が成績になります。
  }
daily_late = 後日
daily_refused = 日付は1970年以降で、2026-12-31の形で書いてください。{ $given }は使えません。
daily_fixed = デイリー盤面は全員共通のため、地雷を動かすルールではプレイできません。

calendar = カレンダー
calendar_month = { $year }年{ $month }月
calendar_weekday = { $weekday ->
    [0] 月
    [1] 火
    [2] 水
    [3] 木
    [4] 金
    [5] 土
   *[6] 日
  }
calendar_mark = { $result ->
    [won] { $time }
    [late] { $time }*
    [helped] 補助
    [lost] 負け
   *[unfinished] ...
  }
calendar_time = { $minutes }:{ $seconds }
calendar_spoken = { $day }：{ $result }
calendar_key = 日付を選ぶと、遊んだり振り返ったりできます。*は後日のクリアです。
calendar_earlier = 前の月
calendar_later = 次の月

start_at_given = { $device ->
    [touch] 印のマスをタップすると計測が始まります。
    [mouse] 印のマスをクリックすると計測が始まります。
    [typed] { $cell }を開くと計測が始まります。
   *[keys] Spaceで印のマスを開くと計測が始まります。
  }

challenge = 挑戦状
challenge_title = { $board }、挑戦状
group_challenge = 挑戦状
challenge_you = あなた
challenge_friend = { $label ->
    [yes] 友達
   *[no] 友達
  }
challenge_invitation = { $won ->
    [yes] { $helped ->
        [yes] { $name }からの挑戦状です。{ $time }（補助あり）より速くクリアしましょう。
       *[no] { $name }からの挑戦状です。{ $time }より速くクリアしましょう。
      }
   *[no] { $name }からの挑戦状です。相手はこの盤面をクリアしていません。
  }
challenge_lead = { $side ->
    [ahead] { $gap }リード
    [behind] { $gap }遅れ
    [beyond] 相手より先
   *[level] 互角
  }
challenge_race = 進み具合はあなたが{ $own }、{ $name }が{ $theirs }で、{ $lead }です。
challenge_outcome = { $outcome ->
    [faster] { $name }より{ $gap }速くクリアしました。
    [slower] { $name }より{ $gap }遅いクリアでした。
    [tie] { $name }とまったく同じタイムでした。
    [only_you] あなたはクリアし、{ $name }はクリアできませんでした。
    [only_they] あなたはクリアできず、{ $name }はクリアしました。
   *[neither] あなたも{ $name }もクリアできませんでした。
  }
challenge_helped = { $who ->
    [you] あなたは補助ありでした。
    [they] 相手は補助ありでした。
   *[both] 2人とも補助ありでした。
  }
challenge_chart = あなたのリードの推移です。{ $gained ->
    [yes] 最も時間を稼いだのは
   *[no] 最も時間を失ったのは
  }{ $third ->
    [1] 序盤
    [2] 中盤
   *[3] 終盤
  }で、{ $gap }でした。
challenge_refused = { $why ->
    [not_over] 挑戦状にできるのは、終了したゲームだけです
    [first_cell] 最初のマスで負けたゲームなので、競うものがありません
    [too_long] 100万手を超えるゲームは、長すぎて挑戦状にできません
   *[no_rival] 挑戦状のゲームではないので、送り返す結果がありません
  }

compare = 比較
compare_later = 挑戦状のゲームは、終了後に比較できます。
watch_rival = { $own ->
    [yes] 自分のリプレイ
   *[no] 相手のリプレイ
  }
send_result = 結果を送る
send_challenge = 友達に挑戦状
challenge_use = { $result ->
    [yes] 挑戦状の送り主がこれを開くと、同じ比較を見られます。
   *[no] 友達は同じ盤面で、あなたのペースと競います。リンクには地雷の位置が含まれるので、お互いの信頼が前提です。
  }
challenge_scan = スキャンするとスマホアプリで開けます：{ $address }
setting_name = 名前（任意）
