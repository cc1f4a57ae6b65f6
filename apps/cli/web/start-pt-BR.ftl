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
m299 = Calendário
m300 =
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
m301 =
    { $a0 ->
        [0] Seg
        [1] Ter
        [2] Qua
        [3] Qui
        [4] Sex
        [5] Sáb
       *[6] Dom
    }
m302 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] ajuda
        [lost] mina
       *[unfinished] ...
    }
m303 = { $a0 }:{ $a1 }
m304 = { $a0 }: { $a1 }
m305 = Escolha qualquer dia para jogar ou rever. * indica vitória atrasada.
m306 = Anterior
m307 = Próximo
m308 =
    { $a1 ->
        [touch] Toque na casa destacada para iniciar o relógio.
        [mouse] Clique na casa destacada para iniciar o relógio.
        [typed] Inicie o relógio abrindo a casa da { $a0 }.
       *[keys] Espaço abre a casa destacada e inicia o relógio.
    }
m309 = Desafio
m310 = { $a0 }, desafio
m311 = desafio
m312 = Você
m313 =
    { $a0 ->
        [yes] Amigo
       *[no] seu amigo
    }
m314 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] Desafio de { $a1 }, que teve ajuda: supere { $a2 }.
               *[no] Desafio de { $a1 }: supere { $a2 }.
            }
       *[no] Desafio de { $a1 }, que não limpou este tabuleiro.
    }
m315 =
    { $a1 ->
        [ahead] { $a0 } à frente
        [behind] { $a0 } atrás
        [beyond] mais longe
       *[level] empate
    }
m316 = Você resolveu { $a2 } e { $a1 }, { $a3 }: { $a0 }.
m317 =
    { $a2 ->
        [faster] Você levou { $a0 } a menos que { $a1 }.
        [slower] Você levou { $a0 } a mais que { $a1 }.
        [tie] Você e { $a1 } levaram exatamente o mesmo tempo.
        [only_you] Você limpou o tabuleiro, e { $a1 } não.
        [only_they] Você não limpou o tabuleiro, mas { $a1 } sim.
       *[neither] Nem você nem { $a1 } limparam o tabuleiro.
    }
m318 =
    { $a0 ->
        [you] Você teve ajuda.
        [they] Seu amigo teve ajuda.
       *[both] Ambos tiveram ajuda.
    }
m319 =
    Sua vantagem ao longo do jogo. { $a0 ->
        [yes] Seu maior ganho, { $a1 }, foi
       *[no] Sua maior perda, { $a1 }, foi
    } { $a2 ->
        [1] no primeiro terço.
        [2] no meio.
       *[3] no último terço.
    }
m320 =
    { $a0 ->
        [not_over] só um jogo terminado pode ser enviado como desafio
        [first_cell] o jogo foi perdido na primeira casa, então não há o que superar
        [too_long] o jogo tem mais de um milhão de jogadas, o que é demais para um desafio
       *[no_rival] o jogo não era um desafio, então não há resultado para enviar de volta
    }
m321 = Comparar
m322 = Os jogos de um desafio são comparados quando ele acaba.
m323 =
    { $a0 ->
        [yes] Ver seu jogo
       *[no] Ver jogo do amigo
    }
m324 = Enviar resultado
m325 = Desafiar um amigo
m326 =
    { $a0 ->
        [yes] Quem enviou o desafio abre isto e vê a mesma comparação.
       *[no] Seu amigo recebe este tabuleiro e corre contra o seu ritmo. O link contém as minas, então é na base da confiança.
    }
m327 = Escaneie para abrir no app de celular em { $a0 }
m328 = Seu nome (opcional)
m329 = { $a0 }, sem chute
m330 =
    { $a0 ->
        [easy] fácil
        [medium] médio
       *[hard] difícil
    }
m331 = { $a0 }, sem chute ({ $a1 })
m332 = { $a0 }, com ajuda
m333 = Replay: { $a0 }
m334 = Replay de { $a1 }: { $a0 }
m335 = Clique para abrir, botão direito para marcar, ou use as setas e estas teclas.
m336 = { $a0 }. Clique para abrir, botão direito para marcar.
m337 =
    { $a0 ->
        [yes] Toque para abrir. Dê dois toques ou segure para marcar.
       *[no] Toque para abrir. Segure para marcar.
    }
m338 = Agora o toque marca. Mude para Abrir para começar.
m339 = Novo jogo: { $a0 }.
m340 = Isso vale a partir do próximo jogo.
m341 = Pausado.
m342 =
    { $a0 ->
        [keys] Pausado. Aperte P para continuar.
        [mouse] Pausado. Clique no tabuleiro para continuar.
       *[touch] Pausado. Toque no tabuleiro para continuar.
    }
m343 =
    { $a0 ->
        [keys] Pausado onde você parou. Aperte P para continuar.
        [mouse] Pausado onde você parou. Clique no tabuleiro para continuar.
       *[touch] Pausado onde você parou. Toque no tabuleiro para continuar.
    }
m344 = Jogo retomado.
m345 = O relógio não está correndo, então não há o que pausar.
m346 =
    { $a0 ->
        [yes] Gerando um tabuleiro sem chute, que vai esperar pausado...
       *[no] Gerando um tabuleiro sem chute...
    }
m347 = Este tabuleiro sem chute é { $a0 }.
m348 =
    { $a0 ->
        [1] { $a0 } mina
       *[other] { $a0 } minas
    }
m349 = { $a0 } de minas
m350 =
    { $a2 ->
        [no] tabuleiro de { $a4 }x{ $a0 } com { $a3 }
       *[yes] tabuleiro { $a1 } de { $a4 }x{ $a0 } com { $a3 }
    }
m351 = Não existe { $a0 } que se possa limpar sem chute a partir da { $a1 }.
m352 = Não foi encontrado { $a0 } que se possa limpar sem chute a partir da { $a1 }.
m353 =
    { $a0 ->
        [1] Tentar { $a0 } mina
       *[other] Tentar { $a0 } minas
    }
m354 = Tabuleiro comum
m355 = Bandeira na { $a0 }.
m356 = Interrogação na { $a0 }.
m357 = Marca retirada da { $a0 }.
m358 = uma mina
m359 = Casa aberta na { $a0 }: { $a1 }.
m360 = { $a0 } é { $a1 }
m361 = { $a0 } casas abertas: { $a1 }.
m362 = { $a1 } casas abertas, nas linhas { $a4 } a { $a0 } e colunas { $a2 } a { $a3 }.
m363 = Última jogada desfeita.
m364 =
    { $a0 ->
        [1] Todas as casas seguras estão abertas. Marque a última mina para vencer.
       *[other] Todas as casas seguras estão abertas. Marque as últimas { $a0 } minas para vencer.
    }
m365 = O jogo acabou.
m366 = { CAPITAL($a0) } fica fora do tabuleiro.
m367 = Os acordes estão desativados.
m368 = Não há mais nada para abrir ao redor da { $a0 }.
m369 =
    { $a1 ->
        [0] O { $a2 } na { $a0 } não tem bandeiras ao redor.
        [1] O { $a2 } na { $a0 } tem { $a1 } bandeira ao redor.
       *[other] O { $a2 } na { $a0 } tem { $a1 } bandeiras ao redor.
    }
m370 = { CAPITAL($a0) } não está aberta, e só um número aceita acorde.
m371 = { CAPITAL($a0) } está marcada: tire a bandeira para abri-la.
m372 = { CAPITAL($a0) } já está aberta.
m373 = Não é possível desfazer uma vitória.
m374 = Não há nada para desfazer.
m375 = Pensando...
m376 = Não há dica para esta posição.
m377 = { $a0 }/{ $a1 }: { $a2 }
m378 =
    { $a0 ->
        [yes] Chances ativadas.
       *[no] Chances desativadas.
    }
m379 = Estas chances são estimativas: a posição é grande demais para contar.
m380 =
    { $a0 ->
        [yes] outras casas ~{ $a1 }%
       *[no] outras casas { $a1 }%
    }
m381 =
    { $a0 ->
        [yes] Raio X ativado.
       *[no] Raio X desativado.
    }
m382 = O raio X mostra todas as minas, e o jogo não valerá recorde.
m383 = Mostrar minas
m384 = O raio X mostra as minas assim que a primeira casa aberta as posicionar.
m385 = O bot está pensando.
m386 = O bot parou.
m387 = A prova vem depois de uma derrota. Até lá, peça uma dica.
m388 = Só dá para repetir um jogo depois que ele acaba.
m389 = O replay fica disponível quando o jogo acaba.
m390 = Você venceu em { $a0 }, seu melhor tempo até agora!
m391 =
    { $a2 ->
       *[you] Você venceu em { $a1 }.
        [helped] Você venceu em { $a1 }, com o bot jogando.
        [bot] O bot venceu em { $a1 }.
        [named] { $a0 } venceu em { $a1 }.
        [unnamed] O jogador venceu em { $a1 }.
    }
m392 =
    { $a1 ->
       *[you] Você perdeu.
        [helped] Você perdeu, com o bot jogando.
        [bot] O bot perdeu.
        [named] { $a0 } perdeu.
        [unnamed] O jogador perdeu.
    }
m393 =
    { $a2 ->
       *[you] Você parou depois de { $a1 }.
        [named] { $a0 } parou depois de { $a1 }.
        [unnamed] O jogador parou depois de { $a1 }.
    }
m394 = { $a1 } ({ $a0 })
m395 = Este jogo não acabou em mina, então não há o que provar.
m396 = O mesmo tabuleiro de novo, de logo antes do erro.
m397 = O mesmo tabuleiro de novo, desde a primeira casa aberta.
m398 = A seguir: abrir { $a0 }.
m399 = A seguir: marcar { $a0 }.
m400 = A seguir: acorde na { $a0 }.
m401 = A seguir: desfazer.
m402 = O bot não joga em replays. Repita este tabuleiro, e ele poderá assumir.
m403 = Este replay agora está no seu histórico.
m404 = fechada
m405 = marcada
m406 = interrogação
m407 = vazia
m408 = mina
m409 = mina detonada
m410 = bandeira errada
m411 = raio X: { $a0 }
m412 =
    { $a0 ->
        [yes] por engano, pois é comprovadamente segura
       *[no] comprovadamente segura
    }
m413 = comprovadamente mina
m414 =
    { $a0 ->
        [yes] cerca de { $a1 }% de chance de mina
       *[no] { $a1 }% de chance de mina
    }
m415 = mina por suposição
m416 = segura por suposição
m417 = pista
m418 = chute
m419 = compartilhada pelas pistas
m420 = Abrir ou acorde
m421 = Marcar
m422 = Novo jogo
m423 = Pausa
m424 = Retomar
m425 = Desfazer
m426 = Dica
m427 = Chances
m428 = Raio X
m429 = Ver o bot
m430 = Parar o bot
m431 = Explicar
m432 = Repetir
m433 = Replay
m434 = Voltar
m435 = Fechar
m436 = Cancelar
m437 = Sair
m438 = Ampliar
m439 = Reduzir
m440 = Zoom normal
m441 = Por quê?
m442 =
    { $a0 ->
        [yes] Jogada
       *[no] Ver a jogada
    }
m443 = Jogar
m444 =
    { $a0 ->
        [yes] Seguir
       *[no] Próx. passo
    }
m445 =
    { $a0 ->
        [yes] Rever
       *[no] Do começo
    }
m446 = Rodar
m447 = Próx. chute
m448 = Jogar este
m449 = Guardar
m450 = Começando?
m451 = Treinar
m452 = Não há nenhum erro aqui para treinar.
m586 = Menu
m587 = Jogo
m588 = Regras
m589 = Apoio
m590 = Exibir
m591 = Ajuda
m592 = Mais
m593 = tamanho surpresa, marque cada mina
m594 = Sob medida...
m595 = Recordes
m596 = Histórico
m597 = Transferir
m598 = Abrir um jogo...
m599 = Ajustes
m600 = Como jogar
m601 = Sobre
m602 = Surefoot { $a0 }: o Campo Minado que prova as dicas que dá.
m603 = Não precisa de conta e não envia nada a lugar nenhum. Seus jogos ficam neste aparelho até você exportá-los.
m604 = É software livre, sob a licença MIT.
m605 = Tabuleiro sob medida
m606 = Linhas
m607 = Colunas
m608 = Minas
m609 = Semente (opcional)
m610 = Jogar
m611 =
    { $a1 ->
        [1] { $a1 } mina
       *[other] { $a1 } minas
    } em { $a0 ->
        [1] { $a0 } casa
       *[other] { $a0 } casas
    }: { $a2 }%. Também vale uma chance, como 20%.
m612 = Cada casa tem essa chance de ter mina, independentemente das outras.
m613 =
    { $a1 ->
        [yes] Digite um número de linhas, de 1 a { $a0 }.
       *[no] Digite um número de colunas, de 1 a { $a0 }.
    }
m614 =
    { $a2 ->
        [rows] O número de linhas deve ser um inteiro de 1 a { $a1 }, não { $a0 }.
       *[columns] O número de colunas deve ser um inteiro de 1 a { $a1 }, não { $a0 }.
    }
m615 = Minas deve ser uma quantidade, como 10, ou uma chance de 0 a menos de 1, como 0.1 ou 10%, não { $a0 }.
m616 = { $a0 } pode ser quantidade ou chance: escreva a quantidade como 1000 e a chance como 0.1.
m617 =
    { $a4 ->
        [yes] Um tabuleiro de { $a3 }x{ $a0 } com a primeira casa segura comporta no máximo { $a2 } minas, não { $a1 }.
       *[no] Um tabuleiro de { $a3 }x{ $a0 } comporta no máximo { $a2 } minas, não { $a1 }.
    }
m618 = A semente deve ser um número inteiro de 0 a { $a1 }, não { $a0 }.
m619 = Todas as casas deste tabuleiro são minas, então não dá para jogá-lo.
m620 = Toque
m621 = Mouse
m622 = Teclas
m623 = Visual
m624 = Transferência
m625 = Tabuleiros sem chute
m626 = Dificuldade sem chute
m627 =
    { $a0 ->
       *[any] Livre
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
    }
m628 = Primeira casa
m629 =
    { $a0 ->
       *[opening] Abertura
        [safe] Segura
        [any] Livre
    }
m630 = Vencer ao
m631 =
    { $a0 ->
       *[usual] Usual
        [open] Limpar
        [flag] Marcar
    }
m632 = Acordes
m633 = Acordes no nível Bolso
m634 = Interrogações
m635 = Clique esquerdo em número faz acorde
m636 = Toque duplo marca
m637 = Toque duplo em até (ms)
m638 = Segurar e marcar (ms)
m639 = Idioma (Language)...
m640 = Idioma
m641 = O do sistema
m642 = As traduções foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou ainda.
m643 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m644 = Tema
m645 = Sistema
m646 = Claro
m647 = Escuro
m648 = Uma cor para cada número
m649 = Animações
m650 = Endereço do app de celular
m651 = Abrir um jogo
m652 =
    { $a0 ->
        [yes] Código, link ou arquivo
       *[no] Código do jogo ou link
    }
m653 =
    { $a0 ->
        [yes] Abrir
       *[no] Abrir código
    }
m654 = Abrir arquivo...
m655 = O arquivo pode conter um código de jogo, um tabuleiro ou um replay do Surefoot, Arbiter, Viennasweeper, Minesweeper Clone ou Metasweeper.
m656 = Primeiro digite ou cole um código de jogo.
m657 = Isso é um nome de arquivo: escolha "Abrir arquivo".
m658 = Abrir arquivo
m659 = Importar jogos
m660 = Exportar todos os jogos
m661 = Salvar o código do jogo
m662 =
    { $a0 ->
        [yes] Arquivo ou pasta
       *[no] Arquivo
    }
m663 = Abrir
m664 = Salvar
m665 = Importar
m666 = Exportar
m667 =
    Abra todas as casas sem mina. Um número conta as minas ao redor dele. Marque cada mina com uma bandeira; o contador mostra quantas restam. { $a0 ->
        [touch] Quando um número já tiver as bandeiras dele, toque nele para abrir o resto ao redor: é um acorde.
        [mouse] Quando um número já tiver as bandeiras dele, clique nele para abrir o resto ao redor: é um acorde.
       *[keys] Quando um número já tiver as bandeiras dele, abra-o de novo para abrir o resto ao redor: é um acorde.
    }
m668 = Empacou? Peça uma dica três vezes: onde olhar, por quê e a jogada. Um jogo com dica, chances, jogada desfeita ou raio X não vale recorde. No nível Bolso é preciso marcar todas as minas, e os acordes vêm desativados.
m669 =
    { $a0 ->
        [yes] Cmd
       *[no] Ctrl
    }
m670 = Toque
m671 = Abrir, ou acorde em número
m672 =
    { $a0 ->
        [yes] Toque duplo ou segurar
       *[no] Segurar
    }
m673 = Seletor Abrir / Marcar
m674 = Faz todo toque marcar
m675 = Arrastar, pinçar
m676 = Mover, zoom
m677 = Toque na carinha
m678 = Clique esquerdo
m679 =
    { $a0 ->
        [yes] Clique direito, Ctrl+clique
       *[no] Clique direito
    }
m680 = Ambos, meio, { $a0 }+esq.
m681 = Acorde
m682 = Clique na carinha
m683 = { $a0 }+roda
m684 = Zoom
m685 = Roda, Shift+roda
m686 = Rolar tabuleiro grande
m687 = { $a0 }+arrastar
m688 = Mover tabuleiro grande
m689 = Setas, hjkl, WASD
m690 = Mover
m691 = Shift+seta
m692 = Próxima casa fechada
m693 = Home, End
m694 = Saltar na linha
m695 = Page Up, Page Down
m696 = Saltar na coluna
m697 = Voltar, ou o menu
m698 = Ampliar, reduzir, normal
m699 = Ir para o shell
m700 = Redesenhar
m701 = Os botões sob o tabuleiro
m702 = A barra de menus
m703 = Tela cheia
m704 = { $a0 }+O
m705 = Colar
m706 = Abrir código de jogo ou analisar posição
m707 =
    { $a1 ->
        [yes] L{ $a0 }
       *[no] lin { $a0 }
    }
m708 =
    { $a1 ->
        [yes] C{ $a0 }
       *[no] col { $a0 }
    }
m709 =
    { $a0 ->
        [yes] ~
       *[no] { "" }
    }{ $a1 }{ $a2 ->
        [yes] { "" }
       *[no] %
    }
m710 = Abrir
m711 = Marcar
m712 = Enviar o link
m713 = Este endereço é HTTP simples, então não dá para instalar o jogo daqui para jogar offline. Isso exige HTTPS ou localhost: `surefoot phone --export` grava uma cópia para hospedar.
m714 = A área de transferência está vazia, ou o navegador não a libera para esta página. Em vez disso, abra uma imagem ou um arquivo.
m715 = Não é possível ler a imagem: { $a0 }.
m716 = Não foi possível carregar parte do app. Verifique a conexão e tente de novo.
m717 = O Surefoot parou. Recarregue a página para continuar do último ponto salvo.
m718 = O Safari apaga seus jogos após 7 dias sem uso. Guarde-os...
m719 = Guarde seus jogos
m720 = O Safari apaga os jogos e recordes de um site quando você fica sete dias sem visitá-lo.
m721 = Fazer backup
m722 =
    { $a0 ->
        [yes] Para guardá-los de vez, escolha Arquivo e depois Adicionar ao Dock. Esse app tem armazenamento próprio, então importe o backup nele.
       *[no] Para guardá-los de vez, toque em Compartilhar e depois em Adicionar à Tela de Início. Esse app tem armazenamento próprio, então importe o backup nele. Links nunca abrem nele: cole-os em "Abrir um jogo".
    }
m723 = Já jogou no Safari? Importe seu backup...
m724 =
    { $a0 ->
        [yes] Links abrem no Safari, nunca neste app. Copie o link e cole acima.
       *[no] Este app e o Safari guardam os jogos separadamente. Para trazê-los para cá, exporte-os no Safari e importe o arquivo.
    }
m725 = Abrir { $a0 }
m726 = Marcar { $a0 }
m727 = sorrindo
m728 = piscando
m729 = triste
m730 = feliz
m731 = Passo anterior
m732 = Próximo passo
m733 = Passo { $a0 } de { $a1 }
m734 = Minas restantes:
m735 = Segundos:
m736 = Campo minado
m737 = Ações do tabuleiro
m738 = Ativar uma casa a abre ou a marca, conforme o seletor Abrir e Marcar.
m739 = Rolar para cima
m740 = Rolar para baixo
m741 = Rolar para a esquerda
m742 = Rolar para a direita
m743 = O que um toque faz
m744 = Gerando
m745 = Métricas
m746 = Replay
m747 = QR code
m809 =
    { $a0 ->
        [pocket] Bolso
        [mini] Mini
        [beginner] Iniciante
        [intermediate] Intermediário
       *[expert] Avançado
    }
m810 =
    { $a2 }x{ $a0 }, { $a1 ->
        [1] { $a1 } mina
       *[other] { $a1 } minas
    }
m811 = { $a2 }x{ $a1 }, { $a0 } de minas
m812 = sem chute
m813 =
    { $a0 ->
        [safe] início seguro
       *[any] início livre
    }
m814 =
    { $a0 ->
        [flag] vence ao marcar
       *[open] vence ao limpar
    }
m815 = com ajuda
m816 = via pipe
m817 = outros programas
m818 = Vitórias
m819 = { $a2 } de { $a0 } ({ $a1 })
m820 = Sequência
m821 = atual { $a1 }, melhor { $a0 }
m822 = Tempo médio
m823 = 3BV/s
m824 = Eficiência
m825 = média { $a1 }, melhor { $a0 }
m826 = { $a0 } (pausado)
m827 = Tempos de { $a2 } vitórias: de { $a0 } no início a { $a1 } ultimamente.
m828 = Tempos de { $a2 } vitórias, em média: de { $a0 } no início a { $a1 } ultimamente.
m864 = Skin
m865 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Clássica
        [contrast] Alto contraste
    }
m866 = Velocidade...
m867 = Velocidade
m868 = Mostrar painel de métricas
m869 = Ajustar a janela ao tabuleiro
m870 = A janela ajustada não tem barra de menus: aperte Esc ou clique na carinha com o botão direito.
m871 = O botão do meio sempre inicia um novo jogo
m872 = Sons
m873 = Métricas do painel
m874 = As que revelariam casas fechadas esperam o fim do jogo.
m875 = Teclas...
m876 = Letras e dígitos são atalhos
m877 = Digite a tecla que você quer para cada ação. Deixe em branco para não usar nenhuma.
m878 = Restaurar as teclas
m879 = Replay mais lento, rápido
m880 = Meio, após um jogo
m881 = Sem cursor à vista, as teclas de abrir e marcar agem onde o mouse está.
m882 = 8x8
m883 = 10 minas, como nos rankings
m884 = 3BV (opcional)
m885 = Escreva o 3BV mínimo e depois o máximo, como em 100-120.
m886 = Procurando um tabuleiro nessa faixa de 3BV...
m887 = Não saiu nenhum tabuleiro com 3BV de { $a1 } a { $a3 }: entre { $a4 } testados, o menor foi { $a2 } e o maior, { $a0 }.
m888 = { $a0 }, 3BV { $a1 }-{ $a2 }
m889 = Você venceu em { $a0 }, seu melhor tempo sem bandeiras!
m890 = Tempos
m891 = Todos
m892 = Sem marcar (NF)
m893 = Por 3BV
m894 = Nenhuma vitória sem bandeiras ainda.
m895 = Ordenar e filtrar
m896 = Ordem
m897 = Recentes
m898 = Próxima
m899 = Anterior
m900 = Nenhum jogo é desse tipo.
m901 = Veredito
m902 = Jogador
m903 = Devagar
m904 = Rápido
m905 = Rodando a { $a0 }x.
m906 = Salvar o replay...
m907 = Salvar
m908 = Salvar o replay
m909 = Outros programas e sites de Campo Minado leem os dois. O EVF é menor e mais novo; o RAWVF é texto simples.
m910 = Só dá para salvar o replay depois que o jogo acaba.
m911 = Em EVF...
m912 = Em RAWVF...
m913 = o jogo salvo está danificado
m914 =
    { $a0 ->
        [code] o código do jogo é de uma versão mais nova do Surefoot
        [export] a exportação é de uma versão mais nova do Surefoot
       *[game] o jogo salvo é de uma versão mais nova do Surefoot
    }
m915 = o código do jogo está mal digitado ou incompleto
m916 = o código do jogo contém '{ $a0 }', que não faz parte do alfabeto dele
m917 = o jogo foi um reinício rápido, então só as métricas foram guardadas
m918 = o JSON é inválido na coluna { $a0 }
m919 = não é um jogo exportado pelo Surefoot
m920 = jogo { $a1 } do conjunto: { $a0 }
m921 = linha { $a1 }: { $a0 }
m922 = { CAPITAL($a0) }.
m923 = { $a1 }: { $a0 }
m924 = esse jogo não está no histórico
m925 = os jogos salvos são de uma versão mais nova e ficam como estão
m926 = o armazenamento está cheio
m927 = o navegador não permite armazenamento
m928 = o armazenamento do navegador não responde
m929 = Os jogos não estão sendo salvos: { $a0 }.
m930 = Os jogos salvos estavam danificados. Foram guardados à parte no IndexedDB deste navegador, como "{ $a0 }".
m931 = Um jogo salvo estava danificado. Foi guardado à parte no IndexedDB deste navegador, em "{ $a0 }".
m932 = O navegador encontrou danos no armazenamento e apagou os jogos salvos. Importe um backup, se tiver.
m933 =
    { $a0 ->
        [0] Não foi possível ler nenhum jogo dali.
        [1] { $a0 } jogo foi recuperado dali.
       *[other] { $a0 } jogos foram recuperados dali.
    }
m934 =
    { $a0 ->
        [1] Pelo menos { $a0 } jogo não pôde ser lido.
       *[other] Pelo menos { $a0 } jogos não puderam ser lidos.
    }
m935 = O solucionador parou: { $a0 }.
m936 = não foi possível carregar parte do app
m937 = há uma nova versão, então recarregue a página
m938 = o arquivo está vazio
m939 =
    { $a0 ->
        [1] { $a0 } jogo importado
       *[other] { $a0 } jogos importados
    }
m940 =
    { $a0 ->
        [1] { $a0 } atualizado
       *[other] { $a0 } atualizados
    }
m941 =
    { $a0 ->
        [1] { $a0 } já estava aqui
       *[other] { $a0 } já estavam aqui
    }
m942 =
    { $a0 ->
        [1] { $a0 } arquivo ignorado
       *[other] { $a0 } arquivos ignorados
    }
m943 = { $a0 }; { $a1 }
m944 = { $a1 }: { $a0 }.
m945 =
    { $a0 ->
        [1] Há mais { $a0 } arquivo, não listado aqui.
       *[other] Há mais { $a0 } arquivos, não listados aqui.
    }
m946 = Nada foi importado: { $a0 }.
m947 = nenhum arquivo contém um jogo
m948 =
    { $a1 ->
        [1] { $a1 } jogo gravado em { $a0 }.
       *[other] { $a1 } jogos gravados em { $a0 }.
    }
m949 =
    { $a0 ->
        [1] A exportação contém as minas de um jogo inacabado, que ainda pode ser vencido, mas não vale mais recorde.
       *[other] A exportação contém as minas de { $a0 } jogos inacabados, que ainda podem ser vencidos, mas não valem mais recorde.
    }
m950 = Nada foi exportado: { $a0 }.
m951 = O código foi gravado em { $a0 }.
m952 = O replay foi gravado em { $a0 }.
m953 = O código não foi copiado: selecione-o e copie manualmente.
m954 = Não é possível abrir esse jogo: { $a0 }.
m955 = Não é possível ler os jogos salvos: { $a0 }.
m956 = { $a0 } contém progresso no curso que falta no banco de dados
m957 = O progresso no curso também foi incorporado.
