rule_fair = 公平
rule_strict = 严格
setting_fair = 公平：被迫猜雷必定安全
setting_strict = 严格：多余猜雷必定失败
help_fair = 公平规则已开启：没有必定安全的格子时，任何可能安全的格子都是安全的。
help_strict = 严格规则已开启：只要还有必定安全的格子，翻开可能是雷的格子就一定踩雷。

any_guess_is_safe = 没有必定安全的格子，所以现在怎么猜都安全。
guess_is_spared = 按公平规则，现在任何可能安全的格子都是安全的，比如{ $cell }。
lost_by_strict_rule = 在严格规则下，这样猜一定会踩雷。
move_not_judged = 局面太大，无法评判，所以这一步按雷的实际位置处理。
