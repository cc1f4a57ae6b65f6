### Glossary: cell = マス, hidden cell = 閉じたマス (未開 as a label), mine = 地雷, flag = 旗, number = 数字,
### board = 盤面, position = 局面, layout = 配置, total = 総数, open = 開く, chord = まとめ開け,
### opening = 空白地帯, guess = 推測, no-guess = 推測なし, 50/50 = 二択, pattern = 定石,
### proof = 証明, odds = 確率, risk = 危険度, x-ray = 透視, assisted = 補助あり, undo = 戻す,
### blunder = 見落とし, needless / poor / fair guess = 不要な / 不利な / 妥当な推測,
### Beginner / Intermediate / Expert = 初級 / 中級 / 上級, grade = 難易度, replay = リプレイ,
### record = 記録, history = 履歴, store = 保存データ, hand over = 引き継ぎ, challenge = 挑戦状.
### A number on the board stands in 「」, and a count has a counter such as 個.

language_name = 日本語

cell = { $row }行{ $column }列

two_sentences = { $first }{ $second }
series = { $first }、{ $second }
clauses = { $first }／{ $second }
list = { $others }、{ $last }

no_figure = -
decimal = { $whole }.{ $fraction }
seconds = { $seconds }秒
percent = { $percent }%
percent_near_none = 1%未満
percent_near_all = 99%超
date = { $year }/{ $month }/{ $day }

capital = { $text }
sentence = { $clause }。
