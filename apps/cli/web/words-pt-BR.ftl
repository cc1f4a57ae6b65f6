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
m44 = Aprender...
m45 = Aprender
m46 = O curso
m47 = Primeiros passos
m48 =
    { $a0 ->
        [yes] concluído
       *[no] dois minutos
    }
m49 = Série mista
m50 =
    { $a0 ->
        [0] até o terceiro erro
       *[other] melhor: { $a0 }
    }
m51 = Seus erros
m52 = { $a0 } a rever
m53 =
    { $a0 ->
        [yes] dominado
       *[no]
            { $a2 ->
                [0] { "" }
               *[other] acertou { $a1 } de { $a2 }
            }
    }
m54 =
    { $a0 ->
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
m55 =
    { $a0 ->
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
m56 =
    { $a1 ->
        [1] { CAPITAL($a2) } precisa de { $a1 } mina entre { $a0 } casas: cerca de { $a3 } cada. Números que compartilham casas alteram isso.
       *[other] { CAPITAL($a2) } precisa de { $a1 } minas entre { $a0 } casas: cerca de { $a3 } cada. Números que compartilham casas alteram isso.
    }
m57 = As casas que nenhum número toca, como a da { $a0 }, dividem as outras minas: { $a1 } cada.
m58 = Na { $a0 } a chance também é meio a meio, mas o número de uma casa ainda fechada pode resolver. Então essa pode esperar.
m59 =
    { $a1 ->
        [touch] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Toque na casa destacada para abri-la.
        [mouse] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Clique na casa destacada para abri-la.
        [typed] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Digite { $a2 } { $a0 } para abrir a casa da linha { $a2 }, coluna { $a0 }.
       *[keys] Há quatro minas escondidas aqui, e você vence abrindo todas as outras casas. Aperte Espaço para abrir a destacada.
    }
m60 =
    { $a1 ->
        [touch] Um número conta as minas ao redor, inclusive nas diagonais. O 1 circulado toca só uma casa fechada: ela é mina. Segure essa casa para marcá-la.
        [mouse] Um número conta as minas ao redor, inclusive nas diagonais. O 1 circulado toca só uma casa fechada: ela é mina. Marque-a com o botão direito.
        [typed] Um número conta as minas ao redor, inclusive nas diagonais. O 1 na { $a2 } toca só uma casa fechada: ela é mina. Digite f { $a3 } { $a0 } para marcá-la.
       *[keys] Um número conta as minas ao redor, inclusive nas diagonais. O 1 destacado toca só uma casa fechada: ela é mina. Vá até lá com as setas e aperte F.
    }
m61 =
    { $a1 ->
        [touch] Este 1 já toca a mina dele, então a outra casa fechada é segura. Toque nela.
        [mouse] Este 1 já toca a mina dele, então a outra casa fechada é segura. Clique nela.
        [typed] O 1 na { $a2 } já toca a mina dele, então a outra casa fechada é segura. Digite { $a3 } { $a0 }.
       *[keys] Este 1 já toca a mina dele, então a outra casa fechada é segura. Vá até lá e aperte Espaço.
    }
m62 =
    { $a1 ->
        [touch] O novo 1 também já tem bandeira. Toque no próprio número para abrir todas as outras casas dele de uma vez. Isso é um acorde.
        [mouse] O novo 1 também já tem bandeira. Clique no próprio número para abrir todas as outras casas dele de uma vez. Isso é um acorde.
        [buttons] O novo 1 também já tem bandeira. Clique nele com os dois botões para abrir todas as outras casas dele de uma vez. Isso é um acorde.
        [typed] O novo 1 também já tem bandeira. Digite c { $a2 } { $a0 } para abrir todas as outras casas dele de uma vez. Isso é um acorde.
       *[keys] O novo 1 também já tem bandeira. Aperte Espaço no próprio número para abrir todas as outras casas dele de uma vez. Isso é um acorde.
    }
m63 = É só isso. Agora abra as outras casas seguras por conta própria. Se empacar, peça uma dica.
m64 = Isso ainda não. { $a0 }
m65 =
    { $a0 ->
        [yes] Em um jogo, você teria perdido: uma bandeira ao lado desse número está errada. Tire-a e conte de novo.
       *[no] Isso é uma mina, e em um jogo você teria perdido. Observe os números ao redor e tente outra casa.
    }
m66 =
    { $a0 ->
        [touch] Você limpou tudo! No nível Bolso, vencer exige também marcar todas as minas, e os acordes ficam desativados até você ativá-los.
       *[other] Você limpou tudo! Agora jogue ou siga para o curso, que ensina o que fazer quando um número só não basta.
    }
m67 = Jogar
m68 = O curso
m69 = Abra uma casa que seja segura com certeza.
m70 = Nenhuma casa é segura. Ache um 50/50 de verdade, que nada jamais possa resolver, e abra uma das casas dele.
m71 = Nenhuma casa é segura com certeza. Abra a que tem a menor chance de ser mina.
m72 =
    { $a0 ->
        [blunder] Um jogo seu, espelhado: você abriu o que com certeza era mina.
        [poor-guess] Um jogo seu, espelhado: você deu um chute ruim.
       *[needless-guess] Um jogo seu, espelhado: você chutou sem precisar.
    }
m73 = Certo.
m74 = Essa não.
m75 = Não: { $a0 } é mina com certeza. Veja um arranjo compatível com todos os números.
m76 = Não: veja como pode haver mina na { $a0 }. É compatível com todos os números.
m77 = Não: veja como pode haver mina na { $a0 }. O risco é de { $a1 }, e outra casa é claramente mais segura.
m78 = Não: veja como pode haver mina na { $a0 }, mas a chance disso é de { $a1 }, e não meio a meio.
m79 = Não: { $a0 } está meio a meio agora, como neste arranjo, mas abrir outras casas ainda pode resolver.
m80 = As outras minas que importam estariam na { $a0 }.
m81 =
    { $a0 ->
        [yes] Com { $a1 } acertos nos últimos { $a2 }, você domina este tópico.
       *[no]
            { $a2 ->
                [1] Acertos de primeira: { $a1 } de { $a2 }.
               *[other] Acertos de primeira: { $a1 } dos últimos { $a2 }.
            }
    }
m82 =
    { $a0 ->
        [0] Este exercício volta ainda hoje.
        [1] Este exercício volta amanhã.
       *[other] Este exercício volta em { $a0 } dias.
    }
m83 = Este você já aprendeu, então ele não volta mais.
m84 = Examinando seus jogos...
m85 =
    { $a0 ->
        [yes] Esses foram todos os erros deste jogo.
       *[no] Não há mais erros a rever. Cada erro grave, chute desnecessário e chute ruim dos seus jogos vira um exercício aqui.
    }
m86 =
    { $a0 ->
        [1] Por enquanto é só. Ainda falta rever o que você pulou.
       *[other] Por enquanto é só. Ainda falta rever os { $a0 } que você pulou.
    }
m87 = Mostrar
m88 = Tentar
m89 =
    { $a0 ->
        [yes] Desistir
       *[no] Pular
    }
m90 = Seguir
m91 = Repetir
m92 = Próx. tópico
m93 =
    Série mista: { $a1 } { $a1 ->
        [1] acerto
       *[other] acertos
    }, { $a0 } { $a0 ->
        [1] erro
       *[other] erros
    }
m94 =
    { $a0 ->
        [1] Pontos: { $a1 }; o próximo erro encerra a série.
       *[other] Pontos: { $a1 }; mais { $a0 } erros encerram a série.
    }
m95 =
    { $a1 ->
        [yes] A série termina em { $a2 }, seu melhor resultado até agora.
       *[no]
            { $a0 ->
                [0] A série termina em { $a2 }.
               *[other] A série termina em { $a2 }; seu melhor resultado é { $a0 }.
            }
    }
m96 = Nova série
m97 = Diagnóstico
m98 = Treinar: { $a0 }
m99 = São necessários { $a1 } jogos terminados neste tabuleiro para indicar o que treinar, e você tem { $a0 }.
m100 = Treine "{ $a2 }": isso teria evitado { $a1 } erros nos seus últimos { $a0 } jogos.
m101 = Treine "{ $a1 }": você enxerga, mas leva { $a0 } a cada vez.
m102 = Nada chama a atenção nos seus últimos { $a0 } jogos. Uma série mista vai mostrar o seu limite.
m103 = Causas das derrotas
m104 = Você não perdeu nenhum jogo.
m105 = Causa
m106 =
    { $a0 ->
        [0] Antes
        [1] Primeiro
       *[other] { $a0 } iniciais
    }
m107 =
    { $a0 ->
        [1] Último
       *[other] { $a0 } finais
    }
m108 =
    { $a0 ->
        [blunder] Erro grave
        [needless-guess] Chute desnecessário
        [poor-guess] Chute ruim
        [unlucky] Azar
       *[unknown] Sem avaliação
    }
m109 = Erros custaram { $a0 } dos dez primeiros jogos e { $a1 } dos dez últimos.
m110 = Sorte
m111 =
    Pelos riscos que você correu, o esperado era vencer { $a0 } de { $a1 ->
        [1] { $a1 } jogo
       *[other] { $a1 } jogos
    }. Você venceu { $a2 }.
m112 = Padrões
m113 = Tópico
m114 = Não viu
m115 = Tempo até ver
m116 = { $a1 } de { $a0 }
m117 = Para onde vai o tempo
m118 = Chutes
m119 = Cliques desperdiçados, do total
m120 = Sem abrir nada
m121 = Acordes à toa
m122 = Bandeiras tiradas
m123 = Bandeiras sem acorde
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
m183 = { $a1 }, { $a2 }: { $a0 }
m184 = { $a1 }: { $a0 }
m185 = { $a0 } ({ $a1 })
m186 =
    { $a0 ->
       *[table] tabuleiro
        [json] JSON
        [position] posição
        [mine] posição .mine
        [tatham] ID de jogo do Tatham
        [tathamsave] jogo salvo do Tatham
        [mbf] tabuleiro MBF
        [avf] replay AVF
        [rmv] replay RMV
        [mvf] replay MVF
        [evf] replay EVF
        [rawvf] replay RAWVF
    }
m187 = byte { $a0 }
m188 = linha { $a0 }
m189 = linha { $a1 }, coluna { $a0 }
m190 = { $a1 }x{ $a0 }
m191 = o arquivo passa do limite de { $a0 } MB
m192 = o formato é desconhecido: a partir do byte 0, não é um tabuleiro em texto ou MBF, nem um replay AVF, EVF, MVF, RMV ou RAWVF
m193 =
    { $a2 ->
        [rows] o número de linhas deve ser um inteiro de 1 a { $a1 }, não { $a0 }
       *[columns] o número de colunas deve ser um inteiro de 1 a { $a1 }, não { $a0 }
    }
m194 = a semente deve ser um número inteiro de 0 a { $a1 }, não { $a0 }
m195 = { $a0 } fica fora do tabuleiro, cujas linhas vão de 1 a { $a2 } e as colunas, de 1 a { $a1 }
m196 = todas as casas deste tabuleiro são minas, então não dá para jogá-lo
m197 = O arquivo contém vários tabuleiros; este é o primeiro de { $a0 }.
m198 = O arquivo contém vários jogos; este é o primeiro.
m199 = a busca cobriu só os primeiros { $a0 } KB
m200 = o link está mal digitado ou incompleto
m201 = o total de minas deve ser um número inteiro, não { $a0 }
m202 = o total de minas já foi informado como { $a0 }
m203 = o arquivo não é texto
m204 = falta o total de minas
m205 = Cada "{ $a0 }" foi entendido como moldura ou marcador e ficou de fora.
m206 = A linha { $a0 } foi lida como o tamanho.
m207 = A linha { $a0 } foi lida como o total de minas.
m208 = esta linha rotula { $a1 } colunas, mas as linhas do tabuleiro têm { $a0 }
m209 = Os rótulos de linhas ou colunas ficaram de fora.
m210 =
    { $a0 ->
        [board] uma casa é X ou * para mina, um ponto ou uma contagem para casa segura, ou um código até 29
        [mine] uma casa é um dígito de 0 a 8, H se fechada, F ou M para bandeira, ou m ou ? para mina
       *[position] uma casa é um dígito de 0 a 8, F para bandeira, ou um de . # ? H se fechada
    }
m211 = { $a1 } não é uma casa; { $a0 }
m212 = nenhuma linha é feita de casas; { $a0 }
m213 =
    { $a1 ->
        [rows] um tabuleiro tem no máximo { $a0 } linhas
       *[columns] um tabuleiro tem no máximo { $a0 } colunas
    }
m214 =
    { $a1 ->
        [1] esta linha anuncia { $a1 } mina, mas o tabuleiro tem { $a0 }
       *[other] esta linha anuncia { $a1 } minas, mas o tabuleiro tem { $a0 }
    }
m215 = da linha { $a0 } em diante é outro tabuleiro
m216 = esta casa está em branco
m217 =
    { $a1 ->
        [1] este { $a0 } toca { $a1 } mina
       *[other] este { $a0 } toca { $a1 } minas
    }
m218 = isto parece uma linha de casas com palavras ao lado; tire as palavras ou ponha uma linha em branco entre ela e a tabela
m219 = esta linha em branco pode ser de casas ou só um espaço; remova-a ou tire as palavras junto dela
m220 = esta linha não é uma linha completa de casas nem o total de minas
m221 = Segundo a linha { $a0 }, o total de minas é { $a1 }.
m222 = há mais linhas de casas depois de uma em branco, mas um arquivo contém uma só posição
m223 = os números e o total não batem, seja "{ $a0 }" um 0 aberto ou não
m224 =
    { $a0 ->
        [yes] um branco (espaço ou campo vazio) é ambíguo, pois pode significar { $a1 } ou { $a2 }; diga qual em uma linha como "legend { $a3 }={ $a1 }"
       *[no] "{ $a3 }" é ambíguo, pois pode significar { $a1 } ou { $a2 }; diga qual em uma linha como "legend { $a3 }={ $a1 }"
    }
m225 = Lido como uma tabela de { $a1 } com a legenda { $a0 }.
m226 =
    { $a1 ->
        [1] esta linha tem { $a1 } casa, mas a primeira tem { $a0 }
       *[other] esta linha tem { $a1 } casas, mas a primeira tem { $a0 }
    }
m227 =
    { $a1 ->
        [1] esta linha tem { $a1 } casa, mas outras têm { $a0 }
       *[other] esta linha tem { $a1 } casas, mas outras têm { $a0 }
    }
m228 = estes rótulos mostram só parte de um tabuleiro, e ele precisa estar inteiro
m229 = { $a0 } deve ser um símbolo, =, e hidden, flag, mine, safe ou uma contagem, como em .=0,x=hidden
m230 = "{ $a0 }" aparece duas vezes
m231 = o limite é de { $a0 } símbolos
m232 = "{ $a2 }" é { $a1 }, mas o arranjo tem { $a0 }
m233 = a primeira casa na { $a0 }
m234 = o arquivo contém várias posições
m235 = a chave { $a0 } deve ser "{ $a1 }"
m236 = "cut" só pode conter top, bottom, left e right
m237 = o arquivo não contém nenhum objeto
m238 = o texto acaba antes do fim do objeto
m239 =
    { $a1 ->
        [1] { $a1 } linha
       *[other] { $a1 } linhas
    } de { $a0 ->
        [1] { $a0 } casa
       *[other] { $a0 } casas
    }
m240 = esta linha anuncia { $a1 }, mas o arquivo tem { $a0 }
m241 =
    { $a1 ->
        [1] um tabuleiro precisa indicar todas as minas, mas esta posição tem { $a1 } mina e indica { $a0 }
       *[other] um tabuleiro precisa indicar todas as minas, mas esta posição tem { $a1 } minas e indica { $a0 }
    }
m242 = este ID contém uma semente, não um arranjo; abra uma casa no Mines e copie o ID em Game, Specific
m243 = a primeira casa deve ser COLUNA,LINHA, não { $a0 }
m244 = { $a0 } não é um dígito hexadecimal
m245 =
    { $a1 ->
        [1] um tabuleiro deste tamanho exige { $a1 } dígito hexadecimal, não { $a0 }
       *[other] um tabuleiro deste tamanho exige { $a1 } dígitos hexadecimais, não { $a0 }
    }
m246 = falta a linha { $a0 }
m247 = este é um jogo de { $a0 }, não de Mines
m248 = isto não é um número
m249 = o arquivo acaba antes desta jogada
m250 = { $a0 } não é uma jogada neste tabuleiro
m251 = um tabuleiro de { $a1 } não comporta { $a0 } minas
m252 = a mina { $a0 } fica fora do tabuleiro de { $a1 }
m253 = a mina na { $a0 } aparece duas vezes
m254 =
    { $a0 ->
        [1] sobra { $a0 } byte depois da última mina
       *[other] sobram { $a0 } bytes depois da última mina
    }
m255 = o formato comporta no máximo 255 linhas e colunas, não { $a0 }
m256 =
    o arquivo está truncado { $a0 ->
        [banner] no banner
        [board] no tabuleiro
        [board-size] no tamanho do tabuleiro
        [checksum] na soma de verificação
        [date] na data
        [description-game] na descrição do jogo
        [events] nos eventos
        [extensions] nas extensões
       *[header] no cabeçalho
        [level] no nível
        [list-mines] na lista de minas
        [mines] nas minas
        [names-metrics] nos nomes das métricas
        [opening-flags] nas bandeiras iniciais
        [player-details] nos dados do jogador
        [player-name] no nome do jogador
        [program-name] no nome do programa
        [properties] nas propriedades
        [result] no resultado
    }
m257 = Este conjunto contém { $a0 } jogos, e este é o primeiro. Importe-o para ter todos.
m258 = o EVF comporta no máximo 255 linhas, 255 colunas e 49 dias: salve este jogo como RAWVF
m259 = o cabeçalho acaba sem uma linha "{ $a0 }:"
m260 = { $a1 } deve ser um número inteiro de { $a2 } a { $a3 }, não { $a0 }
m261 = O jogo foi disputado com { $a0 }, que o replay não reproduz, então as jogadas podem diferir.
m262 =
    { $a0 ->
        [1] o tabuleiro acaba depois de { $a0 } linha de { $a1 }
       *[other] o tabuleiro acaba depois de { $a0 } linhas de { $a1 }
    }
m263 = uma casa deve ser * para mina, ou 0
m264 =
    { $a1 ->
        [1] esta linha tem { $a1 } casa, mas a largura é { $a0 }
       *[other] esta linha tem { $a1 } casas, mas a largura é { $a0 }
    }
m265 = Mines é { $a1 }, mas o tabuleiro tem { $a0 }
m266 = um evento deve começar pelo tempo em segundos
m267 = este evento não tem uma posição como (24 18)
m268 = O jogo foi disputado em um tabuleiro conhecido de antemão.
m269 = O jogo foi disputado no modo de trapaça do programa de origem.
m270 = O arquivo diz que o jogo foi vencido, mas as jogadas não levam à vitória.
m271 = não há suporte à versão { $a0 }, só à 1 e à 2
m272 = a bandeira na { $a0 }
m273 = não há suporte ao modo de jogo { $a0 }
m274 = as casas têm tamanho 0
m275 = o tipo de evento { $a0 } é desconhecido
m276 = não há suporte à versão { $a1 }, só às de 0 a { $a0 }
m277 = não há suporte ao modo de jogo { $a0 }, pois ele tem outras regras
m278 = o cabeçalho conta { $a1 } minas, mas o tabuleiro tem { $a0 }
m279 = não há descrição do jogo depois das minas
m280 = o nível { $a0 } é desconhecido
m281 = não há suporte a esta versão do Minesweeper Clone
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
m454 =
    { $a1 ->
        [start] Nada foi aberto ainda, então qualquer casa serve.
       *[safe] Há uma casa segura para achar.
        [wrong_flag] Uma das suas bandeiras está errada.
        [mine]
            { $a0 ->
               *[yes] Nenhuma casa é segura com certeza, mas há uma mina para achar.
                [no] Nenhuma casa segura foi encontrada, mas há uma mina para achar.
            }
        [guess]
            { $a0 ->
               *[yes] Nenhuma casa é segura com certeza, então é preciso chutar.
                [no] A posição é grande demais para resolver toda, e não se achou casa segura, então é preciso chutar.
            }
    }
m455 =
    { $a0 ->
        [1] Observe { $a1 }.
       *[other] Observe em conjunto { $a1 }.
    }
m456 = Observe { $a0 } e depois { $a1 }.
m457 =
    { $a0 ->
        [0] Conte as minas que restam.
       *[other] Conte as minas que restam e observe { $a1 }.
    }
m458 = Observe as casas que cercam { $a0 }.
m459 =
    Observe { $a0 ->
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
m460 = Todas as casas seguras estão abertas. Só faltam bandeiras.
m461 = Há tantas casas fechadas quanto minas, então todas elas são minas.
m462 =
    { $a1 ->
        [1] Sua bandeira na { $a0 } pode estar errada, então trate-a como casa fechada por ora.
       *[other] Suas bandeiras na { $a0 } podem estar erradas, então trate-as como casas fechadas por ora.
    }
m463 = Algumas bandeiras podem estar erradas, então trate-as como casas fechadas por ora.
m464 =
    { CAPITAL($a1) } toca { $a0 ->
        [1] uma bandeira
       *[other]
            { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } bandeiras
    }, o que é demais. Os números ainda não dizem qual está errada.
m465 =
    { $a1 ->
        [1] Tire a bandeira da { $a0 }.
       *[other] Tire as bandeiras da { $a0 }.
    }
m466 = Tire as bandeiras incertas que cercam { $a0 }.
m467 =
    { $a1 ->
       *[no] Abra { $a0 }.
        [yes] Tire a bandeira da { $a0 } e abra a casa.
    }
m468 =
    { $a0 ->
        [1] Abra a casa segura.
       *[other]
            Abra as { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } casas seguras.
    }
m469 = Marque { $a0 }.
m470 =
    { $a0 ->
        [1] Marque a mina.
       *[other]
            Marque as { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas.
    }
m471 = É o melhor chute, e a chance de mina é de { $a0 }.
m472 = { $a0 } (estimativa)
m473 = A primeira casa que você abre nunca é mina.
m474 = Ela é segura com certeza.
m475 =
    { $a2 ->
        [no_safer] A chance de mina na { $a0 } é de { $a3 }, e nenhuma casa é mais segura.
        [safe] A chance de mina na { $a0 } é de { $a3 }, enquanto outra casa é segura com certeza.
        [alike] A chance de mina na { $a0 } é de { $a3 }, praticamente a menor que há.
       *[safer] A chance de mina na { $a0 } é de { $a3 }; a menor do tabuleiro é de { $a1 }.
    }
m476 =
    { $a0 ->
        [corner] Um canto tem o menor número de vizinhas, então tem a maior chance de abrir uma área.
        [near_corner] Começar perto de um canto abre uma área da qual se avança rápido.
        [fifty_fifty] É um 50/50 que nenhuma outra jogada jamais resolverá, então é melhor arriscar agora.
        [unavoidable] Nenhuma outra jogada jamais resolverá isso, então é melhor correr o risco agora.
        [endgame] Entre todos os rumos possíveis do jogo, é o que mais vence: { $a1 } com jogo perfeito.
        [look_ahead] Tem a maior chance de sobreviver a esta jogada e também à próxima.
       *[safest] Nenhuma casa é mais segura.
    }
m477 = Os números batem igualmente bem com ou sem mina na { $a0 }: é um 50/50.
m478 =
    { $a0 ->
        [0] Nenhuma outra jogada evita esse risco, então nada se perde em corrê-lo agora.
        [1] Outra casa é segura, mas, seja qual for o número dela, esse risco continua inevitável. Nada se perde em corrê-lo antes.
       *[other] Outras casas são seguras, mas, sejam quais forem os números delas, esse risco continua inevitável. Nada se perde em corrê-lo antes.
    }
m479 = A casa mais segura nem sempre é a melhor: contando o que vem depois, nenhum chute tem chances melhores que este.
m480 = Um acorde abre uma mina se uma bandeira ao lado estiver errada, e a chance de a bandeira na { $a0 } estar certa é de { $a1 }.
m481 = A primeira casa nunca é mina, e { $a0 } é um bom lugar para começar.
m482 =
    Um chute na { $a0 }, onde a chance de mina é de { $a2 }: { $a1 ->
        [corner] é o melhor lugar para começar.
        [near_corner] é o melhor lugar para começar.
        [fifty_fifty] nenhuma outra jogada jamais resolverá isso.
        [unavoidable] nenhuma outra jogada jamais resolverá isso.
        [endgame] nenhuma jogada vence mais vezes ({ $a3 }).
        [look_ahead] tem as melhores chances em duas jogadas.
       *[safest] nenhuma casa é mais segura.
    }
m483 =
    { $a1 ->
        [0] Não resta casa segura para abrir.
       *[other]
            { $a1 } { $a1 ->
                [1] casa é segura
               *[other] casas são seguras
            }{ $a0 ->
                [0] .
                [1] , e { $a0 } é mina.
               *[other] , e { $a0 } são minas.
            }
    }
m484 = Nenhuma casa é segura com certeza. Melhor chute: { $a0 }, risco de { $a1 }.
m485 = Grande demais para resolver tudo: as chances são estimativas.
m486 = Sem o total de minas, as chances são estimativas.
m487 =
    { $a0 ->
        [0] As chances supõem o total usual de { $a1 } minas.
        [1] Em { $a0 } casa, a certeza depende do total usual de { $a1 } minas.
       *[other] Em { $a0 } casas, a certeza depende do total usual de { $a1 } minas.
    }
m488 = O total usual de { $a0 } minas não bate: as chances são estimativas.
m489 =
    { $a0 ->
        [1] Esta posição é impossível: { $a1 } não tem vizinhas fechadas suficientes.
       *[other] Esta posição é impossível: { $a1 } não podem estar certos ao mesmo tempo.
    }
m490 =
    { $a0 ->
        [low] Esta posição é impossível: o total de minas é { $a3 }, mas os números precisam de pelo menos { $a1 }.
        [high] Esta posição é impossível: o total de minas é { $a3 }, mas há espaço para no máximo { $a2 }.
       *[missed] Esta posição é impossível: nenhum arranjo compatível com os números tem um total de exatamente { $a3 }.
    }
m491 = Não foi possível ler com certeza a casa da { $a0 }. Confirme primeiro o que ela mostra.
m492 =
    { $a1 ->
       *[yes] Estas minas batem com os números, com uma na { $a0 }.
        [no] Estas minas também batem, sem nenhuma na { $a0 }.
    }
m493 = Termine um jogo, e seus tempos e estatísticas aparecem aqui.
m494 = Jogos
m495 = Normal
m496 =
    { $a0 ->
        [yes] Melhores tempos
       *[no] Vitórias mais rápidas (sem recorde)
    }
m497 = Progresso
m498 = Tabuleiro
m499 = Result.
m500 = Tempo
m501 = Quando
m502 = Data
m503 = Notas
m504 = Nenhum jogo ainda. Os que você jogar aparecem aqui.
m505 =
    { $a0 ->
        [yes] Escolha um jogo para retomar ou rever. * indica que ele não vale recorde.
       *[no] Escolha um jogo para retomar ou rever.
    }
m506 = Antigos
m507 = Recentes
m508 = Venceu
m509 = Perdeu
m510 = Novo
m511 = Parou
m512 = Pausado
m513 = { $a0 }*
m514 = derrota desfeita
m515 = minas vistas
m516 = não salvo
m517 =
    { $a0 ->
        [1] Um destes jogos ainda não pôde ser salvo: exporte-o antes de sair.
       *[other] { $a0 } destes jogos ainda não puderam ser salvos: exporte-os antes de sair.
    }
m518 = { $a0 } min
m519 = agora
m520 = há { $a0 } min
m521 = há { $a0 } h
m522 = há { $a0 } d
m523 = Transferir: escaneie ou copie
m524 = O código de um jogo contém as minas. Depois de exibi-lo, você ainda pode vencer este jogo, mas ele não vale mais recorde.
m525 = Mostrar código
m526 = Copiar código
m527 = Copiar link
m528 = Salvar arquivo...
m529 =
    { $a0 ->
        [yes] O link foi para a área de transferência.
       *[no] O código foi para a área de transferência.
    }
m530 = Este tabuleiro é grande demais para um QR code: copie o código dele ou salve-o como arquivo.
m531 = Escaneie para continuar no app de celular em { $a0 }
m532 = Este QR code contém só o código. Para um link que abra o app de celular, execute `surefoot phone --lan` ou informe abaixo o endereço do app.
m533 = Qualquer Surefoot aceita o código em "Abrir um jogo" ou depois de --board.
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
m749 =
    { $a0 ->
        [0] zero
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $a0 }
    }
m750 = o { $a1 } na { $a0 }
m751 =
    { $a1 ->
       *[any] o { $a0 }
        [left] o { $a0 } da esquerda
        [right] o { $a0 } da direita
        [upper] o { $a0 } de cima
        [lower] o { $a0 } de baixo
    }
m752 = os números na { $a0 }
m753 =
    { $a1 ->
        [1] o único número perto da { $a0 }
        [2] os dois números perto da { $a0 }
       *[other]
            os { $a1 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a1 }
            } números perto da { $a0 }
    }
m754 =
    { $a1 ->
        [1] linha { $a0 }, coluna { $a2 }
       *[other] linha { $a0 }, colunas { $a2 }
    }
m755 =
    { $a1 ->
        [1] linha { $a2 }, coluna { $a0 }
       *[other] coluna { $a0 }, linhas { $a2 }
    }
m756 = { $a0 } a { $a1 }
m757 = { $a0 }; { $a1 }
m758 =
    { $a0 ->
        [1] uma casa além da borda
       *[other]
            { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } casas além da borda
    }
m759 =
    { $a0 ->
        [1] uma casa
       *[other]
            { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } casas
    }
m760 =
    { $a1 ->
        [1] { $a0 } é mina
       *[other] { $a0 } são minas
    }
m761 =
    { $a1 ->
        [1] { $a0 } é segura
       *[other] { $a0 } são seguras
    }
m762 = { $a0 }, e { $a1 }
m763 =
    { $a1 ->
       *[yes] { $a0 } fosse mina
        [no] { $a0 } fosse segura
    }
m764 = { $a1 }: { $a0 }.
m765 = { $a0 }.
m766 = O tabuleiro pode continuar além de uma borda cortada, então um número ali também toca casas que não aparecem. Elas contam como fechadas.
m767 = Isso só vale se o tabuleiro tiver o total usual de { $a0 } minas.
m768 =
    { $a1 ->
        [0]
            O zero na { $a0 } não toca nenhuma mina, então { $a3 ->
                [1] sua vizinha fechada é segura
               *[other] suas vizinhas são seguras
            }
       *[other]
            { CAPITAL($a4) } já toca { $a1 ->
                [1] sua mina
                [2] suas duas minas
               *[other] suas { $a2 } minas
            }, então { $a3 ->
                [1] a outra vizinha fechada é segura
               *[other] as outras vizinhas são seguras
            }
    }
m769 =
    { $a0 ->
        [1] { CAPITAL($a1) } toca só uma casa fechada, então ela é mina
        [2] { CAPITAL($a1) } toca só duas casas fechadas, então ambas são minas
       *[other]
            { CAPITAL($a1) } toca só { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } casas fechadas, então todas são minas
    }
m770 =
    { $a0 ->
        [1] { CAPITAL($a1) } precisa de mais uma mina e só lhe resta uma casa fechada, então ela é mina
        [2] { CAPITAL($a1) } precisa de mais duas minas e só lhe restam duas casas fechadas, então ambas são minas
       *[other]
            { CAPITAL($a1) } precisa de mais { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas e só lhe restam { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } casas fechadas, então todas são minas
    }
m771 =
    { $a0 ->
        [1] Tirando as seguras, { $a1 } só tem mais uma casa fechada, então ela é mina
        [2] Tirando as seguras, { $a1 } só tem mais duas casas fechadas, então ambas são minas
       *[other]
            Tirando as seguras, { $a1 } só tem mais { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } casas fechadas, então todas são minas
    }
m772 =
    { $a0 ->
       *[other] { CAPITAL($a1) } números precisam de todas as casas fechadas que tocam, então
    } { $a2 ->
        [1] essa casa é mina
       *[other]
            essas { $a2 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a2 }
            } casas são minas
    }
m773 =
    { $a2 } precisa de { $a0 ->
       *[no]
            { $a1 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a1 }
            }
        [yes]
            mais { $a1 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a1 }
            }
    }
m774 = Contando as minas já conhecidas, { $a0 } e { $a1 }.
m775 =
    { $a2 ->
       *[other]
            { CAPITAL($a4) } precisa de { $a0 ->
               *[no] { $a3 }
                [yes] mais { $a3 }
            }, então { $a1 ->
                [1] sua única casa exclusiva é mina
               *[other]
                    suas { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    } casas exclusivas são minas
            }
    }
m776 =
    { $a1 ->
       *[plain] Onde
        [named] Padrão { $a3 }: onde
        [reduced] Isso forma o padrão { $a3 }: onde
    } quer que { $a4 } tenha { $a2 ->
        [1] sua mina, { $a0 } também a toca.
       *[other]
            suas { $a2 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a2 }
            } minas, { $a0 } também as toca.
    }
m777 =
    { $a1 ->
       *[plain] Onde
        [reduced] Isso forma o padrão { $a3 }: onde
    } quer que { $a4 } tenha { $a2 ->
        [1] sua última mina, { $a0 } também a toca.
       *[other]
            suas { $a2 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a2 }
            } últimas minas, { $a0 } também as toca.
    }
m778 =
    { $a1 ->
       *[plain] { CAPITAL($a0) } só permite { $a2 } nas casas que compartilha com { $a4 }.
        [named] Padrão { $a3 }: { $a0 } só permite { $a2 } nas casas que compartilha com { $a4 }.
        [reduced] Isso forma o padrão { $a3 }: { $a0 } só permite { $a2 } nas casas que compartilha com { $a4 }.
    }
m779 =
    { $a0 ->
        [1] { CAPITAL($a1) } tem sua última mina em uma casa compartilhada.
       *[other] { CAPITAL($a1) } tem suas outras minas em casas compartilhadas.
    }
m780 =
    { $a1 ->
        [1] Isso satisfaz { $a0 }, então a casa exclusiva dele é segura
       *[other] Isso satisfaz { $a0 }, então as casas exclusivas dele são seguras
    }
m781 =
    { $a0 ->
       *[no]
            { $a1 ->
                [1] uma mina
               *[other]
                    { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    } minas
            }
        [yes]
            { $a1 ->
                [1] mais uma mina
               *[other]
                    mais { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    } minas
            }
    }
m782 = { CAPITAL($a1) } precisa de { $a0 }.
m783 =
    { $a0 ->
       *[yes] { CAPITAL($a3) } só permite { $a1 } nas casas que compartilha com { $a2 }.
        [no] { CAPITAL($a3) } precisa ter pelo menos { $a1 } nas casas que compartilha com { $a2 }.
    }
m784 =
    { $a0 ->
        [1] Assim, { $a1 } ainda precisa de uma mina, então a casa exclusiva dele é mina
       *[other]
            Assim, { $a1 } ainda precisa de { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas, então as casas exclusivas dele são minas
    }
m785 =
    { $a0 ->
        [1] Juntos, eles satisfazem { $a1 }, então a casa exclusiva dele é segura
       *[other] Juntos, eles satisfazem { $a1 }, então as casas exclusivas dele são seguras
    }
m786 = os números dessa fileira
m787 =
    { $a1 ->
       *[no]
            { $a0 ->
               *[3] { CAPITAL($a2) } formam o padrão 1-2-1: as minas ficam sempre em frente a cada 1,
                [4] { CAPITAL($a2) } formam o padrão 1-2-2-1: as minas ficam sempre em frente a cada 2,
            }
        [yes]
            { $a0 ->
               *[3] Tirando as minas conhecidas, { $a2 } formam um 1-2-1: as minas ficam sempre em frente aos das pontas,
                [4] Tirando as minas conhecidas, { $a2 } formam um 1-2-2-1: as minas ficam sempre em frente aos do meio,
            }
    } e o resto é seguro.
m788 = Teste cada arranjo das minas que cercam { $a1 }. Em todos os compatíveis, { $a0 }.
m789 = Imagine que { $a0 }.
m790 =
    Então { $a1 } já teria { $a0 ->
        [1] sua mina
       *[other]
            suas { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas
    }, e { $a2 } { $a3 ->
        [1] seria segura
       *[other] seriam seguras
    }.
m791 =
    Então { $a2 } precisaria de todas as casas que lhe restam, e { $a1 } { $a0 ->
        [1] seria mina
       *[other] seriam minas
    }.
m792 =
    Então { $a0 } { $a1 ->
        [none] agiriam em par
       *[named] formariam um { $a1 }
    }, e { $a2 } { $a3 ->
        [1] seria segura
       *[other] seriam seguras
    }.
m793 =
    Então { $a2 } { $a3 ->
        [none] agiriam em par
       *[named] formariam um { $a3 }
    }, e { $a1 } { $a0 ->
        [1] seria mina
       *[other] seriam minas
    }.
m794 =
    Então { $a2 } { $a3 ->
        [none] agiriam em par
       *[named] formariam um { $a3 }
    }: { $a1 } { $a0 ->
        [1] seria mina
       *[other] seriam minas
    }, e { $a4 } { $a5 ->
        [1] seria segura
       *[other] seriam seguras
    }.
m795 =
    { $a0 ->
        [1] Mas aí { $a1 } tocaria uma mina.
       *[other]
            Mas aí { $a1 } tocaria { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas.
    }
m796 =
    { $a0 ->
        [0] Mas aí { $a1 } não teria espaço para nenhuma mina.
        [1] Mas aí { $a1 } só teria espaço para uma mina.
       *[other]
            Mas aí { $a1 } só teria espaço para { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas.
    }
m797 = Mas aí só daria para satisfazer { $a1 } deixando { $a0 } com minas demais.
m798 = Isso é impossível, logo { $a0 }.
m799 =
    { $a2 ->
        [0] O total de minas é 0.
       *[other]
            { $a0 ->
                [0] Conte as minas: o total é { $a2 }.
               *[other]
                    { $a1 ->
                        [0] Conte as minas: o total é { $a2 }, e não resta nenhuma para achar.
                       *[other]
                            Conte as minas: o total é { $a2 } e { $a0 } { $a0 ->
                                [1] já é conhecida
                               *[other] já são conhecidas
                            }, então { $a1 ->
                                [1] resta
                               *[other] restam
                            } { $a1 ->
                                [0] zero
                                [1] uma
                                [2] duas
                                [3] três
                                [4] quatro
                                [5] cinco
                                [6] seis
                                [7] sete
                                [8] oito
                                [9] nove
                               *[other] { $a1 }
                            }.
                    }
            }
    }
m800 =
    { $a0 ->
        [1]
            { $a1 ->
                [1] { CAPITAL($a2) } precisa dessa mina.
               *[other]
                    { CAPITAL($a2) } precisa das { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    }.
            }
       *[other]
            { $a1 ->
                [1] Juntos, { $a2 } precisam dessa mina.
               *[other]
                    Juntos, { $a2 } precisam das { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    }.
            }
    }
m801 =
    { $a0 ->
        [0] Nenhuma dessas minas pode tocar { $a1 }.
        [1] No máximo uma dessas minas pode tocar { $a1 }.
       *[other]
            No máximo { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } dessas minas podem tocar { $a1 }.
    }
m802 =
    { $a1 ->
        [0]
            { $a0 ->
               *[yes] Logo, todas as outras casas fechadas são seguras
                [no] Logo, todas as casas fechadas são seguras
            }
        [1] Logo, toda casa fechada que ele não toca é segura
       *[other] Logo, toda casa fechada que eles não tocam é segura
    }
m803 =
    { $a0 ->
        [0]
            { $a1 ->
                [1] Só resta uma casa fechada, então ela é mina
               *[other]
                    Só restam { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    } casas fechadas, então todas são minas
            }
       *[other]
            { $a1 ->
                [1] Sobra uma mina para a única casa fechada
               *[other]
                    Sobram { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    } minas para as { $a1 ->
                        [0] zero
                        [1] uma
                        [2] duas
                        [3] três
                        [4] quatro
                        [5] cinco
                        [6] seis
                        [7] sete
                        [8] oito
                        [9] nove
                       *[other] { $a1 }
                    } casas fechadas
            } { $a0 ->
                [1] que ele não toca
               *[other] que eles não tocam
            }
    }
m804 =
    { $a0 ->
        [1] Se { $a2 }, satisfazer { $a1 } exigiria pelo menos uma mina, o que é demais.
       *[other]
            Se { $a2 }, satisfazer { $a1 } exigiria pelo menos { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas, o que é demais.
    }
m805 =
    { $a0 ->
        [0] Se { $a2 }, respeitando { $a1 }, não caberia nenhuma mina no tabuleiro.
        [1] Se { $a2 }, respeitando { $a1 }, só caberia uma mina no tabuleiro.
       *[other]
            Se { $a2 }, respeitando { $a1 }, só caberiam { $a0 ->
                [0] zero
                [1] uma
                [2] duas
                [3] três
                [4] quatro
                [5] cinco
                [6] seis
                [7] sete
                [8] oito
                [9] nove
               *[other] { $a0 }
            } minas no tabuleiro.
    }
m806 = Se { $a1 }, nenhum modo de satisfazer { $a0 } daria exatamente essa quantidade.
m807 = Logo, { $a0 }.
m808 =
    { $a4 ->
        [yes]
            { $a0 ->
                [0] O total de minas mostra que { $a1 }.
               *[other] O total de minas e { $a2 } mostram que { $a1 }.
            }
       *[no]
            { $a3 ->
                [none] Juntos, { $a2 } mostram que { $a1 }.
               *[named] Padrão { $a3 }: { $a2 } mostram que { $a1 }.
            }
    }
m809 = Em todo arranjo compatível, { $a0 }, mas a prova é longa demais para mostrar.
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
m830 = É fácil não ver, mas dava para provar que { $a0 } era mina.
m831 = Isso foi um chute, mas dava para provar que { $a0 } era segura.
m832 =
    { $a2 ->
       *[you] Você tinha que chutar,
        [bot] O bot tinha que chutar,
        [other] O jogador tinha que chutar,
    } mas { $a0 } era uma aposta melhor: risco de { $a1 } contra { $a3 }.
m833 = Puro azar: ninguém tem como prever o primeiro clique.
m834 = Puro azar: era um 50/50 que nada jamais poderia resolver.
m835 =
    Puro azar: { $a0 ->
       *[you] você tinha que chutar,
        [bot] o bot tinha que chutar,
        [other] o jogador tinha que chutar,
    } { $a2 ->
       *[lowest] e não havia opção melhor que um risco de { $a3 }.
        [close] e um risco de { $a3 } estava perto do menor, { $a1 }.
        [worth_it] e o que a casa podia revelar valia um risco de { $a3 }, embora o menor fosse de { $a1 }.
    }
m836 = A posição era grande demais para avaliar, mas dava para provar que { $a0 } era segura.
m837 = A posição era grande demais para avaliar.
m838 = Este jogo veio sem a jogada da derrota, então não há o que avaliar.
m839 = A bandeira na { $a0 } estava errada, então o acorde abriu uma mina.
m840 = Dava para provar que { $a0 } era mina.
m841 = Dava para provar que { $a0 } era segura.
m842 = Essa bandeira era um chute, com { $a0 } de chance de estar certa.
m843 = Mas foi um chute razoável.
m844 =
    { $a0 ->
       *[you] Você foi até o fim,
        [bot] O bot foi até o fim,
        [other] O jogador foi até o fim,
    } { $a1 ->
        [1] depois de desfazer { $a1 } derrota.
       *[other] depois de desfazer { $a1 } derrotas.
    }
m845 = Este jogo veio sem as jogadas, então não há o que avaliar.
m846 = Algumas posições eram grandes demais para avaliar.
m847 =
    { $a0 ->
        [0] Bem jogado: todas as jogadas eram comprovadamente seguras.
        [1] Bem jogado, com { $a0 } chute pelo caminho.
       *[other] Bem jogado, com { $a0 } chutes pelo caminho.
    }
m848 =
    { $a0 ->
        [0] O bot não precisou chutar.
        [1] O bot chegou ao fim com { $a0 } chute.
       *[other] O bot chegou ao fim com { $a0 } chutes.
    }
m849 =
    { $a2 ->
       *[needless] Teve sorte: uma jogada correu um risco de { $a3 } quando havia uma casa comprovadamente segura.
        [poor] Teve sorte: uma jogada correu um risco de { $a3 } quando bastava um de { $a0 }.
        [chord] Teve sorte: um acorde confiou em uma bandeira com { $a1 } de chance de estar certa.
    }
m850 =
    { $a0 ->
       *[other] De { $a1 } chutes, { $a0 } foram desnecessários ou ruins.
    }
m851 =
    { $a0 ->
        [1] Antes, { $a0 } chute desnecessário ou ruim deu certo.
       *[other] Antes, { $a0 } chutes desnecessários ou ruins deram certo.
    }
m852 =
    { $a0 ->
        [0] Este jogo ainda não acabou.
        [1] Este jogo ainda não acabou, depois de { $a0 } derrota desfeita.
       *[other] Este jogo ainda não acabou, depois de { $a0 } derrotas desfeitas.
    }
m853 = A seguir, um chute: { $a0 }, com { $a1 } de chance de mina.
m854 = É um chute razoável.
m855 = É desnecessário: dá para provar que { $a0 } é segura.
m856 = É um chute ruim: o risco na { $a0 } é de { $a1 }.
m857 = É um chute ruim: o acorde confia em uma bandeira com { $a0 } de chance de estar certa.
m858 = Ele não foi avaliado.
m859 =
    { $a0 ->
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
m860 = { $a0 } px
m861 = 0 (NF)
m862 =
    { $a0 ->
        [blunder] erro grave
        [needless-guess] chute desnec.
        [poor-guess] chute ruim
        [unlucky] azar
       *[other] -
    }
m863 = { $a1 } de { $a0 }
m864 =
    { $a1 } esq., { $a2 } dir., { $a0 } { $a0 ->
        [1] duplo
       *[other] duplos
    }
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
