rule_fair = regra justa
rule_strict = regra rígida
setting_fair = Justa: chute forçado é seguro
setting_strict = Rígida: chute desnecessário perde
help_fair = A regra justa está ativa: quando nenhuma casa é segura com certeza, toda casa que poderia ser segura é segura.
help_strict = A regra rígida está ativa: enquanto houver casa segura com certeza, abrir uma que poderia ser mina dá mina.

any_guess_is_safe = Nenhuma casa é segura com certeza, então qualquer chute é seguro agora.
guess_is_spared = Pela regra justa, toda casa que poderia ser segura é segura agora, como a da { $cell }.
lost_by_strict_rule = Na regra rígida, um chute assim sempre dá mina.
move_not_judged = Esta posição é grande demais para avaliar, então a jogada valeu com as minas onde estão.
