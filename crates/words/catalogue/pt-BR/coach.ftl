learn = Aprender...
learn_title = Aprender
learn_course = O curso
first_steps = Primeiros passos
first_steps_state = { $done ->
    [yes] concluído
   *[no] dois minutos
  }
mixed_run = Série mista
run_best = { $best ->
    [0] até o terceiro erro
   *[other] melhor: { $best }
  }
your_mistakes = Seus erros
mistakes_due = { $due } a rever
topic_mastery = { $mastered ->
    [yes] dominado
   *[no] { $tried ->
        [0] { "" }
       *[other] acertou { $right } de { $tried }
      }
  }
topic_name = { $topic ->
   *[counting] Contagem
    [one-one] 1-1
    [one-two] 1-2
    [one-two-one] 1-2-1
    [one-two-two-one] 1-2-2-1
    [reduction] Redução
    [corner] Cantos e buracos
    [chain] Cadeias
    [total] O total
    [fifty-fifty] 50/50
    [best-guess] O melhor chute
  }
topic_idea = { $topic ->
   *[counting] Se um 2 toca só duas casas fechadas, ambas são minas. Se já toca duas bandeiras, as outras casas dele são seguras.
    [one-one] Dois 1 lado a lado: se todas as casas fechadas de um também tocam o outro, eles compartilham uma mina. As demais casas do outro são seguras.
    [one-two] Um 1 ao lado de um 2: eles compartilham no máximo uma mina. Se o 2 só tem mais uma casa, ela é mina, e as outras casas do 1 são seguras.
    [one-two-one] 1-2-1 ao longo de uma parede de casas fechadas: a casa em frente a cada 1 é mina, e a que fica em frente ao 2 é segura.
    [one-two-two-one] 1-2-2-1 ao longo de uma parede de casas fechadas: a casa em frente a cada 2 é mina, e a que fica em frente a cada 1 é segura.
    [reduction] Subtraia as bandeiras que o número toca: um 3 com duas bandeiras age como um 1. Depois procure os padrões que você conhece.
    [corner] Dois números não precisam estar lado a lado. Em um canto ou através de um vão, podem compartilhar casas fechadas, e vale o mesmo raciocínio.
    [chain] Quando dois números não bastam, use três ou mais. Suponha que uma casa seja mina e siga as consequências até algum número não bater.
    [total] O contador também é uma pista. Calcule de quantas minas os números precisam e compare com as minas que restam.
    [fifty-fifty] Duas casas, uma mina: se toda casa que você ainda pode abrir toca as duas ou nenhuma, nada jamais vai diferenciá-las. Chute agora.
    [best-guess] Sem casa segura, compare os riscos. Uma mina em cinco casas dá uns 20% cada. Longe dos números, divida as minas restantes pelas casas restantes.
  }
rough_odds = { $n ->
    [1] { CAPITAL($number) } precisa de { $n } mina entre { $cells } casas: cerca de { $risk } cada. Números que compartilham casas alteram isso.
   *[other] { CAPITAL($number) } precisa de { $n } minas entre { $cells } casas: cerca de { $risk } cada. Números que compartilham casas alteram isso.
  }
far_odds = As casas que nenhum número toca, como a da { $cell }, dividem as outras minas: { $risk } cada.
can_wait = Na { $cell } a chance também é meio a meio, mas o número de uma casa ainda fechada pode resolver. Então essa pode esperar.

steps_open = { $device ->
    [touch] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Toque na casa destacada para abri-la.
    [mouse] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Clique na casa destacada para abri-la.
    [typed] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Digite { $row } { $column } para abrir a casa da linha { $row }, coluna { $column }.
   *[keys] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Aperte Espaço para abrir a destacada.
  }
steps_flag = { $device ->
    [touch] Um número conta as minas ao redor, inclusive nas diagonais. O 1 circulado toca só uma casa fechada: ela é mina. Segure essa casa para marcá-la.
    [mouse] Um número conta as minas ao redor, inclusive nas diagonais. O 1 circulado toca só uma casa fechada: ela é mina. Marque-a com o botão direito.
    [typed] Um número conta as minas ao redor, inclusive nas diagonais. O 1 na { $number } toca só uma casa fechada: ela é mina. Digite f { $row } { $column } para marcá-la.
   *[keys] Um número conta as minas ao redor, inclusive nas diagonais. O 1 destacado toca só uma casa fechada: ela é mina. Vá até lá com as setas e aperte F.
  }
steps_safe = { $device ->
    [touch] Este 1 já toca a mina dele, então a outra casa fechada é segura. Toque nela.
    [mouse] Este 1 já toca a mina dele, então a outra casa fechada é segura. Clique nela.
    [typed] O 1 na { $number } já toca a mina dele, então a outra casa fechada é segura. Digite { $row } { $column }.
   *[keys] Este 1 já toca a mina dele, então a outra casa fechada é segura. Vá até lá e aperte Espaço.
  }
steps_chord = { $device ->
    [touch] O novo 1 também já tem bandeira. Toque no próprio número para abrir todas as outras casas dele de uma vez. Isso é um acorde.
    [mouse] O novo 1 também já tem bandeira. Clique no próprio número para abrir todas as outras casas dele de uma vez. Isso é um acorde.
    [buttons] O novo 1 também já tem bandeira. Clique nele com os dois botões para abrir todas as outras casas dele de uma vez. Isso é um acorde.
    [typed] O novo 1 também já tem bandeira. Digite c { $row } { $column } para abrir todas as outras casas dele de uma vez. Isso é um acorde.
   *[keys] O novo 1 também já tem bandeira. Aperte Espaço no próprio número para abrir todas as outras casas dele de uma vez. Isso é um acorde.
  }
steps_alone = É só isso. Agora abra as outras casas seguras por conta própria. Se empacar, peça uma dica.
steps_not_yet = Isso ainda não. { $task }
steps_mine = { $chord ->
    [yes] Em um jogo, você teria perdido: uma bandeira ao lado desse número está errada. Tire-a e conte de novo.
   *[no] Isso é uma mina, e em um jogo você teria perdido. Observe os números ao redor e tente outra casa.
  }
steps_done = { $device ->
    [touch] Você limpou tudo! No nível Bolso, vencer exige também marcar todas as minas, e os acordes ficam desativados até você ativá-los.
   *[other] Você limpou tudo! Agora jogue ou siga para o curso, que ensina o que fazer quando um número só não basta.
  }
steps_play = Jogar
steps_course = O curso

task_safe = Abra uma casa que seja segura com certeza.
task_fifty_fifty = Nenhuma casa é segura. Ache um 50/50 de verdade, que nada jamais possa resolver, e abra uma das casas dele.
task_guess = Nenhuma casa é segura com certeza. Abra a que tem a menor chance de ser mina.
lesson_own = { $verdict ->
    [blunder] Um jogo seu, espelhado: você abriu o que com certeza era mina.
    [poor-guess] Um jogo seu, espelhado: você deu um chute ruim.
   *[needless-guess] Um jogo seu, espelhado: você chutou sem precisar.
  }
lesson_right = Certo.
lesson_wrong = Essa não.
wrong_mine = Não: { $cell } é mina com certeza. Veja um arranjo compatível com todos os números.
wrong_may_be_mine = Não: veja como pode haver mina na { $cell }. É compatível com todos os números.
wrong_riskier = Não: veja como pode haver mina na { $cell }. O risco é de { $chance }, e outra casa é claramente mais segura.
wrong_not_even = Não: veja como pode haver mina na { $cell }, mas a chance disso é de { $chance }, e não meio a meio.
wrong_can_be_settled = Não: { $cell } está meio a meio agora, como neste arranjo, mas abrir outras casas ainda pode resolver.
wrong_other_mines = As outras minas que importam estariam na { $cells }.
lesson_standing = { $mastered ->
    [yes] Com { $right } acertos nos últimos { $tried }, você domina este tópico.
   *[no] { $tried ->
        [1] Acertos de primeira: { $right } de { $tried }.
       *[other] Acertos de primeira: { $right } dos últimos { $tried }.
      }
  }
lesson_returns = { $days ->
    [0] Este exercício volta ainda hoje.
    [1] Este exercício volta amanhã.
   *[other] Este exercício volta em { $days } dias.
  }
lesson_learnt = Este você já aprendeu, então ele não volta mais.
lesson_searching = Examinando seus jogos...
lesson_none_due = { $of_game ->
    [yes] Esses foram todos os erros deste jogo.
   *[no] Não há mais erros a rever. Cada erro grave, chute desnecessário e chute ruim dos seus jogos vira um exercício aqui.
  }
lesson_still_due = { $skipped ->
    [1] Por enquanto é só. Ainda falta rever o que você pulou.
   *[other] Por enquanto é só. Ainda falta rever os { $skipped } que você pulou.
  }
lesson_show = Mostrar
lesson_try = Tentar
lesson_skip = { $costs ->
    [yes] Desistir
   *[no] Pular
  }
lesson_next = Seguir
lesson_again = Repetir
lesson_next_topic = Próx. tópico
run_title = Série mista: { $score } { $score ->
    [1] acerto
   *[other] acertos
  }, { $misses } { $misses ->
    [1] erro
   *[other] erros
  }
run_standing = { $left ->
    [1] Pontos: { $score }; o próximo erro encerra a série.
   *[other] Pontos: { $score }; mais { $left } erros encerram a série.
  }
run_over = { $is_best ->
    [yes] A série termina em { $score }, seu melhor resultado até agora.
   *[no] { $best ->
        [0] A série termina em { $score }.
       *[other] A série termina em { $score }; seu melhor resultado é { $best }.
      }
  }
run_again = Nova série

insights = Diagnóstico
insights_practise = Treinar: { $topic }
advice_too_few = São necessários { $needed } jogos terminados neste tabuleiro para indicar o que treinar, e você tem { $games }.
advice_missed = Treine "{ $topic }": isso teria evitado { $missed } erros nos seus últimos { $games } jogos.
advice_slow = Treine "{ $topic }": você enxerga, mas leva { $time } a cada vez.
advice_nothing = Nada chama a atenção nos seus últimos { $games } jogos. Uma série mista vai mostrar o seu limite.
insights_losses = Causas das derrotas
insights_no_losses = Você não perdeu nenhum jogo.
insights_lost_by = Causa
insights_earlier = { $games ->
    [0] Antes
    [1] Primeiro
   *[other] { $games } iniciais
  }
insights_later = { $games ->
    [1] Último
   *[other] { $games } finais
  }
insights_verdict = { $verdict ->
    [blunder] Erro grave
    [needless-guess] Chute desnecessário
    [poor-guess] Chute ruim
    [unlucky] Azar
   *[unknown] Sem avaliação
  }
insights_trend = Erros custaram { $first } dos dez primeiros jogos e { $last } dos dez últimos.
insights_luck = Sorte
insights_expected = Pelos riscos que você correu, o esperado era vencer { $expected } de { $games ->
    [1] { $games } jogo
   *[other] { $games } jogos
  }. Você venceu { $won }.
insights_patterns = Padrões
insights_topic = Tópico
insights_missed = Não viu
insights_time_to_see = Tempo até ver
insights_out_of = { $part } de { $all }
insights_time = Para onde vai o tempo
insights_guesses = Chutes
insights_clicks = Cliques desperdiçados, do total
insights_idle_opens = Sem abrir nada
insights_idle_chords = Acordes à toa
insights_undone_flags = Bandeiras tiradas
insights_unused_flags = Bandeiras sem acorde
