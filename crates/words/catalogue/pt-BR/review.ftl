lost_by_blunder = É fácil não ver, mas dava para provar que { $cell } era mina.
lost_by_needless_guess = Isso foi um chute, mas dava para provar que { $better } era segura.
lost_by_poor_guess = { $by ->
   *[you] Você tinha que chutar,
    [bot] O bot tinha que chutar,
    [other] O jogador tinha que chutar,
} mas { $better } era uma aposta melhor: risco de { $better_risk } contra { $risk }.
lost_at_first_click = Puro azar: ninguém tem como prever o primeiro clique.
lost_by_fifty_fifty = Puro azar: era um 50/50 que nada jamais poderia resolver.
lost_by_forced_guess = Puro azar: { $by ->
   *[you] você tinha que chutar,
    [bot] o bot tinha que chutar,
    [other] o jogador tinha que chutar,
} { $rank ->
   *[lowest] e não havia opção melhor que um risco de { $risk }.
    [close] e um risco de { $risk } estava perto do menor, { $lowest }.
    [worth_it] e o que a casa podia revelar valia um risco de { $risk }, embora o menor fosse de { $lowest }.
}
lost_unjudged_beside_safe = A posição era grande demais para avaliar, mas dava para provar que { $better } era segura.
lost_unjudged = A posição era grande demais para avaliar.
lost_without_move = Este jogo veio sem a jogada da derrota, então não há o que avaliar.

lost_by_chord = A bandeira na { $flag } estava errada, então o acorde abriu uma mina.
chord_opened_certain_mine = Dava para provar que { $cell } era mina.
chord_passed_safe_cell = Dava para provar que { $better } era segura.
chord_flag_was_unproved = Essa bandeira era um chute, com { $chance } de chance de estar certa.
chord_was_fair = Mas foi um chute razoável.

won_after_undo = { $by ->
   *[you] Você foi até o fim,
    [bot] O bot foi até o fim,
    [other] O jogador foi até o fim,
} { $losses ->
    [1] depois de desfazer { $losses } derrota.
   *[other] depois de desfazer { $losses } derrotas.
}
won_without_moves = Este jogo veio sem as jogadas, então não há o que avaliar.
won_unjudged = Algumas posições eram grandes demais para avaliar.
won_with_guesses = { $guesses ->
    [0] Bem jogado: todas as jogadas eram comprovadamente seguras.
    [1] Bem jogado, com { $guesses } chute pelo caminho.
   *[other] Bem jogado, com { $guesses } chutes pelo caminho.
}
won_by_bot = { $guesses ->
    [0] O bot não precisou chutar.
    [1] O bot chegou ao fim com { $guesses } chute.
   *[other] O bot chegou ao fim com { $guesses } chutes.
}
won_by_luck = { $flaw ->
   *[needless] Teve sorte: uma jogada correu um risco de { $risk } quando havia uma casa comprovadamente segura.
    [poor] Teve sorte: uma jogada correu um risco de { $risk } quando bastava um de { $better_risk }.
    [chord] Teve sorte: um acorde confiou em uma bandeira com { $chance } de chance de estar certa.
}
bad_guesses_in_all = { $bad ->
   *[other] De { $guesses } chutes, { $bad } foram desnecessários ou ruins.
}
bad_guesses_survived = { $bad ->
    [1] Antes, { $bad } chute desnecessário ou ruim deu certo.
   *[other] Antes, { $bad } chutes desnecessários ou ruins deram certo.
}
game_not_over = { $losses ->
    [0] Este jogo ainda não acabou.
    [1] Este jogo ainda não acabou, depois de { $losses } derrota desfeita.
   *[other] Este jogo ainda não acabou, depois de { $losses } derrotas desfeitas.
}

next_guess_risk = A seguir, um chute: { $cell }, com { $risk } de chance de mina.
guess_was_fair = É um chute razoável.
guess_was_needless = É desnecessário: dá para provar que { $better } é segura.
guess_was_poor = É um chute ruim: o risco na { $better } é de { $better_risk }.
guess_was_poor_chord = É um chute ruim: o acorde confia em uma bandeira com { $chance } de chance de estar certa.
guess_was_not_judged = Ele não foi avaliado.

figure_name = { $figure ->
   *[time] Tempo
    [bbbv] 3BV
    [speed] 3BV/s
    [clicks] Cliques
    [efficiency] Eficiência
    [zini] ZiNi
    [openings] Aberturas
    [islands] Ilhas
    [estimate] Tempo est.
    [click_rate] Cliques/s
    [ioe] IOE
    [correctness] Precisão
    [throughput] Rendimento
    [rqp] RQP
    [stnb] STNB
    [flags] Bandeiras
    [path] Trajeto
    [path_rate] Traj./3BV
}
figure_pixels = { $px } px
figure_flagless = 0 (NF)
brief_verdict = { $verdict ->
    [blunder] erro grave
    [needless-guess] chute desnec.
    [poor-guess] chute ruim
    [unlucky] azar
   *[other] -
}
figure_part_solved = { $solved } de { $all }
figure_clicks = { $left } esq., { $right } dir., { $double } { $double ->
    [1] duplo
   *[other] duplos
}
