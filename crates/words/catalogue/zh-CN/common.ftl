### Glossary: cell = 格子 (格), hidden cell = 未开格, shared cell = 共有格, unshared cell = 独有格, mine = 雷,
### total of mines = 总雷数, open = 翻开, a flag = 旗, to flag = 插旗, chord = 双击, double tap = 连点两下,
### opening = 空, island = 岛, first cell = 首格, board = 盘面, position = 局面, layout = 布局, game = 对局 (局),
### no-guess = 无猜, guess = 猜雷, 50/50 = 二选一, pattern = 定式, reduction = 化简, NF = 盲扫, replay = 录像,
### Pocket, Mini, Beginner, Intermediate, Expert = 口袋, 迷你, 初级, 中级, 高级, hint = 提示, proof = 证明,
### odds = 概率, risk = 风险, x-ray = 透视, bot = 机器人, assisted = 有辅助, undo = 撤销, mistake = 失误,
### blunder = 误判, needless, poor, fair guess = 多余, 欠佳, 合理猜雷, puzzle = 题, topic = 专题,
### mixed run = 综合闯关, insights = 诊断, a record = 纪录, Records = 战绩, history = 历史, store = 存档,
### game code = 对局码, hand over = 转移, daily = 每日一局, challenge = 挑战.

language_name = 简体中文

cell = 第{ $row }行第{ $column }列

two_sentences = { $first }{ $second }
series = { $first }、{ $second }
clauses = { $first }；{ $second }
list = { $others }和{ $last }

no_figure = -
decimal = { $whole }.{ $fraction }
seconds = { $seconds }秒
percent = { $percent }%
percent_near_none = 不到1%
percent_near_all = 99%以上
date = { $year }-{ $month }-{ $day }

capital = { CAPITAL($text) }
sentence = { $clause }。
