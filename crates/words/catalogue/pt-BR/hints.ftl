hint_goal = { $goal ->
    [start] Nada foi aberto ainda, então qualquer casa serve.
   *[safe] Há uma casa segura para achar.
    [wrong_flag] Uma das suas bandeiras está errada.
    [mine] { $exact ->
       *[yes] Nenhuma casa é segura com certeza, mas há uma mina para achar.
        [no] Nenhuma casa segura foi encontrada, mas há uma mina para achar.
    }
    [guess] { $exact ->
       *[yes] Nenhuma casa é segura com certeza, então é preciso chutar.
        [no] A posição é grande demais para resolver toda, e não se achou casa segura, então é preciso chutar.
    }
}
look_at = { $cited ->
    [1] Observe { $numbers }.
   *[other] Observe em conjunto { $numbers }.
}
look_in_turn = Observe { $first } e depois { $second }.
look_at_total = { $cited ->
    [0] Conte as minas que restam.
   *[other] Conte as minas que restam e observe { $numbers }.
}
look_around = Observe as casas que cercam { $number }.
look_at_part = Observe { $part ->
    [1] o canto superior esquerdo
    [2] a parte de cima
    [3] o canto superior direito
    [4] o lado esquerdo
   *[5] o meio
    [6] o lado direito
    [7] o canto inferior esquerdo
    [8] a parte de baixo
    [9] o canto inferior direito
} do tabuleiro.
only_flags_missing = Todas as casas seguras estão abertas. Só faltam bandeiras.

hidden_are_mines = Há tantas casas fechadas quanto minas, então todas elas são minas.
doubted_flags = { $n ->
    [1] Sua bandeira na { $cells } pode estar errada, então trate-a como casa fechada por ora.
   *[other] Suas bandeiras na { $cells } podem estar erradas, então trate-as como casas fechadas por ora.
}
doubted_flags_unnamed = Algumas bandeiras podem estar erradas, então trate-as como casas fechadas por ora.
too_many_flags = { CAPITAL($number) } toca { $n ->
    [1] uma bandeira
   *[other] { spelt } bandeiras
}, o que é demais. Os números ainda não dizem qual está errada.

remove_flags = { $n ->
    [1] Tire a bandeira da { $cells }.
   *[other] Tire as bandeiras da { $cells }.
}
remove_flags_unnamed = Tire as bandeiras incertas que cercam { $number }.
play_open = { $unflag ->
   *[no] Abra { $cells }.
    [yes] Tire a bandeira da { $cells } e abra a casa.
}
play_open_unnamed = { $n ->
    [1] Abra a casa segura.
   *[other] Abra as { spelt } casas seguras.
}
play_flag = Marque { $cells }.
play_flag_unnamed = { $n ->
    [1] Marque a mina.
   *[other] Marque as { spelt } minas.
}
play_guess = É o melhor chute, e a chance de mina é de { $risk }.

risk_estimated = { $risk } (estimativa)
first_is_safe = A primeira casa que você abre nunca é mina.
certainly_safe = Ela é segura com certeza.
cell_odds = { $others ->
    [no_safer] A chance de mina na { $cell } é de { $risk }, e nenhuma casa é mais segura.
    [safe] A chance de mina na { $cell } é de { $risk }, enquanto outra casa é segura com certeza.
    [alike] A chance de mina na { $cell } é de { $risk }, praticamente a menor que há.
   *[safer] A chance de mina na { $cell } é de { $risk }; a menor do tabuleiro é de { $lowest }.
}
choice_merit = { $merit ->
    [corner] Um canto tem o menor número de vizinhas, então tem a maior chance de abrir uma área.
    [near_corner] Começar perto de um canto abre uma área da qual se avança rápido.
    [fifty_fifty] É um 50/50 que nenhuma outra jogada jamais resolverá, então é melhor arriscar agora.
    [unavoidable] Nenhuma outra jogada jamais resolverá isso, então é melhor correr o risco agora.
    [endgame] Entre todos os rumos possíveis do jogo, é o que mais vence: { $win } com jogo perfeito.
    [look_ahead] Tem a maior chance de sobreviver a esta jogada e também à próxima.
   *[safest] Nenhuma casa é mais segura.
}

even_odds = Os números batem igualmente bem com ou sem mina na { $cell }: é um 50/50.
no_way_round = { $safe ->
    [0] Nenhuma outra jogada evita esse risco, então nada se perde em corrê-lo agora.
    [1] Outra casa é segura, mas, seja qual for o número dela, esse risco continua inevitável. Nada se perde em corrê-lo antes.
   *[other] Outras casas são seguras, mas, sejam quais forem os números delas, esse risco continua inevitável. Nada se perde em corrê-lo antes.
}
worth_the_risk = A casa mais segura nem sempre é a melhor: contando o que vem depois, nenhum chute tem chances melhores que este.
chord_trusts = Um acorde abre uma mina se uma bandeira ao lado estiver errada, e a chance de a bandeira na { $cell } estar certa é de { $risk }.

bot_starts = A primeira casa nunca é mina, e { $cell } é um bom lugar para começar.
bot_guesses = Um chute na { $cell }, onde a chance de mina é de { $risk }: { $merit ->
    [corner] é o melhor lugar para começar.
    [near_corner] é o melhor lugar para começar.
    [fifty_fifty] nenhuma outra jogada jamais resolverá isso.
    [unavoidable] nenhuma outra jogada jamais resolverá isso.
    [endgame] nenhuma jogada vence mais vezes ({ $win }).
    [look_ahead] tem as melhores chances em duas jogadas.
   *[safest] nenhuma casa é mais segura.
}

findings_certain = { $safe ->
    [0] Não resta casa segura para abrir.
   *[other] { $safe } { $safe ->
        [1] casa é segura
       *[other] casas são seguras
    }{ $mines ->
        [0] .
        [1] , e { $mines } é mina.
       *[other] , e { $mines } são minas.
    }
}
findings_guess = Nenhuma casa é segura com certeza. Melhor chute: { $cell }, risco de { $risk }.
basis_too_large = Grande demais para resolver tudo: as chances são estimativas.
basis_no_total = Sem o total de minas, as chances são estimativas.
basis_suggested = { $cells ->
    [0] As chances supõem o total usual de { $total } minas.
    [1] Em { $cells } casa, a certeza depende do total usual de { $total } minas.
   *[other] Em { $cells } casas, a certeza depende do total usual de { $total } minas.
}
basis_misfit = O total usual de { $total } minas não bate: as chances são estimativas.
numbers_conflict = { $cited ->
    [1] Esta posição é impossível: { $numbers } não tem vizinhas fechadas suficientes.
   *[other] Esta posição é impossível: { $numbers } não podem estar certos ao mesmo tempo.
}
total_conflicts = { $fault ->
    [low] Esta posição é impossível: o total de minas é { $total }, mas os números precisam de pelo menos { $fewest }.
    [high] Esta posição é impossível: o total de minas é { $total }, mas há espaço para no máximo { $most }.
   *[missed] Esta posição é impossível: nenhum arranjo compatível com os números tem um total de exatamente { $total }.
}
cell_is_doubtful = Não foi possível ler com certeza a casa da { $cell }. Confirme primeiro o que ela mostra.
example_layout = { $mine ->
   *[yes] Estas minas batem com os números, com uma na { $cell }.
    [no] Estas minas também batem, sem nenhuma na { $cell }.
}
