m0 = Analisar...
m1 = Analisar uma posição
m2 =
    { $a0 ->
        [touch] Empacou em algum Campo Minado? Escolha ou cole uma captura de tela. Ela nunca sai deste aparelho.
        [mouse] Empacou em algum Campo Minado? Cole uma captura de tela ou solte-a aqui. Ela nunca sai deste aparelho.
       *[keys] Empacou em algum Campo Minado? Abra uma captura de tela ou cole a posição como texto.
    }
m3 = Imagem ou arquivo...
m4 = Esta posição
m5 = conta como ajuda no jogo
m6 = Tabuleiro vazio
m7 = Último tabuleiro
m8 =
    { $a3 ->
        [yes] Análise: { $a2 }x{ $a0 }, em geral { $a1 } minas
       *[no]
            { $a1 ->
                [1] Análise: { $a2 }x{ $a0 }, { $a1 } mina
               *[other] Análise: { $a2 }x{ $a0 }, { $a1 } minas
            }
    }
m9 = Análise: { $a1 }x{ $a0 }, total desconhecido
m10 = Fechada
m11 = Sugestão
m12 = Tabuleiro
m13 =
    { $a0 ->
        [yes] Jogar
       *[no] Jogar daqui
    }
m14 = { CAPITAL($a0) }: { $a1 }.
m15 = Essa casa está aberta. Escolha uma fechada para perguntar por quê.
m16 =
    { $a1 ->
        [1] A imagem está duvidosa na { $a0 }, lida como "{ $a2 }". Confirme ou corrija a casa.
       *[other] A imagem está duvidosa em { $a1 } casas. { CAPITAL($a0) } foi lida como "{ $a2 }". Confirme ou corrija a casa.
    }
m17 =
    { $a0 ->
        [1] Uma casa duvidosa fica fora da conta.
       *[other] { $a0 } casas duvidosas ficam fora da conta.
    }
m18 =
    { $a0 ->
        [touch] Escolha abaixo um número ou a bandeira e toque nas casas em que aparece. Depois escolha "Por quê?" para perguntar sobre uma casa.
        [mouse] Digite o tabuleiro na ordem de leitura: 0 a 8, F ou ponto para casa fechada. Ou escolha acima e clique nas casas.
       *[keys] Digite o tabuleiro na ordem de leitura: 0 a 8, F ou ponto para casa fechada. Backspace volta e Espaço pergunta por quê.
    }
m19 = O tabuleiro está cortado { $a0 }.
m20 =
    { $a0 ->
       *[top] em cima
        [bottom] embaixo
        [left] à esquerda
        [right] à direita
    }
m21 = Confirmar
m22 = Nenhum arranjo compatível foi encontrado: o tabuleiro pode ser grande demais ou depender das casas além de uma borda cortada.
m23 = As minas são sorteadas entre os arranjos compatíveis.
m24 = Isto é uma posição, não um jogo. Você pode copiá-la na análise, na página Tabuleiro.
m25 = O tabuleiro
m26 =
    { $a0 ->
        [yes] Com uma borda cortada, o total de minas não é usado.
       *[no]
            { $a1 ->
                [0] Minas é o total. Em branco, vale o usual para o tamanho; ? é qualquer um.
                [1] Minas é o total: o que o contador do jogo mostra, mais { $a1 } da bandeira. Em branco, vale o usual para o tamanho; ? é qualquer um.
               *[other] Minas é o total: o que o contador do jogo mostra, mais { $a1 } das bandeiras. Em branco, vale o usual para o tamanho; ? é qualquer um.
            }
    }
m27 = Minas deve ser um número inteiro de 0 a { $a0 }, uma interrogação ou ficar em branco.
m28 = Cortado em cima
m29 = Cortado embaixo
m30 = Cortado à esquerda
m31 = Cortado à direita
m32 = Aplicar
m33 = Apagar as casas
m34 = Copiar texto
m35 = Outra posição...
m36 =
    { $a0 ->
        [yes] O link foi para a área de transferência.
       *[no] A posição foi para a área de transferência.
    }
m37 = duvidosa na imagem
m38 = Lendo a imagem...
m39 = Essa casa na imagem, com as vizinhas
m40 = Nenhum tabuleiro de Campo Minado foi encontrado na imagem.
m41 = A imagem é grande demais: o máximo é de { $a0 } megapixels.
m42 = A imagem está danificada ou incompleta.
m43 = O arquivo não é uma imagem PNG, JPEG, WebP ou BMP.
m124 = Português (Brasil)
m125 = linha { $a1 }, coluna { $a0 }
m126 = { $a0 } { $a1 }
m127 = { $a0 }, { $a1 }
m128 = { $a0 }; { $a1 }
m129 = { $a1 } e { $a0 }
m130 = -
m131 = { $a1 },{ $a0 }
m132 = { $a0 } s
m133 = { $a0 }%
m134 = menos de 1%
m135 = mais de 99%
m136 = { $a0 }/{ $a1 }/{ $a2 }
m137 = { CAPITAL($a0) }
m138 = { CAPITAL($a0) }.
m173 = regra justa
m174 = regra rígida
m175 = Justa: chute forçado é seguro
m176 = Rígida: chute desnecessário perde
m177 = A regra justa está ativa: quando nenhuma casa é segura com certeza, toda casa que poderia ser segura é segura.
m178 = A regra rígida está ativa: enquanto houver casa segura com certeza, abrir uma que poderia ser mina dá mina.
m179 = Nenhuma casa é segura com certeza, então qualquer chute é seguro agora.
m180 = Pela regra justa, toda casa que poderia ser segura é segura agora, como a da { $a0 }.
m181 = Na regra rígida, um chute assim sempre dá mina.
m182 = Esta posição é grande demais para avaliar, então a jogada valeu com as minas onde estão.
m282 = Diário
m283 = Tabuleiro diário
m284 = Diário { $a0 }
m285 =
    { $a0 ->
        [easy] fácil
        [medium] médio
       *[hard] difícil
    }
m286 = Diário { $a0 } ({ $a1 })
m287 =
    { $a0 ->
        [won] vitória em { $a1 }
        [late] vitória atrasada, em { $a1 }
        [helped] vitória com ajuda, em { $a1 }
        [lost] derrota
        [unfinished] inacabado
       *[none] ainda não jogado
    }
m288 = O tabuleiro de hoje é { $a0 }: { $a1 }.
m289 = Todos recebem o mesmo tabuleiro, e ele não exige chute. Vale a sua primeira tentativa.
m290 =
    { $a1 ->
        [1] Sequência: { $a1 } dia; a melhor foi de { $a0 }.
       *[other] Sequência: { $a1 } dias; a melhor foi de { $a0 }.
    }
m291 =
    { $a0 ->
        [none] Jogar o de hoje
        [unfinished] Retomar o de hoje
       *[other] Ver o de hoje
    }
m292 = Copiar resultado
m293 = O resultado foi para a área de transferência.
m294 = Surefoot: { $a0 }
m295 = { $a0 } dias seguidos
m296 =
    { $a0 ->
        [late] Este dia já passou, então uma vitória conta como atrasada.
        [early] Este dia ainda não chegou, então é só treino.
       *[today] Não é preciso chutar, e vale a sua primeira tentativa.
    }
m297 = atrasado
m298 = Um dia se escreve como 2026-12-31, de 1970 em diante, e não como { $a0 }.
m299 = O tabuleiro diário é o mesmo para todos, por isso não aceita uma regra que mova as minas.
m300 = Calendário
m301 =
    { $a0 ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $a1 }
m302 =
    { $a0 ->
        [0] Seg
        [1] Ter
        [2] Qua
        [3] Qui
        [4] Sex
        [5] Sáb
       *[6] Dom
    }
m303 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] ajuda
        [lost] mina
       *[unfinished] ...
    }
m304 = { $a0 }:{ $a1 }
m305 = { $a0 }: { $a1 }
m306 = Escolha qualquer dia para jogar ou rever. * indica vitória atrasada.
m307 = Anterior
m308 = Próximo
m309 =
    { $a1 ->
        [touch] Toque na casa destacada para iniciar o relógio.
        [mouse] Clique na casa destacada para iniciar o relógio.
        [typed] Inicie o relógio abrindo a casa da { $a0 }.
       *[keys] Espaço abre a casa destacada e inicia o relógio.
    }
m310 = Desafio
m311 = { $a0 }, desafio
m312 = desafio
m313 = Você
m314 =
    { $a0 ->
        [yes] Amigo
       *[no] seu amigo
    }
m315 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] Desafio de { $a1 }, que teve ajuda: supere { $a2 }.
               *[no] Desafio de { $a1 }: supere { $a2 }.
            }
       *[no] Desafio de { $a1 }, que não limpou este tabuleiro.
    }
m316 =
    { $a1 ->
        [ahead] { $a0 } à frente
        [behind] { $a0 } atrás
        [beyond] mais longe
       *[level] empate
    }
m317 = Você resolveu { $a2 } e { $a1 }, { $a3 }: { $a0 }.
m318 =
    { $a2 ->
        [faster] Você levou { $a0 } a menos que { $a1 }.
        [slower] Você levou { $a0 } a mais que { $a1 }.
        [tie] Você e { $a1 } levaram exatamente o mesmo tempo.
        [only_you] Você limpou o tabuleiro, e { $a1 } não.
        [only_they] Você não limpou o tabuleiro, mas { $a1 } sim.
       *[neither] Nem você nem { $a1 } limparam o tabuleiro.
    }
m319 =
    { $a0 ->
        [you] Você teve ajuda.
        [they] Seu amigo teve ajuda.
       *[both] Ambos tiveram ajuda.
    }
m320 =
    Sua vantagem ao longo do jogo. { $a0 ->
        [yes] Seu maior ganho, { $a1 }, foi
       *[no] Sua maior perda, { $a1 }, foi
    } { $a2 ->
        [1] no primeiro terço.
        [2] no meio.
       *[3] no último terço.
    }
m321 =
    { $a0 ->
        [not_over] só um jogo terminado pode ser enviado como desafio
        [first_cell] o jogo foi perdido na primeira casa, então não há o que superar
        [too_long] o jogo tem mais de um milhão de jogadas, o que é demais para um desafio
       *[no_rival] o jogo não era um desafio, então não há resultado para enviar de volta
    }
m322 = Comparar
m323 = Os jogos de um desafio são comparados quando ele acaba.
m324 =
    { $a0 ->
        [yes] Ver seu jogo
       *[no] Ver jogo do amigo
    }
m325 = Enviar resultado
m326 = Desafiar um amigo
m327 =
    { $a0 ->
        [yes] Quem enviou o desafio abre isto e vê a mesma comparação.
       *[no] Seu amigo recebe este tabuleiro e corre contra o seu ritmo. O link contém as minas, então é na base da confiança.
    }
m328 = Escaneie para abrir no app de celular em { $a0 }
m329 = Seu nome (opcional)
m330 = { $a0 }, sem chute
m331 =
    { $a0 ->
        [easy] fácil
        [medium] médio
       *[hard] difícil
    }
m332 = { $a0 }, sem chute ({ $a1 })
m333 = { $a0 }, com ajuda
m334 = Replay: { $a0 }
m335 = Replay de { $a1 }: { $a0 }
m336 = Clique para abrir, botão direito para marcar, ou use as setas e estas teclas.
m337 = { $a0 }. Clique para abrir, botão direito para marcar.
m338 =
    { $a0 ->
        [yes] Toque para abrir. Dê dois toques ou segure para marcar.
       *[no] Toque para abrir. Segure para marcar.
    }
m339 = Agora o toque marca. Mude para Abrir para começar.
m340 = Novo jogo: { $a0 }.
m341 = Isso vale a partir do próximo jogo.
m342 = Pausado.
m343 =
    { $a0 ->
        [keys] Pausado. Aperte P para continuar.
        [mouse] Pausado. Clique no tabuleiro para continuar.
       *[touch] Pausado. Toque no tabuleiro para continuar.
    }
m344 =
    { $a0 ->
        [keys] Pausado onde você parou. Aperte P para continuar.
        [mouse] Pausado onde você parou. Clique no tabuleiro para continuar.
       *[touch] Pausado onde você parou. Toque no tabuleiro para continuar.
    }
m345 = Jogo retomado.
m346 = O relógio não está correndo, então não há o que pausar.
m347 =
    { $a0 ->
        [yes] Gerando um tabuleiro sem chute, que vai esperar pausado...
       *[no] Gerando um tabuleiro sem chute...
    }
m348 = Este tabuleiro sem chute é { $a0 }.
m349 =
    { $a0 ->
        [1] { $a0 } mina
       *[other] { $a0 } minas
    }
m350 = { $a0 } de minas
m351 =
    { $a2 ->
        [no] tabuleiro de { $a4 }x{ $a0 } com { $a3 }
       *[yes] tabuleiro { $a1 } de { $a4 }x{ $a0 } com { $a3 }
    }
m352 = Não existe { $a0 } que se possa limpar sem chute a partir da { $a1 }.
m353 = Não foi encontrado { $a0 } que se possa limpar sem chute a partir da { $a1 }.
m354 =
    { $a0 ->
        [1] Tentar { $a0 } mina
       *[other] Tentar { $a0 } minas
    }
m355 = Tabuleiro comum
m356 = Bandeira na { $a0 }.
m357 = Interrogação na { $a0 }.
m358 = Marca retirada da { $a0 }.
m359 = uma mina
m360 = Casa aberta na { $a0 }: { $a1 }.
m361 = { $a0 } é { $a1 }
m362 = { $a0 } casas abertas: { $a1 }.
m363 = { $a1 } casas abertas, nas linhas { $a4 } a { $a0 } e colunas { $a2 } a { $a3 }.
m364 = Última jogada desfeita.
m365 =
    { $a0 ->
        [1] Todas as casas seguras estão abertas. Marque a última mina para vencer.
       *[other] Todas as casas seguras estão abertas. Marque as últimas { $a0 } minas para vencer.
    }
m366 = O jogo acabou.
m367 = { CAPITAL($a0) } fica fora do tabuleiro.
m368 = Os acordes estão desativados.
m369 = Não há mais nada para abrir ao redor da { $a0 }.
m370 =
    { $a1 ->
        [0] O { $a2 } na { $a0 } não tem bandeiras ao redor.
        [1] O { $a2 } na { $a0 } tem { $a1 } bandeira ao redor.
       *[other] O { $a2 } na { $a0 } tem { $a1 } bandeiras ao redor.
    }
m371 = { CAPITAL($a0) } não está aberta, e só um número aceita acorde.
m372 = { CAPITAL($a0) } está marcada: tire a bandeira para abri-la.
m373 = { CAPITAL($a0) } já está aberta.
m374 = Não é possível desfazer uma vitória.
m375 = Não há nada para desfazer.
m376 = Pensando...
m377 = Não há dica para esta posição.
m378 = { $a0 }/{ $a1 }: { $a2 }
m379 =
    { $a0 ->
        [yes] Chances ativadas.
       *[no] Chances desativadas.
    }
m380 = Estas chances são estimativas: a posição é grande demais para contar.
m381 =
    { $a0 ->
        [yes] outras casas ~{ $a1 }%
       *[no] outras casas { $a1 }%
    }
m382 =
    { $a0 ->
        [yes] Raio X ativado.
       *[no] Raio X desativado.
    }
m383 = O raio X mostra todas as minas, e o jogo não valerá recorde.
m384 = Mostrar minas
m385 = O raio X mostra as minas assim que a primeira casa aberta as posicionar.
m386 = O bot está pensando.
m387 = O bot parou.
m388 = A prova vem depois de uma derrota. Até lá, peça uma dica.
m389 = Só dá para repetir um jogo depois que ele acaba.
m390 = O replay fica disponível quando o jogo acaba.
m391 = Você venceu em { $a0 }, seu melhor tempo até agora!
m392 =
    { $a2 ->
       *[you] Você venceu em { $a1 }.
        [helped] Você venceu em { $a1 }, com o bot jogando.
        [bot] O bot venceu em { $a1 }.
        [named] { $a0 } venceu em { $a1 }.
        [unnamed] O jogador venceu em { $a1 }.
    }
m393 =
    { $a1 ->
       *[you] Você perdeu.
        [helped] Você perdeu, com o bot jogando.
        [bot] O bot perdeu.
        [named] { $a0 } perdeu.
        [unnamed] O jogador perdeu.
    }
m394 =
    { $a2 ->
       *[you] Você parou depois de { $a1 }.
        [named] { $a0 } parou depois de { $a1 }.
        [unnamed] O jogador parou depois de { $a1 }.
    }
m395 = { $a1 } ({ $a0 })
m396 = Este jogo não acabou em mina, então não há o que provar.
m397 = O mesmo tabuleiro de novo, de logo antes do erro.
m398 = O mesmo tabuleiro de novo, desde a primeira casa aberta.
m399 = A seguir: abrir { $a0 }.
m400 = A seguir: marcar { $a0 }.
m401 = A seguir: acorde na { $a0 }.
m402 = A seguir: desfazer.
m403 = O bot não joga em replays. Repita este tabuleiro, e ele poderá assumir.
m404 = Este replay agora está no seu histórico.
m405 = fechada
m406 = marcada
m407 = interrogação
m408 = vazia
m409 = mina
m410 = mina detonada
m411 = bandeira errada
m412 = raio X: { $a0 }
m413 =
    { $a0 ->
        [yes] por engano, pois é comprovadamente segura
       *[no] comprovadamente segura
    }
m414 = comprovadamente mina
m415 =
    { $a0 ->
        [yes] cerca de { $a1 }% de chance de mina
       *[no] { $a1 }% de chance de mina
    }
m416 = mina por suposição
m417 = segura por suposição
m418 = pista
m419 = chute
m420 = compartilhada pelas pistas
m421 = Abrir ou acorde
m422 = Marcar
m423 = Novo jogo
m424 = Pausa
m425 = Retomar
m426 = Desfazer
m427 = Dica
m428 = Chances
m429 = Raio X
m430 = Ver o bot
m431 = Parar o bot
m432 = Explicar
m433 = Repetir
m434 = Replay
m435 = Voltar
m436 = Fechar
m437 = Cancelar
m438 = Sair
m439 = Ampliar
m440 = Reduzir
m441 = Zoom normal
m442 = Por quê?
m443 =
    { $a0 ->
        [yes] Jogada
       *[no] Ver a jogada
    }
m444 = Jogar
m445 =
    { $a0 ->
        [yes] Seguir
       *[no] Próx. passo
    }
m446 =
    { $a0 ->
        [yes] Rever
       *[no] Do começo
    }
m447 = Rodar
m448 = Próx. chute
m449 = Jogar este
m450 = Guardar
m451 = Começando?
m452 = Treinar
m453 = Não há nenhum erro aqui para treinar.
m587 = Menu
m588 = Jogo
m589 = Regras
m590 = Apoio
m591 = Exibir
m592 = Ajuda
m593 = Mais
m594 = tamanho surpresa, marque cada mina
m595 = Sob medida...
m596 = Recordes
m597 = Histórico
m598 = Transferir
m599 = Abrir um jogo...
m600 = Ajustes
m601 = Como jogar
m602 = Sobre
m603 = Surefoot { $a0 }: o Campo Minado que prova as dicas que dá.
m604 = Não precisa de conta e não envia nada a lugar nenhum. Seus jogos ficam neste aparelho até você exportá-los.
m605 = É software livre, sob a licença MIT.
m606 = Tabuleiro sob medida
m607 = Linhas
m608 = Colunas
m609 = Minas
m610 = Semente (opcional)
m611 = Jogar
m612 =
    { $a1 ->
        [1] { $a1 } mina
       *[other] { $a1 } minas
    } em { $a0 ->
        [1] { $a0 } casa
       *[other] { $a0 } casas
    }: { $a2 }%. Também vale uma chance, como 20%.
m613 = Cada casa tem essa chance de ter mina, independentemente das outras.
m614 =
    { $a1 ->
        [yes] Digite um número de linhas, de 1 a { $a0 }.
       *[no] Digite um número de colunas, de 1 a { $a0 }.
    }
m615 =
    { $a2 ->
        [rows] O número de linhas deve ser um inteiro de 1 a { $a1 }, não { $a0 }.
       *[columns] O número de colunas deve ser um inteiro de 1 a { $a1 }, não { $a0 }.
    }
m616 = Minas deve ser uma quantidade, como 10, ou uma chance de 0 a menos de 1, como 0.1 ou 10%, não { $a0 }.
m617 = { $a0 } pode ser quantidade ou chance: escreva a quantidade como 1000 e a chance como 0.1.
m618 =
    { $a4 ->
        [yes] Um tabuleiro de { $a3 }x{ $a0 } com a primeira casa segura comporta no máximo { $a2 } minas, não { $a1 }.
       *[no] Um tabuleiro de { $a3 }x{ $a0 } comporta no máximo { $a2 } minas, não { $a1 }.
    }
m619 = A semente deve ser um número inteiro de 0 a { $a1 }, não { $a0 }.
m620 = Todas as casas deste tabuleiro são minas, então não dá para jogá-lo.
m621 = Toque
m622 = Mouse
m623 = Teclas
m624 = Visual
m625 = Transferência
m626 = Tabuleiros sem chute
m627 = Dificuldade sem chute
m628 =
    { $a0 ->
       *[any] Livre
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
    }
m629 = Primeira casa
m630 =
    { $a0 ->
       *[opening] Abertura
        [safe] Segura
        [any] Livre
    }
m631 = Vencer ao
m632 =
    { $a0 ->
       *[usual] Usual
        [open] Limpar
        [flag] Marcar
    }
m633 = Acordes
m634 = Acordes no nível Bolso
m635 = Interrogações
m636 = Clique esquerdo em número faz acorde
m637 = Toque duplo marca
m638 = Toque duplo em até (ms)
m639 = Segurar e marcar (ms)
m640 = Idioma (Language)...
m641 = Idioma
m642 = O do sistema
m643 = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou ainda.
m644 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m645 = Tema
m646 = Sistema
m647 = Claro
m648 = Escuro
m649 = Uma cor para cada número
m650 = Animações
m651 = Endereço do app de celular
m652 = Abrir um jogo
m653 =
    { $a0 ->
        [yes] Código, link ou arquivo
       *[no] Código do jogo ou link
    }
m654 =
    { $a0 ->
        [yes] Abrir
       *[no] Abrir código
    }
m655 = Abrir arquivo...
m656 = O arquivo pode conter um código de jogo, um tabuleiro ou um replay do Surefoot, Arbiter, Viennasweeper, Minesweeper Clone ou Metasweeper.
m657 = Primeiro digite ou cole um código de jogo.
m658 = Isso é um nome de arquivo: escolha "Abrir arquivo".
m659 = Abrir arquivo
m660 = Importar jogos
m661 = Exportar todos os jogos
m662 = Salvar o código do jogo
m663 =
    { $a0 ->
        [yes] Arquivo ou pasta
       *[no] Arquivo
    }
m664 = Abrir
m665 = Salvar
m666 = Importar
m667 = Exportar
m668 =
    Abra todas as casas sem mina. Um número conta as minas ao redor dele. Marque cada mina com uma bandeira; o contador mostra quantas restam. { $a0 ->
        [touch] Quando um número já tiver as bandeiras dele, toque nele para abrir o resto ao redor: é um acorde.
        [mouse] Quando um número já tiver as bandeiras dele, clique nele para abrir o resto ao redor: é um acorde.
       *[keys] Quando um número já tiver as bandeiras dele, abra-o de novo para abrir o resto ao redor: é um acorde.
    }
m669 = Empacou? Peça uma dica três vezes: onde olhar, por quê e a jogada. Um jogo com dica, chances, jogada desfeita ou raio X não vale recorde. No nível Bolso é preciso marcar todas as minas, e os acordes vêm desativados.
m670 =
    { $a0 ->
        [yes] Cmd
       *[no] Ctrl
    }
m671 = Toque
m672 = Abrir, ou acorde em número
m673 =
    { $a0 ->
        [yes] Toque duplo ou segurar
       *[no] Segurar
    }
m674 = Seletor Abrir / Marcar
m675 = Faz todo toque marcar
m676 = Arrastar, pinçar
m677 = Mover, zoom
m678 = Toque na carinha
m679 = Clique esquerdo
m680 =
    { $a0 ->
        [yes] Clique direito, Ctrl+clique
       *[no] Clique direito
    }
m681 = Ambos, meio, { $a0 }+esq.
m682 = Acorde
m683 = Clique na carinha
m684 = { $a0 }+roda
m685 = Zoom
m686 = Roda, Shift+roda
m687 = Rolar tabuleiro grande
m688 = { $a0 }+arrastar
m689 = Mover tabuleiro grande
m690 = Setas, hjkl, WASD
m691 = Mover
m692 = Shift+seta
m693 = Próxima casa fechada
m694 = Home, End
m695 = Saltar na linha
m696 = Page Up, Page Down
m697 = Saltar na coluna
m698 = Voltar, ou o menu
m699 = Ampliar, reduzir, normal
m700 = Ir para o shell
m701 = Redesenhar
m702 = Os botões sob o tabuleiro
m703 = A barra de menus
m704 = Tela cheia
m705 = { $a0 }+O
m706 = Colar
m707 = Abrir código de jogo ou analisar posição
m708 =
    { $a1 ->
        [yes] L{ $a0 }
       *[no] lin { $a0 }
    }
m709 =
    { $a1 ->
        [yes] C{ $a0 }
       *[no] col { $a0 }
    }
m710 =
    { $a0 ->
        [yes] ~
       *[no] { "" }
    }{ $a1 }{ $a2 ->
        [yes] { "" }
       *[no] %
    }
m711 = Abrir
m712 = Marcar
m713 = Enviar o link
m714 = Este endereço é HTTP simples, então não dá para instalar o jogo daqui para jogar offline. Isso exige HTTPS ou localhost: `surefoot phone --export` grava uma cópia para hospedar.
m715 = A área de transferência está vazia, ou o navegador não a libera para esta página. Em vez disso, abra uma imagem ou um arquivo.
m716 = Não é possível ler a imagem: { $a0 }.
m717 = Não foi possível carregar parte do app. Verifique a conexão e tente de novo.
m718 = O Surefoot parou. Recarregue a página para continuar do último ponto salvo.
m719 = O Safari apaga seus jogos após 7 dias sem uso. Guarde-os...
m720 = Guarde seus jogos
m721 = O Safari apaga os jogos e recordes de um site quando você fica sete dias sem visitá-lo.
m722 = Fazer backup
m723 =
    { $a0 ->
        [yes] Para guardá-los de vez, escolha Arquivo e depois Adicionar ao Dock. Esse app tem armazenamento próprio, então importe o backup nele.
       *[no] Para guardá-los de vez, toque em Compartilhar e depois em Adicionar à Tela de Início. Esse app tem armazenamento próprio, então importe o backup nele. Links nunca abrem nele: cole-os em "Abrir um jogo".
    }
m724 = Já jogou no Safari? Importe seu backup...
m725 =
    { $a0 ->
        [yes] Links abrem no Safari, nunca neste app. Copie o link e cole acima.
       *[no] Este app e o Safari guardam os jogos separadamente. Para trazê-los para cá, exporte-os no Safari e importe o arquivo.
    }
m726 = Abrir { $a0 }
m727 = Marcar { $a0 }
m728 = sorrindo
m729 = piscando
m730 = triste
m731 = feliz
m732 = Passo anterior
m733 = Próximo passo
m734 = Passo { $a0 } de { $a1 }
m735 = Minas restantes:
m736 = Segundos:
m737 = Campo minado
m738 = Ações do tabuleiro
m739 = Ativar uma casa a abre ou a marca, conforme o seletor Abrir e Marcar.
m740 = Rolar para cima
m741 = Rolar para baixo
m742 = Rolar para a esquerda
m743 = Rolar para a direita
m744 = O que um toque faz
m745 = Gerando
m746 = Métricas
m747 = Replay
m748 = QR code
m810 =
    { $a0 ->
        [pocket] Bolso
        [mini] Mini
        [beginner] Iniciante
        [intermediate] Intermediário
       *[expert] Avançado
    }
m811 =
    { $a2 }x{ $a0 }, { $a1 ->
        [1] { $a1 } mina
       *[other] { $a1 } minas
    }
m812 = { $a2 }x{ $a1 }, { $a0 } de minas
m813 = sem chute
m814 =
    { $a0 ->
        [safe] início seguro
       *[any] início livre
    }
m815 =
    { $a0 ->
        [flag] vence ao marcar
       *[open] vence ao limpar
    }
m816 = com ajuda
m817 = via pipe
m818 = outros programas
m819 = Vitórias
m820 = { $a2 } de { $a0 } ({ $a1 })
m821 = Sequência
m822 = atual { $a1 }, melhor { $a0 }
m823 = Tempo médio
m824 = 3BV/s
m825 = Eficiência
m826 = média { $a1 }, melhor { $a0 }
m827 = { $a0 } (pausado)
m828 = Tempos de { $a2 } vitórias: de { $a0 } no início a { $a1 } ultimamente.
m829 = Tempos de { $a2 } vitórias, em média: de { $a0 } no início a { $a1 } ultimamente.
m865 = Skin
m866 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Clássica
        [contrast] Alto contraste
    }
m867 = Velocidade...
m868 = Velocidade
m869 = Mostrar painel de métricas
m870 = Ajustar a janela ao tabuleiro
m871 = A janela ajustada não tem barra de menus: aperte Esc ou clique na carinha com o botão direito.
m872 = O botão do meio sempre inicia um novo jogo
m873 = Sons
m874 = Métricas do painel
m875 = As que revelariam casas fechadas esperam o fim do jogo.
m876 = Teclas...
m877 = Letras e dígitos são atalhos
m878 = Digite a tecla que você quer para cada ação. Deixe em branco para não usar nenhuma.
m879 = Restaurar as teclas
m880 = Replay mais lento, rápido
m881 = Meio, após um jogo
m882 = Sem cursor à vista, as teclas de abrir e marcar agem onde o mouse está.
m883 = 8x8
m884 = 10 minas, como nos rankings
m885 = 3BV (opcional)
m886 = Escreva o 3BV mínimo e depois o máximo, como em 100-120.
m887 = Procurando um tabuleiro nessa faixa de 3BV...
m888 = Não saiu nenhum tabuleiro com 3BV de { $a1 } a { $a3 }: entre { $a4 } testados, o menor foi { $a2 } e o maior, { $a0 }.
m889 = { $a0 }, 3BV { $a1 }-{ $a2 }
m890 = Você venceu em { $a0 }, seu melhor tempo sem bandeiras!
m891 = Tempos
m892 = Todos
m893 = Sem marcar (NF)
m894 = Por 3BV
m895 = Nenhuma vitória sem bandeiras ainda.
m896 = Ordenar e filtrar
m897 = Ordem
m898 = Recentes
m899 = Próxima
m900 = Anterior
m901 = Nenhum jogo é desse tipo.
m902 = Veredito
m903 = Jogador
m904 = Devagar
m905 = Rápido
m906 = Rodando a { $a0 }x.
m907 = Salvar o replay...
m908 = Salvar
m909 = Salvar o replay
m910 = Outros programas e sites de Campo Minado leem os dois. O EVF é menor e mais novo; o RAWVF é texto simples.
m911 = Só dá para salvar o replay depois que o jogo acaba.
m912 = Em EVF...
m913 = Em RAWVF...
m914 = o jogo salvo está danificado
m915 =
    { $a0 ->
        [code] o código do jogo é de uma versão mais nova do Surefoot
        [export] a exportação é de uma versão mais nova do Surefoot
       *[game] o jogo salvo é de uma versão mais nova do Surefoot
    }
m916 = o código do jogo está mal digitado ou incompleto
m917 = o código do jogo contém '{ $a0 }', que não faz parte do alfabeto dele
m918 = o jogo foi um reinício rápido, então só as métricas foram guardadas
m919 = o JSON é inválido na coluna { $a0 }
m920 = não é um jogo exportado pelo Surefoot
m921 = jogo { $a1 } do conjunto: { $a0 }
m922 = linha { $a1 }: { $a0 }
m923 = { CAPITAL($a0) }.
m924 = { $a1 }: { $a0 }
m925 = esse jogo não está no histórico
m926 = os jogos salvos são de uma versão mais nova e ficam como estão
m927 = o armazenamento está cheio
m928 = o navegador não permite armazenamento
m929 = o armazenamento do navegador não responde
m930 = Os jogos não estão sendo salvos: { $a0 }.
m931 = Os jogos salvos estavam danificados. Foram guardados à parte no IndexedDB deste navegador, como "{ $a0 }".
m932 = Um jogo salvo estava danificado. Foi guardado à parte no IndexedDB deste navegador, em "{ $a0 }".
m933 = O navegador encontrou danos no armazenamento e apagou os jogos salvos. Importe um backup, se tiver.
m934 =
    { $a0 ->
        [0] Não foi possível ler nenhum jogo dali.
        [1] { $a0 } jogo foi recuperado dali.
       *[other] { $a0 } jogos foram recuperados dali.
    }
m935 =
    { $a0 ->
        [1] Pelo menos { $a0 } jogo não pôde ser lido.
       *[other] Pelo menos { $a0 } jogos não puderam ser lidos.
    }
m936 = O solucionador parou: { $a0 }.
m937 = não foi possível carregar parte do app
m938 = há uma nova versão, então recarregue a página
m939 = o arquivo está vazio
m940 =
    { $a0 ->
        [1] { $a0 } jogo importado
       *[other] { $a0 } jogos importados
    }
m941 =
    { $a0 ->
        [1] { $a0 } atualizado
       *[other] { $a0 } atualizados
    }
m942 =
    { $a0 ->
        [1] { $a0 } já estava aqui
       *[other] { $a0 } já estavam aqui
    }
m943 =
    { $a0 ->
        [1] { $a0 } arquivo ignorado
       *[other] { $a0 } arquivos ignorados
    }
m944 = { $a0 }; { $a1 }
m945 = { $a1 }: { $a0 }.
m946 =
    { $a0 ->
        [1] Há mais { $a0 } arquivo, não listado aqui.
       *[other] Há mais { $a0 } arquivos, não listados aqui.
    }
m947 = Nada foi importado: { $a0 }.
m948 = nenhum arquivo contém um jogo
m949 =
    { $a1 ->
        [1] { $a1 } jogo gravado em { $a0 }.
       *[other] { $a1 } jogos gravados em { $a0 }.
    }
m950 =
    { $a0 ->
        [1] A exportação contém as minas de um jogo inacabado, que ainda pode ser vencido, mas não vale mais recorde.
       *[other] A exportação contém as minas de { $a0 } jogos inacabados, que ainda podem ser vencidos, mas não valem mais recorde.
    }
m951 = Nada foi exportado: { $a0 }.
m952 = O código foi gravado em { $a0 }.
m953 = O replay foi gravado em { $a0 }.
m954 = O código não foi copiado: selecione-o e copie manualmente.
m955 = Não é possível abrir esse jogo: { $a0 }.
m956 = Não é possível ler os jogos salvos: { $a0 }.
m957 = { $a0 } contém progresso no curso que falta no banco de dados
m958 = O progresso no curso também foi incorporado.
