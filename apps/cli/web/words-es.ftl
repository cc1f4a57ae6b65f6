m0 = Analizar...
m1 = Analizar una posición
m2 =
    { $a0 ->
        [touch] ¿Te atascaste en algún Buscaminas? Elige o pega una captura. Nunca sale de este dispositivo.
        [mouse] ¿Te atascaste en algún Buscaminas? Pega una captura o suéltala aquí. Nunca sale de este dispositivo.
       *[keys] ¿Te atascaste en algún Buscaminas? Abre una captura o pega la posición como texto.
    }
m3 = Imagen o archivo...
m4 = Esta posición
m5 = cuenta como ayuda
m6 = Un tablero vacío
m7 = El último tablero
m8 =
    { $a3 ->
        [yes] Análisis: { $a2 }x{ $a0 }, suele tener { $a1 } minas
       *[no]
            { $a1 ->
                [one] Análisis: { $a2 }x{ $a0 }, { $a1 } mina
               *[other] Análisis: { $a2 }x{ $a0 }, { $a1 } minas
            }
    }
m9 = Análisis: { $a1 }x{ $a0 }, total desconocido
m10 = Oculta
m11 = Qué jugar
m12 = Tablero
m13 =
    { $a0 ->
        [yes] Jugar
       *[no] Jugar desde aquí
    }
m14 = { CAPITAL($a0) }: { $a1 }.
m15 = Esa casilla está abierta. Elige una oculta para preguntar por qué.
m16 =
    { $a1 ->
        [one] La imagen es dudosa en la { $a0 }, que se lee como «{ $a2 }». Confírmalo o corrige la casilla.
       *[other] La imagen tiene { $a1 } casillas dudosas. La { $a0 } se lee como «{ $a2 }». Confírmalo o corrige la casilla.
    }
m17 =
    { $a0 ->
        [1] Una casilla dudosa no se tiene en cuenta.
       *[other] { $a0 } casillas dudosas no se tienen en cuenta.
    }
m18 =
    { $a0 ->
        [touch] Elige abajo un número o la bandera y toca las casillas que lo muestran. Luego elige «¿Por qué?» para preguntar por una casilla.
        [mouse] Escribe el tablero tal como lo lees: 0 a 8, F o un punto si está oculta. O elige arriba y haz clic en las casillas.
       *[keys] Escribe el tablero tal como lo lees: 0 a 8, F o un punto si está oculta. Retroceso vuelve atrás y Espacio pregunta por qué.
    }
m19 = El tablero está cortado { $a0 }.
m20 =
    { $a0 ->
       *[top] por arriba
        [bottom] por abajo
        [left] por la izquierda
        [right] por la derecha
    }
m21 = Confirmar
m22 = No se encontró ninguna distribución que encaje: puede que el tablero sea demasiado grande o necesite casillas tras un borde cortado.
m23 = Las minas se sortean entre las distribuciones que encajan.
m24 = Esto es una posición, no una partida. El análisis permite copiarla desde su página Tablero.
m25 = El tablero
m26 =
    { $a0 ->
        [yes] Con un borde cortado no se usa el total de minas.
       *[no]
            { $a1 ->
                [0] «Minas» es el total. En blanco, vale el habitual para ese tamaño; ? es cualquiera.
                [one] «Minas» es el total: lo que indica el contador del juego, más { $a1 } por la bandera. En blanco, vale el habitual para ese tamaño; ? es cualquiera.
               *[other] «Minas» es el total: lo que indica el contador del juego, más { $a1 } por las banderas. En blanco, vale el habitual para ese tamaño; ? es cualquiera.
            }
    }
m27 = «Minas» debe ser un número entero de 0 a { $a0 }, un signo de interrogación o quedar en blanco.
m28 = Cortado por arriba
m29 = Cortado por abajo
m30 = Cortado por la izquierda
m31 = Cortado por la derecha
m32 = Aplicar
m33 = Vaciar casillas
m34 = Copiar texto
m35 = Otra posición...
m36 =
    { $a0 ->
        [yes] Se envió el enlace al portapapeles.
       *[no] Se envió la posición al portapapeles.
    }
m37 = dudosa en la imagen
m38 = Leyendo la imagen...
m39 = Esa casilla en la imagen, con sus vecinas
m40 = No se encontró ningún tablero de Buscaminas en la imagen.
m41 = La imagen es demasiado grande: el máximo es de { $a0 } megapíxeles.
m42 = La imagen está dañada o incompleta.
m43 = El archivo no es una imagen PNG, JPEG, WebP ni BMP.
m44 = Aprender...
m45 = Aprender
m46 = El curso
m47 = Primeros pasos
m48 =
    { $a0 ->
        [yes] hecho
       *[no] dos minutos
    }
m49 = Serie mixta
m50 =
    { $a0 ->
        [0] hasta el tercer fallo
       *[other] récord: { $a0 }
    }
m51 = Tus errores
m52 = { $a0 } por repasar
m53 =
    { $a0 ->
        [yes] dominado
       *[no]
            { $a2 ->
                [0] { "" }
               *[other] { $a1 } de { $a2 } bien
            }
    }
m54 =
    { $a0 ->
       *[counting] Contar
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [reduction] Reducción
        [corner] Esquinas y huecos
        [chain] Cadenas
        [total] El total
        [fifty-fifty] Los 50/50
        [best-guess] La mejor apuesta
    }
m55 =
    { $a0 ->
       *[counting] Si un 2 toca solo dos casillas ocultas, ambas son minas. Si ya toca dos banderas, sus demás casillas son seguras.
        [one-one] Dos 1 juntos: si todas las casillas ocultas de uno tocan también al otro, comparten una mina. Las demás casillas del otro son seguras.
        [one-two] Un 1 junto a un 2: comparten una mina como máximo. Si el 2 solo tiene una casilla más, es una mina, y las demás casillas del 1 son seguras.
        [one-two-one] 1-2-1 junto a una pared de casillas ocultas: frente a cada 1 hay una mina, y la casilla frente al 2 es segura.
        [one-two-two-one] 1-2-2-1 junto a una pared de casillas ocultas: frente a cada 2 hay una mina, y la casilla frente a cada 1 es segura.
        [reduction] Resta a cada número las banderas que toca: un 3 con dos banderas actúa como un 1. Luego busca los patrones que conoces.
        [corner] Dos números no tienen por qué estar juntos. En una esquina o a través de un hueco pueden compartir casillas ocultas, y se razona igual.
        [chain] Cuando dos números no bastan, usa tres o más. Supón que una casilla es una mina y sigue el hilo hasta que un número no cuadre.
        [total] El contador también es un indicio. Calcula cuántas minas necesitan los números y compáralo con las que quedan.
        [fifty-fifty] Dos casillas, una mina: si cada casilla que aún podrías abrir toca ambas o ninguna, nada las distinguirá nunca. Adivina ya.
        [best-guess] Sin casillas seguras, compara riesgos. Una mina en cinco casillas: un 20% cada una, aprox. En una lejana: minas restantes entre casillas restantes.
    }
m56 =
    { $a1 ->
        [one] { CAPITAL($a2) } necesita { $a1 } mina entre { $a0 } casillas: aprox. { $a3 } cada una. Los números que se solapan lo alteran.
       *[other] { CAPITAL($a2) } necesita { $a1 } minas entre { $a0 } casillas: aprox. { $a3 } cada una. Los números que se solapan lo alteran.
    }
m57 = Las casillas que no tocan ningún número, como la de la { $a0 }, se reparten las demás minas: { $a1 } cada una.
m58 = La { $a0 } también está al 50%, pero el número de una casilla aún oculta podría resolverla. Así que esa puede esperar.
m59 =
    { $a1 ->
        [touch] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Toca la casilla señalada para abrirla.
        [mouse] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Haz clic en la casilla señalada para abrirla.
        [typed] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Escribe { $a2 } { $a0 } para abrir la fila { $a2 }, columna { $a0 }.
       *[keys] Aquí hay cuatro minas ocultas, y ganas si abres todas las demás casillas. Pulsa Espacio para abrir la señalada.
    }
m60 =
    { $a1 ->
        [touch] Un número cuenta las minas vecinas, también en diagonal. El 1 señalado solo toca una casilla oculta: es una mina. Mantenla pulsada para marcarla.
        [mouse] Un número cuenta las minas vecinas, también en diagonal. El 1 señalado solo toca una casilla oculta: es una mina. Márcala con un clic derecho.
        [typed] Un número cuenta las minas vecinas, también en diagonal. El 1 de la { $a2 } solo toca una casilla oculta: es una mina. Márcala con f { $a3 } { $a0 }.
       *[keys] Un número cuenta las minas vecinas, también en diagonal. El 1 señalado solo toca una casilla oculta: es una mina. Ve con las flechas y pulsa F.
    }
m61 =
    { $a1 ->
        [touch] Este 1 ya toca su mina, así que su otra casilla oculta es segura. Tócala.
        [mouse] Este 1 ya toca su mina, así que su otra casilla oculta es segura. Haz clic en ella.
        [typed] El 1 de la { $a2 } ya toca su mina, así que su otra casilla oculta es segura. Escribe { $a3 } { $a0 }.
       *[keys] Este 1 ya toca su mina, así que su otra casilla oculta es segura. Ve hasta ella y pulsa Espacio.
    }
m62 =
    { $a1 ->
        [touch] El nuevo 1 también tiene su bandera. Toca el propio número para abrir de golpe sus demás casillas. Eso es un acorde.
        [mouse] El nuevo 1 también tiene su bandera. Haz clic en el propio número para abrir de golpe sus demás casillas. Eso es un acorde.
        [buttons] El nuevo 1 también tiene su bandera. Haz clic en él con ambos botones para abrir de golpe sus demás casillas. Eso es un acorde.
        [typed] El nuevo 1 también tiene su bandera. Escribe c { $a2 } { $a0 } para abrir de golpe sus demás casillas. Eso es un acorde.
       *[keys] El nuevo 1 también tiene su bandera. Pulsa Espacio sobre el propio número para abrir de golpe sus demás casillas. Eso es un acorde.
    }
m63 = Eso es todo. Ahora abre por tu cuenta las demás casillas seguras. Si te atascas, pide una pista.
m64 = Eso todavía no. { $a0 }
m65 =
    { $a0 ->
        [yes] En una partida habrías perdido: junto a ese número hay una bandera errónea. Quítala y vuelve a contar.
       *[no] Eso es una mina, y en una partida habrías perdido. Mira los números que la rodean y prueba con otra casilla.
    }
m66 =
    { $a0 ->
        [touch] ¡Despejado! En el nivel Bolsillo también hay que marcar todas las minas para ganar, y no hay acordes hasta que los actives.
       *[other] ¡Despejado! Ahora juega una partida o sigue con el curso, que enseña qué hacer cuando un solo número no basta.
    }
m67 = Jugar
m68 = El curso
m69 = Abre una casilla que sea segura con certeza.
m70 = No hay casillas seguras. Busca un verdadero 50/50, que nada pueda resolver nunca, y abre una de sus casillas.
m71 = Ninguna casilla es segura con certeza. Abre la que tenga menos probabilidad de ser una mina.
m72 =
    { $a0 ->
        [blunder] Una partida tuya, reflejada: abriste lo que sin duda era una mina.
        [poor-guess] Una partida tuya, reflejada: hiciste una mala apuesta.
       *[needless-guess] Una partida tuya, reflejada: hiciste una apuesta innecesaria.
    }
m73 = Correcto.
m74 = Esa no.
m75 = No: en la { $a0 } sin duda hay una mina. Esta distribución encaja con todos los números.
m76 = No: así podría haber una mina en la { $a0 }. Encaja con todos los números.
m77 = No: así podría haber una mina en la { $a0 }. Su riesgo es de { $a1 }, y hay otra casilla claramente más segura.
m78 = No: así podría haber una mina en la { $a0 }, pero la probabilidad es de { $a1 }, no de 50%.
m79 = No: la { $a0 } está ahora al 50%, como en esta distribución, pero abrir otras casillas aún podría resolverla.
m80 = Las otras minas que importan estarían aquí: { $a0 }.
m81 =
    { $a0 ->
        [yes] Con { $a1 } de tus últimos { $a2 }, ya dominas este tema.
       *[no]
            { $a2 ->
                [one] Aciertos al primer intento: { $a1 } de { $a2 }.
               *[other] Aciertos al primer intento: { $a1 } de los últimos { $a2 }.
            }
    }
m82 =
    { $a0 ->
        [0] Volverá a salir hoy, más tarde.
        [1] Volverá a salir mañana.
       *[other] Volverá a salir en { $a0 } días.
    }
m83 = Este ya lo aprendiste, así que no volverá a salir.
m84 = Revisando tus partidas...
m85 =
    { $a0 ->
        [yes] Esos eran todos los errores de esta partida.
       *[no] No quedan errores por repasar. Cada error grave, apuesta innecesaria o mala apuesta de tus partidas llega aquí como ejercicio.
    }
m86 =
    { $a0 ->
        [1] Eso es todo por ahora. Queda por repasar el que saltaste.
       *[other] Eso es todo por ahora. Quedan por repasar los { $a0 } que saltaste.
    }
m87 = Ver cómo
m88 = Probar
m89 =
    { $a0 ->
        [yes] Me rindo
       *[no] Saltar
    }
m90 = Seguir
m91 = Reintentar
m92 = Otro tema
m93 =
    { $a0 ->
        [one] Serie mixta: { $a1 } bien, { $a0 } fallo
       *[other] Serie mixta: { $a1 } bien, { $a0 } fallos
    }
m94 =
    { $a0 ->
        [1] Aciertos: { $a1 }; el próximo fallo termina la serie.
       *[other] Aciertos: { $a1 }; la serie termina con { $a0 } fallos más.
    }
m95 =
    { $a1 ->
        [yes] La serie termina en { $a2 }, tu nuevo récord.
       *[no]
            { $a0 ->
                [0] La serie termina en { $a2 }.
               *[other] La serie termina en { $a2 }; tu récord es { $a0 }.
            }
    }
m96 = Otra serie
m97 = Balance
m98 = Practicar: { $a0 }
m99 = Hacen falta { $a1 } partidas terminadas en este tablero para saber qué practicar, y llevas { $a0 }.
m100 = Practica «{ $a2 }»: te habría ahorrado { $a1 } errores en tus últimas { $a0 } partidas.
m101 = Practica «{ $a1 }»: lo ves, pero tardas { $a0 } cada vez.
m102 = Nada destaca en tus últimas { $a0 } partidas. Una serie mixta te mostrará tu límite.
m103 = Por qué pierdes
m104 = No perdiste ninguna.
m105 = Causa
m106 =
    { $a0 ->
        [0] Antes
       *[other] Prim. { $a0 }
    }
m107 = Últ. { $a0 }
m108 =
    { $a0 ->
        [blunder] Error grave
        [needless-guess] Apuesta innecesaria
        [poor-guess] Mala apuesta
        [unlucky] Mala suerte
       *[unknown] Sin evaluar
    }
m109 = Por errores perdiste { $a0 } de las diez primeras partidas y { $a1 } de las diez últimas.
m110 = Suerte
m111 =
    Con los riesgos que corriste cabía esperar { $a0 } victorias en { $a1 ->
        [one] { $a1 } partida
       *[other] { $a1 } partidas
    }. Ganaste { $a2 }.
m112 = Patrones
m113 = Tema
m114 = Fallos
m115 = Tardas
m116 = { $a1 } de { $a0 }
m117 = En qué se va el tiempo
m118 = Apuestas
m119 = Clics inútiles, sobre el total
m120 = Sin abrir nada
m121 = Acordes en vano
m122 = Banderas quitadas
m123 = Banderas sin acorde
m124 = Español
m125 = fila { $a1 }, columna { $a0 }
m126 = { $a0 } { $a1 }
m127 = { $a0 }, { $a1 }
m128 = { $a0 }; { $a1 }
m129 = { $a1 } y { $a0 }
m130 = -
m131 = { $a1 },{ $a0 }
m132 = { $a0 } s
m133 = { $a0 }%
m134 = menos del 1%
m135 = más del 99%
m136 = { $a0 }/{ $a1 }/{ $a2 }
m137 = { CAPITAL($a0) }
m138 = { CAPITAL($a0) }.
m173 = justo
m174 = estricto
m175 = Justo: una apuesta forzada es segura
m176 = Estricto: una apuesta innecesaria pierde
m177 = El modo justo está activado: si ninguna casilla es segura con certeza, cualquiera que pueda serlo lo es.
m178 = El modo estricto está activado: mientras alguna casilla sea segura con certeza, si abres una que pueda ser una mina, lo será.
m179 = Ninguna casilla es segura con certeza, así que ahora cualquier apuesta lo es.
m180 = En el modo justo, ahora es segura cualquier casilla que pueda serlo, como la de la { $a0 }.
m181 = En el modo estricto, una apuesta así siempre da con una mina.
m182 = Esta posición es demasiado grande para evaluarla, así que la jugada se hizo con las minas tal como están.
m183 = { $a1 }, { $a2 }: { $a0 }
m184 = { $a1 }: { $a0 }
m185 = { $a0 } ({ $a1 })
m186 =
    { $a0 ->
       *[table] tablero
        [json] JSON
        [position] posición
        [mine] posición .mine
        [tatham] ID de partida de Tatham
        [tathamsave] partida guardada de Tatham
        [mbf] tablero MBF
        [avf] replay AVF
        [rmv] replay RMV
        [mvf] replay MVF
        [evf] replay EVF
        [rawvf] replay RAWVF
    }
m187 = byte { $a0 }
m188 = línea { $a0 }
m189 = línea { $a1 }, columna { $a0 }
m190 = { $a1 }x{ $a0 }
m191 = el archivo supera el límite de { $a0 } MB
m192 = el formato es desconocido: desde el byte 0 no es ni un tablero en texto o MBF, ni un replay AVF, EVF, MVF, RMV o RAWVF
m193 =
    { $a2 ->
        [rows] el número de filas debe ser un entero de 1 a { $a1 }, no { $a0 }
       *[columns] el número de columnas debe ser un entero de 1 a { $a1 }, no { $a0 }
    }
m194 = la semilla debe ser un número entero de 0 a { $a1 }, no { $a0 }
m195 = la { $a0 } queda fuera del tablero, cuyas filas van de 1 a { $a2 } y cuyas columnas van de 1 a { $a1 }
m196 = todas las casillas de este tablero son minas, así que no se puede jugar
m197 = El archivo contiene varios tableros; este es el primero de { $a0 }.
m198 = El archivo contiene varias partidas; esta es la primera.
m199 = solo se buscó en los primeros { $a0 } KB
m200 = el enlace está mal escrito o incompleto
m201 = el total de minas debe ser un número entero, no { $a0 }
m202 = el total de minas ya se indicó como { $a0 }
m203 = el archivo no es de texto
m204 = falta el total de minas
m205 = Cada «{ $a0 }» se tomó por un marco o una viñeta, y se omitió.
m206 = La línea { $a0 } se leyó como el tamaño.
m207 = La línea { $a0 } se leyó como el total de minas.
m208 = esta línea rotula { $a1 } columnas, pero las filas tienen { $a0 }
m209 = Se omitieron los rótulos de filas o columnas.
m210 =
    { $a0 ->
        [board] una casilla es X o * si es una mina, un punto o un número si es segura, o un código hasta 29
        [mine] una casilla es un dígito de 0 a 8, H si está oculta, F o M si tiene bandera, o m o ? si es una mina
       *[position] una casilla es un dígito de 0 a 8, F si tiene bandera, o uno de . # ? H si está oculta
    }
m211 = { $a1 } no es una casilla; { $a0 }
m212 = ninguna línea es una fila de casillas; { $a0 }
m213 =
    { $a1 ->
        [rows] un tablero tiene como máximo { $a0 } filas
       *[columns] un tablero tiene como máximo { $a0 } columnas
    }
m214 =
    { $a1 ->
        [one] esta línea anuncia { $a1 } mina, pero el tablero tiene { $a0 }
       *[other] esta línea anuncia { $a1 } minas, pero el tablero tiene { $a0 }
    }
m215 = las filas a partir de la línea { $a0 } son otro tablero
m216 = esta casilla está en blanco
m217 =
    { $a1 ->
        [one] este { $a0 } toca { $a1 } mina
       *[other] este { $a0 } toca { $a1 } minas
    }
m218 = esto parece una fila con palabras al lado; quita las palabras o deja una línea en blanco entre ella y la tabla
m219 = esta fila en blanco puede ser de casillas o solo un hueco; quítala, o quita las palabras que tiene al lado
m220 = esta línea no es ni una fila entera ni el total de minas
m221 = Según la línea { $a0 }, el total de minas es { $a1 }.
m222 = hay más filas tras una línea en blanco, pero un archivo contiene una sola posición
m223 = los números y el total no cuadran, sea o no «{ $a0 }» un 0 abierto
m224 =
    { $a0 ->
        [yes] un blanco (un espacio o un campo vacío) es ambiguo, pues podría significar { $a1 } o { $a2 }; acláralo con una línea como «legend { $a3 }={ $a1 }»
       *[no] «{ $a3 }» es ambiguo, pues podría significar { $a1 } o { $a2 }; acláralo con una línea como «legend { $a3 }={ $a1 }»
    }
m225 = Se leyó como una tabla de { $a1 } con la leyenda { $a0 }.
m226 =
    { $a1 ->
        [one] esta fila tiene { $a1 } casilla, pero la primera tiene { $a0 }
       *[other] esta fila tiene { $a1 } casillas, pero la primera tiene { $a0 }
    }
m227 =
    { $a1 ->
        [one] esta fila tiene { $a1 } casilla, pero otras tienen { $a0 }
       *[other] esta fila tiene { $a1 } casillas, pero otras tienen { $a0 }
    }
m228 = estos rótulos muestran solo parte de un tablero, y hace falta entero
m229 = { $a0 } debe constar de un símbolo, = y hidden, flag, mine, safe o un número, como en .=0,x=hidden
m230 = «{ $a0 }» aparece dos veces
m231 = el límite es de { $a0 } símbolos
m232 = "{ $a2 }" es { $a1 }, pero la distribución tiene { $a0 }
m233 = la primera casilla en { $a0 }
m234 = el archivo contiene varias posiciones
m235 = la clave { $a0 } debe ser "{ $a1 }"
m236 = "cut" solo puede contener top, bottom, left y right
m237 = el archivo no contiene ningún objeto
m238 = el texto termina antes que el objeto
m239 =
    { $a1 ->
        [one] { $a1 } fila
       *[other] { $a1 } filas
    } de { $a0 ->
        [one] { $a0 } casilla
       *[other] { $a0 } casillas
    }
m240 = esta línea anuncia { $a1 }, pero el archivo tiene { $a0 }
m241 =
    { $a1 ->
        [one] un tablero debe indicar todas sus minas, pero esta posición tiene { $a1 } mina e indica { $a0 }
       *[other] un tablero debe indicar todas sus minas, pero esta posición tiene { $a1 } minas e indica { $a0 }
    }
m242 = este ID contiene una semilla, no una distribución; abre una casilla en Mines y copia el ID que hay en Game, Specific
m243 = la primera casilla debe ser COLUMNA,FILA, no { $a0 }
m244 = { $a0 } no es un dígito hexadecimal
m245 =
    { $a1 ->
        [one] un tablero de este tamaño requiere { $a1 } dígito hexadecimal, no { $a0 }
       *[other] un tablero de este tamaño requiere { $a1 } dígitos hexadecimales, no { $a0 }
    }
m246 = no tiene la línea { $a0 }
m247 = es una partida de { $a0 }, no de Mines
m248 = esto no es un número
m249 = el archivo termina antes de esta jugada
m250 = { $a0 } no es una jugada en este tablero
m251 = en un tablero de { $a1 } no caben { $a0 } minas
m252 = la mina { $a0 } queda fuera del tablero de { $a1 }
m253 = la mina de la { $a0 } aparece dos veces
m254 =
    { $a0 ->
        [one] tras la última mina sobra { $a0 } byte
       *[other] tras la última mina sobran { $a0 } bytes
    }
m255 = admite como máximo 255 filas y columnas, no { $a0 }
m256 =
    { $a0 ->
        [banner] se corta en el texto de presentación
        [board] se corta en el tablero
        [board-size] se corta en el tamaño del tablero
        [checksum] se corta en la suma de verificación
        [date] se corta en la fecha
        [description-game] se corta en la descripción de la partida
        [events] se corta en los eventos
        [extensions] se corta en las extensiones
       *[header] se corta en el encabezado
        [level] se corta en el nivel
        [list-mines] se corta en la lista de minas
        [mines] se corta en las minas
        [names-metrics] se corta en los nombres de las métricas
        [opening-flags] se corta en las banderas iniciales
        [player-details] se corta en los datos del jugador
        [player-name] se corta en el nombre del jugador
        [program-name] se corta en el nombre del programa
        [properties] se corta en las propiedades
        [result] se corta en el resultado
    }
m257 = Este conjunto contiene { $a0 } partidas, y esta es la primera. Impórtalo para tenerlas todas.
m258 = EVF admite como máximo 255 filas, 255 columnas y 49 días: guarda esta partida como RAWVF
m259 = el encabezado termina sin una línea «{ $a0 }:»
m260 = { $a1 } debe ser un número entero de { $a2 } a { $a3 }, no { $a0 }
m261 = La partida se jugó con { $a0 }, que no se reproduce, así que las jugadas pueden diferir.
m262 =
    { $a0 ->
        [one] el tablero termina tras { $a0 } fila de { $a1 }
       *[other] el tablero termina tras { $a0 } filas de { $a1 }
    }
m263 = una casilla debe ser * si es una mina, o 0
m264 =
    { $a1 ->
        [one] esta fila tiene { $a1 } casilla, pero el ancho es { $a0 }
       *[other] esta fila tiene { $a1 } casillas, pero el ancho es { $a0 }
    }
m265 = Mines es { $a1 }, pero el tablero tiene { $a0 }
m266 = un evento debe empezar por su tiempo en segundos
m267 = a este evento le falta una posición como (24 18)
m268 = La partida se jugó en un tablero conocido de antemano.
m269 = La partida se jugó en el modo de trampas de su programa.
m270 = El archivo dice que la partida se ganó, pero sus jugadas no la ganan.
m271 = no se admite la versión { $a0 }, solo la 1 y la 2
m272 = la bandera en { $a0 }
m273 = no se admite el modo de juego { $a0 }
m274 = las casillas tienen tamaño 0
m275 = el tipo de evento { $a0 } es desconocido
m276 = no se admite la versión { $a1 }, solo de la 0 a la { $a0 }
m277 = no se admite el modo de juego { $a0 }, porque tiene otras reglas
m278 = el encabezado indica { $a1 } minas, pero el tablero tiene { $a0 }
m279 = tras las minas falta la descripción de la partida
m280 = el nivel { $a0 } es desconocido
m281 = no se admite esta versión de Minesweeper Clone
m282 = Diario
m283 = Tablero diario
m284 = Diario { $a0 }
m285 =
    { $a0 ->
        [easy] fácil
        [medium] medio
       *[hard] difícil
    }
m286 = Diario { $a0 } ({ $a1 })
m287 =
    { $a0 ->
        [won] ganado en { $a1 }
        [late] ganado con retraso, en { $a1 }
        [helped] ganado con ayuda, en { $a1 }
        [lost] perdido
        [unfinished] sin terminar
       *[none] aún sin jugar
    }
m288 = Tablero de hoy ({ $a0 }): { $a1 }.
m289 = Todo el mundo juega el mismo tablero, y no hace falta adivinar. Cuenta tu primer intento.
m290 =
    { $a1 ->
        [one] Racha: { $a1 } día; la mejor, { $a0 }.
       *[other] Racha: { $a1 } días; la mejor, { $a0 }.
    }
m291 =
    { $a0 ->
        [none] Jugar el de hoy
        [unfinished] Seguir el de hoy
       *[other] Ver el de hoy
    }
m292 = Copiar resultado
m293 = Se envió el resultado al portapapeles.
m294 = Surefoot: { $a0 }
m295 = { $a0 } días seguidos
m296 =
    { $a0 ->
        [late] Este día ya pasó, así que una victoria constará como lograda con retraso.
        [early] Este día aún no ha llegado, así que solo es práctica.
       *[today] No hace falta adivinar, y cuenta tu primer intento.
    }
m297 = con retraso
m298 = Un día se escribe como 2026-12-31, de 1970 en adelante, no como { $a0 }.
m299 = El tablero diario es el mismo para todos, así que no admite una regla que mueva las minas.
m300 = Calendario
m301 =
    { $a0 ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $a1 }
m302 =
    { $a0 ->
        [0] lun
        [1] mar
        [2] mié
        [3] jue
        [4] vie
        [5] sáb
       *[6] dom
    }
m303 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] ayuda
        [lost] perd.
       *[unfinished] ...
    }
m304 = { $a0 }:{ $a1 }
m305 = { $a0 }: { $a1 }
m306 = Elige un día para jugarlo o revisarlo. * indica una victoria con retraso.
m307 = Antes
m308 = Después
m309 =
    { $a1 ->
        [touch] Toca la casilla señalada para iniciar el reloj.
        [mouse] Haz clic en la casilla señalada para iniciar el reloj.
        [typed] Abre la { $a0 } para iniciar el reloj.
       *[keys] Espacio abre la casilla señalada e inicia el reloj.
    }
m310 = Reto
m311 = { $a0 }, reto
m312 = reto
m313 = Tú
m314 =
    { $a0 ->
        [yes] Rival
       *[no] tu rival
    }
m315 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] Te reta { $a1 }, que tuvo ayuda: baja de { $a2 }.
               *[no] Te reta { $a1 }: baja de { $a2 }.
            }
       *[no] Te reta { $a1 }, que no despejó este tablero.
    }
m316 =
    { $a1 ->
        [ahead] { $a0 } por delante
        [behind] { $a0 } por detrás
        [beyond] más lejos
       *[level] a la par
    }
m317 = Llevas resuelto { $a2 }, y { $a1 }, { $a3 }: vas { $a0 }.
m318 =
    { $a2 ->
        [faster] Tardaste { $a0 } menos que { $a1 }.
        [slower] Tardaste { $a0 } más que { $a1 }.
        [tie] Tardaste exactamente lo mismo que { $a1 }.
        [only_you] Tú lo despejaste, y { $a1 } no.
        [only_they] Tú no lo despejaste, y { $a1 } sí.
       *[neither] No lo despejaste tú, ni tampoco { $a1 }.
    }
m319 =
    { $a0 ->
        [you] Tuviste ayuda.
        [they] Tu rival tuvo ayuda.
       *[both] Tuviste ayuda, y tu rival también.
    }
m320 =
    Tu ventaja a medida que se despejaba el tablero. { $a0 ->
        [yes] Donde más ganaste, { $a1 }, fue
       *[no] Donde más perdiste, { $a1 }, fue
    } { $a2 ->
        [1] en el primer tercio.
        [2] en el segundo tercio.
       *[3] en el último tercio.
    }
m321 =
    { $a0 ->
        [not_over] solo se puede enviar como reto una partida terminada
        [first_cell] la partida se perdió en la primera casilla, así que no hay nada que superar
        [too_long] la partida tiene más de un millón de jugadas, demasiadas para un reto
       *[no_rival] la partida no era un reto, así que no hay resultado que enviar
    }
m322 = Comparar
m323 = Las partidas de un reto se comparan cuando termina.
m324 =
    { $a0 ->
        [yes] Ver tu partida
       *[no] Ver su partida
    }
m325 = Enviar resultado
m326 = Retar a alguien
m327 =
    { $a0 ->
        [yes] Quien envió el reto abre esto y ve la misma comparación.
       *[no] Tu rival recibe este tablero y compite contra tu ritmo. El enlace contiene las minas, así que es cuestión de confianza.
    }
m328 = Escanea esto para abrirlo en la app móvil, en { $a0 }
m329 = Tu nombre (opcional)
m330 = { $a0 }, sin adivinar
m331 =
    { $a0 ->
        [easy] fácil
        [medium] medio
       *[hard] difícil
    }
m332 = { $a0 }, sin adivinar ({ $a1 })
m333 = { $a0 }, con ayuda
m334 = Replay: { $a0 }
m335 = Replay de { $a1 }: { $a0 }
m336 = Clic para abrir, clic derecho para marcar, o usa las flechas y estas teclas.
m337 = { $a0 }. Clic para abrir, clic derecho para marcar.
m338 =
    { $a0 ->
        [yes] Toca para abrir. Toca dos veces o mantén para marcar.
       *[no] Toca para abrir. Mantén para marcar.
    }
m339 = Ahora cada toque marca. Cambia a Abrir para empezar.
m340 = Nueva partida: { $a0 }.
m341 = Se aplicará a partir de la próxima partida.
m342 = En pausa.
m343 =
    { $a0 ->
        [keys] En pausa. Pulsa P para seguir.
        [mouse] En pausa. Haz clic en el tablero para seguir.
       *[touch] En pausa. Toca el tablero para seguir.
    }
m344 =
    { $a0 ->
        [keys] En pausa donde lo dejaste. Pulsa P para seguir.
        [mouse] En pausa donde lo dejaste. Haz clic en el tablero para seguir.
       *[touch] En pausa donde lo dejaste. Toca el tablero para seguir.
    }
m345 = Partida reanudada.
m346 = El reloj no está en marcha, así que no hay nada que pausar.
m347 =
    { $a0 ->
        [yes] Generando un tablero sin adivinar, que esperará en pausa...
       *[no] Generando un tablero sin adivinar...
    }
m348 = Este tablero sin adivinar es de nivel { $a0 }.
m349 =
    { $a0 ->
        [one] { $a0 } mina
       *[other] { $a0 } minas
    }
m350 = { $a0 } de minas
m351 =
    { $a2 ->
        [no] tablero de { $a4 }x{ $a0 } con { $a3 }
       *[yes] tablero de nivel { $a1 } de { $a4 }x{ $a0 } con { $a3 }
    }
m352 = Ningún { $a0 } se puede despejar sin adivinar desde la { $a1 }.
m353 = No se encontró ningún { $a0 } que se pueda despejar sin adivinar desde la { $a1 }.
m354 =
    { $a0 ->
        [one] Probar { $a0 } mina
       *[other] Probar { $a0 } minas
    }
m355 = Tablero normal
m356 = Bandera puesta en la { $a0 }.
m357 = Interrogación puesta en la { $a0 }.
m358 = Marca quitada de la { $a0 }.
m359 = una mina
m360 = Abierta la { $a0 }: { $a1 }.
m361 = { $a0 } ({ $a1 })
m362 = Se abrieron { $a0 } casillas: { $a1 }.
m363 = Se abrieron { $a1 } casillas, en las filas { $a4 } a { $a0 } y las columnas { $a2 } a { $a3 }.
m364 = Se deshizo la última jugada.
m365 =
    { $a0 ->
        [1] Todas las casillas seguras están abiertas. Marca la última mina para ganar.
       *[other] Todas las casillas seguras están abiertas. Marca las últimas { $a0 } minas para ganar.
    }
m366 = La partida terminó.
m367 = La { $a0 } queda fuera del tablero.
m368 = Los acordes están desactivados.
m369 = No queda nada por abrir alrededor de la { $a0 }.
m370 =
    { $a1 ->
        [one] El { $a2 } de la { $a0 } tiene { $a1 } bandera alrededor.
       *[other] El { $a2 } de la { $a0 } tiene { $a1 } banderas alrededor.
    }
m371 = La { $a0 } no está abierta, y un acorde solo se hace sobre un número.
m372 = La { $a0 } tiene bandera: quítala para abrir la casilla.
m373 = La { $a0 } ya está abierta.
m374 = Una victoria no se puede deshacer.
m375 = No hay nada que deshacer.
m376 = Pensando...
m377 = No hay pista para esta posición.
m378 = { $a0 }/{ $a1 }: { $a2 }
m379 =
    { $a0 ->
        [yes] Riesgo visible.
       *[no] Riesgo oculto.
    }
m380 = Estos riesgos son estimados: la posición es demasiado grande para calcularlos.
m381 =
    { $a0 ->
        [yes] las demás ~{ $a1 }%
       *[no] las demás { $a1 }%
    }
m382 =
    { $a0 ->
        [yes] Rayos X activados.
       *[no] Rayos X desactivados.
    }
m383 = Los rayos X muestran todas las minas, y la partida no valdrá para un récord.
m384 = Ver las minas
m385 = Los rayos X muestran las minas una vez colocadas, al abrir la primera casilla.
m386 = El bot está pensando.
m387 = El bot se detuvo.
m388 = La demostración llega tras una derrota. Hasta entonces, pide una pista.
m389 = Una partida se puede reintentar cuando termina.
m390 = El replay estará disponible cuando termine la partida.
m391 = ¡Ganaste en { $a0 }, tu mejor tiempo hasta ahora!
m392 =
    { $a2 ->
       *[you] Ganaste en { $a1 }.
        [helped] Ganaste en { $a1 }, con ayuda del bot.
        [bot] El bot ganó en { $a1 }.
        [named] { $a0 } ganó en { $a1 }.
        [unnamed] El jugador ganó en { $a1 }.
    }
m393 =
    { $a1 ->
       *[you] Perdiste.
        [helped] Perdiste, con el bot jugando.
        [bot] El bot perdió.
        [named] { $a0 } perdió.
        [unnamed] El jugador perdió.
    }
m394 =
    { $a2 ->
       *[you] Lo dejaste tras { $a1 }.
        [named] { $a0 } lo dejó tras { $a1 }.
        [unnamed] El jugador lo dejó tras { $a1 }.
    }
m395 = { $a1 } ({ $a0 })
m396 = Esta partida no terminó en una mina, así que no hay nada que demostrar.
m397 = El mismo tablero otra vez, desde justo antes del error.
m398 = El mismo tablero otra vez, desde su primera apertura.
m399 = Siguiente: abrir la { $a0 }.
m400 = Siguiente: marcar la { $a0 }.
m401 = Siguiente: acorde en la { $a0 }.
m402 = Siguiente: deshacer.
m403 = El bot juega partidas, no replays. Reintenta este tablero y podrá tomar el control.
m404 = Este replay ya está en tu historial.
m405 = oculta
m406 = marcada
m407 = interrogación
m408 = vacía
m409 = mina
m410 = mina detonada
m411 = bandera errónea
m412 = rayos X: { $a0 }
m413 =
    { $a0 ->
        [yes] por error, pues está demostrado que es segura
       *[no] segura demostrada
    }
m414 = mina demostrada
m415 =
    { $a0 ->
        [yes] cerca de { $a1 }% de probabilidad de mina
       *[no] { $a1 }% de probabilidad de mina
    }
m416 = se supone mina
m417 = se supone segura
m418 = indicio
m419 = apuesta
m420 = compartida por los indicios
m421 = Abrir o acorde
m422 = Marcar
m423 = Nueva partida
m424 = Pausa
m425 = Seguir
m426 = Deshacer
m427 = Pista
m428 = Riesgo
m429 = Rayos X
m430 = Ver al bot
m431 = Parar el bot
m432 = Explicar
m433 = Reintentar
m434 = Replay
m435 = Atrás
m436 = Cerrar
m437 = Cancelar
m438 = Salir
m439 = Acercar
m440 = Alejar
m441 = Zoom normal
m442 = ¿Por qué?
m443 =
    { $a0 ->
        [yes] Jugada
       *[no] Ver la jugada
    }
m444 = Jugarla
m445 =
    { $a0 ->
        [yes] Seguir
       *[no] Otro paso
    }
m446 =
    { $a0 ->
        [yes] Repetir
       *[no] Desde el inicio
    }
m447 = Ver
m448 = Sig. apuesta
m449 = Jugar el tablero
m450 = Conservar
m451 = ¿Primera vez?
m452 = Practicar
m453 = Aquí no hay ningún error que practicar.
m454 =
    { $a1 ->
        [start] Aún no hay nada abierto, así que sirve cualquier casilla.
       *[safe] Hay una casilla segura por encontrar.
        [wrong_flag] Una de tus banderas es errónea.
        [mine]
            { $a0 ->
               *[yes] Ninguna casilla es segura con certeza, pero hay una mina por encontrar.
                [no] No se halló ninguna casilla segura, pero hay una mina por encontrar.
            }
        [guess]
            { $a0 ->
               *[yes] Ninguna casilla es segura con certeza, así que hay que adivinar.
                [no] La posición es muy grande para resolverla entera y no se halló casilla segura: hay que adivinar.
            }
    }
m455 =
    { $a0 ->
        [1] Mira { $a1 }.
       *[other] Mira a la vez { $a1 }.
    }
m456 = Mira { $a0 } y luego { $a1 }.
m457 =
    { $a0 ->
        [0] Cuenta las minas que quedan.
       *[other] Cuenta las minas que quedan y mira { $a1 }.
    }
m458 = Mira las casillas que toca { $a0 }.
m459 =
    Mira la parte { $a0 ->
        [1] superior izquierda
        [2] superior
        [3] superior derecha
        [4] izquierda
       *[5] central
        [6] derecha
        [7] inferior izquierda
        [8] inferior
        [9] inferior derecha
    } del tablero.
m460 = Todas las casillas seguras están abiertas. Solo faltan banderas.
m461 = Hay tantas casillas ocultas como minas, así que todas son minas.
m462 =
    { $a1 ->
        [one] Tu bandera en { $a0 } puede ser errónea: por ahora, cuenta esa casilla como oculta.
       *[other] Tus banderas en { $a0 } pueden ser erróneas: por ahora, cuenta esas casillas como ocultas.
    }
m463 = Algunas banderas pueden ser erróneas: por ahora, cuenta sus casillas como ocultas.
m464 =
    { CAPITAL($a1) } toca { $a0 ->
        [1] una bandera
       *[other]
            { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } banderas
    }, más de lo que indica. Los números aún no dicen cuál es errónea.
m465 =
    { $a1 ->
        [one] Quita la bandera de { $a0 }.
       *[other] Quita las banderas de { $a0 }.
    }
m466 = Quita las banderas dudosas que toca { $a0 }.
m467 =
    { $a1 ->
       *[no] Abre { $a0 }.
        [yes] Quita la bandera de { $a0 } y abre la casilla.
    }
m468 =
    { $a0 ->
        [1] Abre la única casilla segura.
       *[other]
            Abre las { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } casillas seguras.
    }
m469 = Marca { $a0 }.
m470 =
    { $a0 ->
        [1] Marca la única mina.
       *[other]
            Marca las { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } minas.
    }
m471 = Es la mejor apuesta, y la probabilidad de mina es de { $a0 }.
m472 = { $a0 } (estimación)
m473 = La primera casilla que abres nunca es una mina.
m474 = Es segura con certeza.
m475 =
    { $a2 ->
        [no_safer] La probabilidad de mina en la { $a0 } es de { $a3 }, y ninguna casilla es más segura.
        [safe] La probabilidad de mina en la { $a0 } es de { $a3 }, mientras que otra casilla es segura con certeza.
        [alike] La probabilidad de mina en la { $a0 } es de { $a3 }, prácticamente la más baja.
       *[safer] La probabilidad de mina en la { $a0 } es de { $a3 }; la más baja del tablero es de { $a1 }.
    }
m476 =
    { $a0 ->
        [corner] Una esquina es la que menos vecinas tiene, así que es la que más suele abrir una zona.
        [near_corner] Empezar cerca de una esquina abre una zona desde la que se avanza rápido.
        [fifty_fifty] Es un 50/50 que ninguna otra jugada podrá resolver, así que mejor jugarlo ya.
        [unavoidable] Ninguna otra jugada podrá resolverla, así que mejor arriesgarse ya.
        [endgame] Contando todos los desenlaces, es la que más gana: { $a1 } con juego perfecto.
        [look_ahead] Da la mayor probabilidad de sobrevivir a esta jugada y a la siguiente.
       *[safest] Ninguna casilla es más segura.
    }
m477 = Los números encajan igual de bien con una mina en la { $a0 } que sin ella: es un 50/50.
m478 =
    { $a0 ->
        [0] Ninguna otra jugada evita ese riesgo, así que no se pierde nada por correrlo ahora.
        [1] Otra casilla es segura, pero, muestre el número que muestre, habrá que correr ese riesgo. No se pierde nada por correrlo antes.
       *[other] Otras casillas son seguras, pero, muestren los números que muestren, habrá que correr ese riesgo. No se pierde nada por correrlo antes.
    }
m479 = La casilla más segura no siempre es la mejor: contando lo que viene después, ninguna apuesta supera a esta.
m480 = Un acorde abre una mina si una bandera vecina es errónea, y la probabilidad de que la de la { $a0 } sea correcta es de { $a1 }.
m481 = La primera casilla nunca es una mina, y la { $a0 } es un buen sitio para empezar.
m482 =
    Apuesta en la { $a0 }, con una probabilidad de mina de { $a2 }: { $a1 ->
        [corner] es el mejor sitio para empezar.
        [near_corner] es el mejor sitio para empezar.
        [fifty_fifty] ninguna otra jugada podrá resolverla.
        [unavoidable] ninguna otra jugada podrá resolverla.
        [endgame] ninguna jugada gana más a menudo ({ $a3 }).
        [look_ahead] es la mejor a dos jugadas vista.
       *[safest] ninguna casilla es más segura.
    }
m483 =
    { $a1 ->
        [0] No quedan casillas seguras por abrir.
       *[other]
            Hay { $a1 } { $a1 ->
                [one] casilla segura
               *[other] casillas seguras
            }{ $a0 ->
                [0] .
                [one] { " " }y { $a0 } con mina.
               *[other] { " " }y { $a0 } con mina.
            }
    }
m484 = Nada es seguro con certeza. Mejor apuesta: { $a0 } ({ $a1 }).
m485 = Es demasiado grande para resolverla entera: los riesgos son estimados.
m486 = Se desconoce el total de minas: los riesgos son estimados.
m487 =
    { $a0 ->
        [0] Los riesgos suponen el total habitual de { $a1 } minas.
        [one] La certeza sobre { $a0 } casilla depende del total habitual de { $a1 } minas.
       *[other] La certeza sobre { $a0 } casillas depende del total habitual de { $a1 } minas.
    }
m488 = El total habitual de { $a0 } minas no encaja: los riesgos son estimados.
m489 =
    { $a0 ->
        [1] Esta posición es imposible: { $a1 } no tiene suficientes vecinas ocultas.
       *[other] Esta posición es imposible: { $a1 } no pueden cumplirse a la vez.
    }
m490 =
    { $a0 ->
        [low] Esta posición es imposible: el total de minas es { $a3 }, pero los números necesitan al menos { $a1 }.
        [high] Esta posición es imposible: el total de minas es { $a3 }, pero hay sitio para { $a2 } como máximo.
       *[missed] Esta posición es imposible: ninguna distribución que encaje con los números da un total de exactamente { $a3 }.
    }
m491 = La { $a0 } no se pudo leer con certeza. Confirma primero qué muestra.
m492 =
    { $a1 ->
       *[yes] Estas minas encajan con los números, con una en la { $a0 }.
        [no] Estas minas también encajan, sin ninguna en la { $a0 }.
    }
m493 = Termina una partida y aquí verás tus tiempos y estadísticas.
m494 = Partidas
m495 = Estándar
m496 =
    { $a0 ->
        [yes] Mejores tiempos
       *[no] Victorias más rápidas (sin récord)
    }
m497 = Progreso
m498 = Tablero
m499 = Final
m500 = Tiempo
m501 = Cuándo
m502 = Fecha
m503 = Notas
m504 = Aún no hay partidas. Las que juegues aparecerán aquí.
m505 =
    { $a0 ->
        [yes] Elige una partida para seguirla o revisarla. * indica que no vale para un récord.
       *[no] Elige una partida para seguirla o revisarla.
    }
m506 = Antiguas
m507 = Recientes
m508 = Ganada
m509 = Perdida
m510 = Nueva
m511 = Dejada
m512 = Pausada
m513 = { $a0 }*
m514 = derrota deshecha
m515 = minas vistas
m516 = sin guardar
m517 =
    { $a0 ->
        [1] Una de estas partidas aún no se ha podido guardar: expórtala antes de salir.
       *[other] { $a0 } de estas partidas aún no se han podido guardar: expórtalas antes de salir.
    }
m518 = { $a0 } min
m519 = ahora
m520 = hace { $a0 } min
m521 = hace { $a0 } h
m522 = hace { $a0 } d
m523 = Transferir: escanea o copia
m524 = El código de una partida contiene las minas. Una vez mostrado, aún podrás ganarla, pero ya no valdrá para un récord.
m525 = Ver el código
m526 = Copiar código
m527 = Copiar enlace
m528 = Guardar archivo...
m529 =
    { $a0 ->
        [yes] Se envió el enlace al portapapeles.
       *[no] Se envió el código al portapapeles.
    }
m530 = Este tablero es demasiado grande para un código QR: copia su código o guárdalo en un archivo.
m531 = Escanea esto para seguir en la app móvil, en { $a0 }
m532 = Este QR solo contiene el código. Para obtener un enlace que abra la app móvil, ejecuta `surefoot phone --lan` o indica abajo la dirección de la app.
m533 = Cualquier Surefoot acepta el código en «Abrir partida» o después de --board.
m587 = Menú
m588 = Juego
m589 = Reglas
m590 = Apoyo
m591 = Ver
m592 = Ayuda
m593 = Más
m594 = tamaño sorpresa, marca cada mina
m595 = A medida...
m596 = Récords
m597 = Historial
m598 = Transferir
m599 = Abrir partida...
m600 = Ajustes
m601 = Cómo jugar
m602 = Acerca de
m603 = Surefoot { $a0 }: el Buscaminas que demuestra sus pistas.
m604 = No necesita cuenta ni envía nada a ningún sitio. Tus partidas se quedan en este dispositivo hasta que las exportes.
m605 = Es software libre, con licencia MIT.
m606 = Tablero a medida
m607 = Filas
m608 = Columnas
m609 = Minas
m610 = Semilla (opcional)
m611 = Jugar
m612 =
    { $a1 ->
        [one] { $a1 } mina
       *[other] { $a1 } minas
    } en { $a0 ->
        [one] { $a0 } casilla
       *[other] { $a0 } casillas
    }: { $a2 }%. También vale una probabilidad, como 20%.
m613 = Cada casilla tiene una mina con esa probabilidad, sin depender de las demás.
m614 =
    { $a1 ->
        [yes] Escribe un número de filas, de 1 a { $a0 }.
       *[no] Escribe un número de columnas, de 1 a { $a0 }.
    }
m615 =
    { $a2 ->
        [rows] El número de filas debe ser un entero de 1 a { $a1 }, no { $a0 }.
       *[columns] El número de columnas debe ser un entero de 1 a { $a1 }, no { $a0 }.
    }
m616 = «Minas» debe ser una cantidad, como 10, o una probabilidad de 0 a menos de 1, como 0.1 o 10%, no { $a0 }.
m617 = { $a0 } podría ser una cantidad o una probabilidad: escribe una cantidad como 1000 y una probabilidad como 0.1.
m618 =
    { $a4 ->
        [yes] En un tablero de { $a3 }x{ $a0 } con la primera casilla segura caben como máximo { $a2 } minas, no { $a1 }.
       *[no] En un tablero de { $a3 }x{ $a0 } caben como máximo { $a2 } minas, no { $a1 }.
    }
m619 = La semilla debe ser un número entero de 0 a { $a1 }, no { $a0 }.
m620 = Todas las casillas de este tablero son minas, así que no se puede jugar.
m621 = Táctil
m622 = Ratón
m623 = Teclas
m624 = Apariencia
m625 = Transferencia
m626 = Tableros sin adivinar
m627 = Nivel sin adivinar
m628 =
    { $a0 ->
       *[any] Todos
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
    }
m629 = Primera casilla
m630 =
    { $a0 ->
       *[opening] Apertura
        [safe] Segura
        [any] Libre
    }
m631 = Victoria
m632 =
    { $a0 ->
       *[usual] Normal
        [open] Despejar
        [flag] Marcar
    }
m633 = Acordes
m634 = Acordes en Bolsillo
m635 = Interrogaciones
m636 = Acorde con clic izquierdo
m637 = Doble toque para marcar
m638 = Doble toque en (ms)
m639 = Mantener para marcar (ms)
m640 = Idioma (Language)...
m641 = Idioma
m642 = El del sistema
m643 = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado todavía.
m644 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m645 = Tema
m646 = Sistema
m647 = Claro
m648 = Oscuro
m649 = Un color para cada número
m650 = Animaciones
m651 = Dirección de la app
m652 = Abrir partida
m653 =
    { $a0 ->
        [yes] Código, enlace o archivo
       *[no] Código o enlace
    }
m654 =
    { $a0 ->
        [yes] Abrir
       *[no] Abrir código
    }
m655 = Abrir archivo...
m656 = Un archivo puede contener un código de partida, un tablero o un replay de Surefoot, Arbiter, Viennasweeper, Minesweeper Clone o Metasweeper.
m657 = Escribe o pega primero un código de partida.
m658 = Eso es un nombre de archivo: elige «Abrir archivo».
m659 = Abrir archivo
m660 = Importar partidas
m661 = Exportar todas las partidas
m662 = Guardar el código de partida
m663 =
    { $a0 ->
        [yes] Archivo o carpeta
       *[no] Archivo
    }
m664 = Abrir
m665 = Guardar
m666 = Importar
m667 = Exportar
m668 =
    Abre todas las casillas sin mina. Un número cuenta las minas que lo rodean. Marca cada mina con una bandera; el contador indica cuántas quedan. { $a0 ->
        [touch] Cuando un número tenga sus banderas, tócalo para abrir sus demás vecinas: es un acorde.
        [mouse] Cuando un número tenga sus banderas, haz clic en él para abrir sus demás vecinas: es un acorde.
       *[keys] Cuando un número tenga sus banderas, ábrelo otra vez para abrir sus demás vecinas: es un acorde.
    }
m669 = ¿Te atascaste? Pide una pista tres veces: dónde mirar, por qué y la jugada. Si usas pistas, riesgo, deshacer o rayos X, la partida no vale para un récord. En Bolsillo hay que marcar todas las minas, y los acordes están desactivados.
m670 =
    { $a0 ->
        [yes] Cmd
       *[no] Ctrl
    }
m671 = Tocar
m672 = Abrir, o acorde en un número
m673 =
    { $a0 ->
        [yes] Doble toque o mantener
       *[no] Mantener
    }
m674 = Selector Abrir / Marcar
m675 = Cada toque marca
m676 = Arrastrar, pellizcar
m677 = Mover, zoom
m678 = Tocar la cara
m679 = Clic izquierdo
m680 =
    { $a0 ->
        [yes] Clic derecho, Ctrl+clic
       *[no] Clic derecho
    }
m681 = Ambos, central, { $a0 }+izq.
m682 = Acorde
m683 = Clic en la cara
m684 = { $a0 }+rueda
m685 = Zoom
m686 = Rueda, Shift+rueda
m687 = Desplazar un tablero grande
m688 = { $a0 }+arrastrar
m689 = Mover un tablero grande
m690 = Flechas, hjkl, WASD
m691 = Moverse
m692 = Shift+flecha
m693 = Siguiente casilla oculta
m694 = Inicio, Fin
m695 = Saltar por la fila
m696 = Re Pág, Av Pág
m697 = Saltar por la columna
m698 = Atrás, o el menú
m699 = Acercar, alejar, normal
m700 = Ir al shell
m701 = Redibujar
m702 = Los botones bajo el tablero
m703 = La barra de menús
m704 = Pantalla completa
m705 = { $a0 }+O
m706 = Pegar
m707 = Abrir un código o analizar una posición
m708 =
    { $a1 ->
        [yes] f{ $a0 }
       *[no] fila { $a0 }
    }
m709 =
    { $a1 ->
        [yes] c{ $a0 }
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
m713 = Compartir enlace
m714 = Esta dirección es HTTP sin cifrar, así que desde aquí no se puede instalar el juego para usarlo sin conexión. Hace falta HTTPS o localhost: `surefoot phone --export` crea una copia para alojarla.
m715 = El portapapeles está vacío, o el navegador no deja que esta página lo lea. Prueba a abrir una imagen o un archivo.
m716 = No se puede leer la imagen: { $a0 }.
m717 = No se pudo cargar parte de la app. Revisa la conexión y vuelve a intentarlo.
m718 = Surefoot se detuvo. Recarga la página para seguir desde lo último que se guardó.
m719 = Safari borra tus partidas tras 7 días sin entrar. Consérvalas...
m720 = Conserva tus partidas
m721 = Safari borra las partidas y los récords de un sitio cuando pasas siete días sin visitarlo.
m722 = Crear copia
m723 =
    { $a0 ->
        [yes] Para conservarlas siempre, elige Archivo y luego Añadir (o Agregar) al Dock. Esa app tiene su propio almacenamiento, así que importa allí la copia.
       *[no] Para conservarlas siempre, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio). Esa app tiene su propio almacenamiento, así que importa allí la copia. Los enlaces nunca se abren en ella: pégalos en «Abrir partida».
    }
m724 = ¿Ya jugabas en Safari? Importa tu copia...
m725 =
    { $a0 ->
        [yes] Los enlaces se abren en Safari, nunca en esta app. Copia uno y pégalo arriba.
       *[no] Esta app y Safari guardan sus partidas por separado. Para traerlas aquí, expórtalas en Safari e importa ese archivo.
    }
m726 = Abrir { $a0 }
m727 = Marcar { $a0 }
m728 = sonrisa
m729 = guiño
m730 = triste
m731 = feliz
m732 = Paso anterior
m733 = Paso siguiente
m734 = Paso { $a0 } de { $a1 }
m735 = Minas restantes:
m736 = Segundos:
m737 = Campo de minas
m738 = Acciones del tablero
m739 = Al activar una casilla, se abre o se marca, según el selector Abrir / Marcar.
m740 = Desplazar hacia arriba
m741 = Desplazar hacia abajo
m742 = Desplazar a la izquierda
m743 = Desplazar a la derecha
m744 = Qué hace un toque
m745 = Generando
m746 = Cifras
m747 = Replay
m748 = Código QR
m749 =
    { $a0 ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $a0 }
    }
m750 = el { $a1 } ({ $a0 })
m751 =
    { $a1 ->
       *[any] el { $a0 }
        [left] el { $a0 } izquierdo
        [right] el { $a0 } derecho
        [upper] el { $a0 } de arriba
        [lower] el { $a0 } de abajo
    }
m752 = los números de { $a0 }
m753 =
    { $a1 ->
        [1] el único número cerca de la { $a0 }
       *[other]
            los { $a1 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a1 }
            } números cerca de la { $a0 }
    }
m754 =
    { $a1 ->
        [1] la fila { $a0 }, columna { $a2 }
       *[other] la fila { $a0 }, columnas { $a2 }
    }
m755 =
    { $a1 ->
        [1] la fila { $a2 }, columna { $a0 }
       *[other] las filas { $a2 }, columna { $a0 }
    }
m756 = { $a0 } a { $a1 }
m757 = { $a0 }; { $a1 }
m758 =
    { $a0 ->
        [1] una casilla tras el borde
       *[other]
            { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } casillas tras el borde
    }
m759 =
    { $a0 ->
        [1] una casilla
       *[other]
            { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } casillas
    }
m760 =
    { $a1 ->
        [one] hay una mina en { $a0 }
       *[other] hay minas en { $a0 }
    }
m761 =
    { $a1 ->
        [one] { $a0 } es segura
       *[other] { $a0 } son seguras
    }
m762 = { $a0 }, y { $a1 }
m763 =
    { $a1 ->
       *[yes] hubiera una mina en { $a0 }
        [no] no hubiera mina en { $a0 }
    }
m764 = { $a1 }: { $a0 }.
m765 = { $a0 }.
m766 = El tablero puede seguir tras un borde cortado, así que un número de ese borde toca también casillas que no se ven. Cuentan como ocultas.
m767 = Esto solo vale si el tablero tiene el total habitual de { $a0 } minas.
m768 =
    { $a1 ->
        [0]
            El cero ({ $a0 }) no toca minas, así que { $a3 ->
                [one] su vecina oculta es segura
               *[other] sus vecinas son seguras
            }
       *[other]
            { CAPITAL($a4) } ya toca { $a1 ->
                [1] su mina
               *[other] sus { $a2 } minas
            }, así que { $a3 ->
                [one] su otra vecina oculta es segura
               *[other] sus demás vecinas son seguras
            }
    }
m769 =
    { $a0 ->
        [1] { CAPITAL($a1) } solo toca una casilla oculta, así que esa es una mina
        [2] { CAPITAL($a1) } solo toca dos casillas ocultas, así que ambas son minas
       *[other]
            { CAPITAL($a1) } solo toca { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } casillas ocultas, así que todas son minas
    }
m770 =
    { $a0 ->
        [1] { CAPITAL($a1) } necesita una mina más y solo le queda una casilla oculta, así que esa es una mina
        [2] { CAPITAL($a1) } necesita dos minas más y solo le quedan dos casillas ocultas, así que ambas son minas
       *[other]
            { CAPITAL($a1) } necesita { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } minas más y solo le quedan { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } casillas ocultas, así que todas son minas
    }
m771 =
    { $a0 ->
        [1] Sin contar las seguras, { $a1 } solo tiene una casilla oculta, así que esa es una mina
        [2] Sin contar las seguras, { $a1 } solo tiene dos casillas ocultas, así que ambas son minas
       *[other]
            Sin contar las seguras, { $a1 } solo tiene { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } casillas ocultas, así que todas son minas
    }
m772 =
    { $a0 ->
       *[other] { CAPITAL($a1) } números necesitan todas las casillas ocultas que tocan, así que
    } { $a2 ->
        [1] esa casilla es una mina
       *[other]
            esas { $a2 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a2 }
            } casillas son minas
    }
m773 =
    { $a1 ->
        [1] { $a2 } necesita una
       *[other]
            { $a2 } necesita { $a1 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a1 }
            }
    }{ $a0 ->
       *[no] { "" }
        [yes] { " " }más
    }
m774 = Contando las minas ya conocidas, { $a0 } y { $a1 }.
m775 =
    { $a2 ->
       *[other]
            { $a0 ->
               *[no]
                    { $a1 ->
                        [1] { CAPITAL($a4) } necesita { $a3 }, así que su única casilla no compartida es una mina
                       *[other]
                            { CAPITAL($a4) } necesita { $a3 }, así que sus { $a1 ->
                                [0] cero
                                [1] una
                                [2] dos
                                [3] tres
                                [4] cuatro
                                [5] cinco
                                [6] seis
                                [7] siete
                                [8] ocho
                                [9] nueve
                               *[other] { $a1 }
                            } casillas no compartidas son minas
                    }
                [yes]
                    { $a1 ->
                        [1] { CAPITAL($a4) } necesita { $a3 } más, así que su única casilla no compartida es una mina
                       *[other]
                            { CAPITAL($a4) } necesita { $a3 } más, así que sus { $a1 ->
                                [0] cero
                                [1] una
                                [2] dos
                                [3] tres
                                [4] cuatro
                                [5] cinco
                                [6] seis
                                [7] siete
                                [8] ocho
                                [9] nueve
                               *[other] { $a1 }
                            } casillas no compartidas son minas
                    }
            }
    }
m776 =
    { $a2 ->
        [1]
            { $a1 ->
               *[plain] Dondequiera que { $a4 } tenga su mina, { $a0 } también la toca.
                [named] Patrón { $a3 }: dondequiera que { $a4 } tenga su mina, { $a0 } también la toca.
                [reduced] Queda el patrón { $a3 }: dondequiera que { $a4 } tenga su mina, { $a0 } también la toca.
            }
       *[other]
            { $a1 ->
               *[plain]
                    Dondequiera que { $a4 } tenga sus { $a2 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a2 }
                    } minas, { $a0 } también las toca.
                [named]
                    Patrón { $a3 }: dondequiera que { $a4 } tenga sus { $a2 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a2 }
                    } minas, { $a0 } también las toca.
                [reduced]
                    Queda el patrón { $a3 }: dondequiera que { $a4 } tenga sus { $a2 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a2 }
                    } minas, { $a0 } también las toca.
            }
    }
m777 =
    { $a2 ->
        [1]
            { $a1 ->
               *[plain] Dondequiera que { $a4 } tenga su última mina, { $a0 } también la toca.
                [reduced] Queda el patrón { $a3 }: dondequiera que { $a4 } tenga su última mina, { $a0 } también la toca.
            }
       *[other]
            { $a1 ->
               *[plain]
                    Dondequiera que { $a4 } tenga sus { $a2 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a2 }
                    } últimas minas, { $a0 } también las toca.
                [reduced]
                    Queda el patrón { $a3 }: dondequiera que { $a4 } tenga sus { $a2 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a2 }
                    } últimas minas, { $a0 } también las toca.
            }
    }
m778 =
    { $a1 ->
       *[plain] { CAPITAL($a0) } solo admite { $a2 } en las casillas que comparte con { $a4 }.
        [named] Patrón { $a3 }: { $a0 } solo admite { $a2 } en las casillas que comparte con { $a4 }.
        [reduced] Queda el patrón { $a3 }: { $a0 } solo admite { $a2 } en las casillas que comparte con { $a4 }.
    }
m779 =
    { $a0 ->
        [one] { CAPITAL($a1) } tiene su última mina en una casilla compartida.
       *[other] { CAPITAL($a1) } tiene sus demás minas en casillas compartidas.
    }
m780 =
    { $a1 ->
        [one] Con eso { $a0 } se completa, así que su casilla no compartida es segura
       *[other] Con eso { $a0 } se completa, así que sus casillas no compartidas son seguras
    }
m781 =
    { $a0 ->
       *[no]
            { $a1 ->
                [1] una mina
               *[other]
                    { $a1 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a1 }
                    } minas
            }
        [yes]
            { $a1 ->
                [1] una mina más
               *[other]
                    { $a1 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a1 }
                    } minas más
            }
    }
m782 = { CAPITAL($a1) } necesita { $a0 }.
m783 =
    { $a0 ->
       *[yes] { CAPITAL($a3) } solo admite { $a1 } en las casillas que comparte con { $a2 }.
        [no] { CAPITAL($a3) } debe tener al menos { $a1 } en las casillas que comparte con { $a2 }.
    }
m784 =
    { $a0 ->
        [1] { CAPITAL($a1) } aún necesita una mina, así que su casilla no compartida es una mina
       *[other]
            { CAPITAL($a1) } aún necesita { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } minas, así que sus casillas no compartidas son minas
    }
m785 =
    { $a0 ->
        [one] Juntos completan { $a1 }, así que su casilla no compartida es segura
       *[other] Juntos completan { $a1 }, así que sus casillas no compartidas son seguras
    }
m786 = los números de esa línea
m787 =
    { $a1 ->
       *[no]
            { $a0 ->
               *[3] { CAPITAL($a2) } forman el patrón 1-2-1: sus minas están siempre frente a cada 1,
                [4] { CAPITAL($a2) } forman el patrón 1-2-2-1: sus minas están siempre frente a cada 2,
            }
        [yes]
            { $a0 ->
               *[3] Sin las minas conocidas, { $a2 } forman un 1-2-1: sus minas están siempre frente a los dos extremos,
                [4] Sin las minas conocidas, { $a2 } forman un 1-2-2-1: sus minas están siempre frente a los dos centrales,
            }
    } y el resto es seguro.
m788 = Prueba cada forma de rodear de minas { $a1 }. En todas las que encajan, { $a0 }.
m789 = Supón que { $a0 }.
m790 =
    { $a3 ->
        [one]
            { $a0 ->
                [1] Entonces { $a1 } tendría su mina, y { $a2 } sería segura.
               *[other]
                    Entonces { $a1 } tendría sus { $a0 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a0 }
                    } minas, y { $a2 } sería segura.
            }
       *[other]
            { $a0 ->
                [1] Entonces { $a1 } tendría su mina, y { $a2 } serían seguras.
               *[other]
                    Entonces { $a1 } tendría sus { $a0 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a0 }
                    } minas, y { $a2 } serían seguras.
            }
    }
m791 =
    { $a0 ->
        [one] Entonces { $a2 } necesitaría todo lo que le queda, y habría una mina en { $a1 }.
       *[other] Entonces { $a2 } necesitaría todo lo que le queda, y habría minas en { $a1 }.
    }
m792 =
    { $a1 ->
        [none] Entonces { $a0 } formarían pareja,
       *[named] Entonces { $a0 } formarían un { $a1 },
    } y { $a3 ->
        [one] { $a2 } sería segura
       *[other] { $a2 } serían seguras
    }.
m793 =
    { $a3 ->
        [none] Entonces { $a2 } formarían pareja,
       *[named] Entonces { $a2 } formarían un { $a3 },
    } y { $a0 ->
        [one] habría una mina en { $a1 }
       *[other] habría minas en { $a1 }
    }.
m794 =
    { $a3 ->
        [none] Entonces { $a2 } formarían pareja:
       *[named] Entonces { $a2 } formarían un { $a3 }:
    } { $a0 ->
        [one] habría una mina en { $a1 }
       *[other] habría minas en { $a1 }
    }, y { $a5 ->
        [one] { $a4 } sería segura
       *[other] { $a4 } serían seguras
    }.
m795 =
    { $a0 ->
        [1] Pero entonces { $a1 } tocaría una mina.
       *[other]
            Pero entonces { $a1 } tocaría { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } minas.
    }
m796 =
    { $a0 ->
        [0] Pero entonces { $a1 } no tendría sitio para ninguna mina.
        [1] Pero entonces { $a1 } solo tendría sitio para una mina.
       *[other]
            Pero entonces { $a1 } solo tendría sitio para { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } minas.
    }
m797 = Pero entonces { $a1 } solo se completaría si { $a0 } tuviera minas de más.
m798 = Eso es imposible, así que { $a0 }.
m799 =
    { $a2 ->
        [0] El total de minas es 0.
       *[other]
            { $a0 ->
                [0] Cuenta las minas: el total es { $a2 }.
               *[other]
                    { $a1 ->
                        [0] Cuenta las minas: el total es { $a2 }, y no queda ninguna por encontrar.
                       *[other]
                            Cuenta las minas: el total es { $a2 } y se { $a0 ->
                                [one] conoce
                               *[other] conocen
                            } { $a0 }, así que { $a1 ->
                                [one] queda
                               *[other] quedan
                            } { $a1 ->
                                [0] cero
                                [1] una
                                [2] dos
                                [3] tres
                                [4] cuatro
                                [5] cinco
                                [6] seis
                                [7] siete
                                [8] ocho
                                [9] nueve
                               *[other] { $a1 }
                            }.
                    }
            }
    }
m800 =
    { $a0 ->
        [one]
            { $a1 ->
                [1] { CAPITAL($a2) } necesita esa mina.
               *[other]
                    { CAPITAL($a2) } necesita las { $a1 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a1 }
                    }.
            }
       *[other]
            { $a1 ->
                [1] En conjunto, { $a2 } necesitan esa mina.
               *[other]
                    En conjunto, { $a2 } necesitan las { $a1 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a1 }
                    }.
            }
    }
m801 =
    { $a0 ->
        [0] Ninguna de ellas puede tocar { $a1 }.
        [1] Solo una de ellas puede tocar { $a1 }.
       *[other]
            Solo { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } de ellas pueden tocar { $a1 }.
    }
m802 =
    { $a1 ->
        [0]
            { $a0 ->
               *[yes] Así que todas las demás casillas ocultas son seguras
                [no] Así que todas las casillas ocultas son seguras
            }
        [one] Así que todas las casillas ocultas que no toca son seguras
       *[other] Así que todas las casillas ocultas que no tocan son seguras
    }
m803 =
    { $a0 ->
        [0]
            { $a1 ->
                [1] Solo queda una casilla oculta, así que es una mina
               *[other]
                    Solo quedan { $a1 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a1 }
                    } casillas ocultas, así que todas son minas
            }
       *[other]
            { $a1 ->
                [1] Eso deja una mina para la única casilla oculta
               *[other]
                    Eso deja { $a1 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a1 }
                    } minas para las { $a1 ->
                        [0] cero
                        [1] una
                        [2] dos
                        [3] tres
                        [4] cuatro
                        [5] cinco
                        [6] seis
                        [7] siete
                        [8] ocho
                        [9] nueve
                       *[other] { $a1 }
                    } casillas ocultas
            } { $a0 ->
                [one] que ese número no toca
               *[other] que esos números no tocan
            }
    }
m804 =
    { $a0 ->
        [1] Si { $a2 }, completar { $a1 } exigiría al menos una mina, y ya es demasiado.
       *[other]
            Si { $a2 }, completar { $a1 } exigiría al menos { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } minas, y son demasiadas.
    }
m805 =
    { $a0 ->
        [0] Si { $a2 }, con { $a1 } no cabría ninguna mina en el tablero.
        [1] Si { $a2 }, con { $a1 } solo cabría una mina en el tablero.
       *[other]
            Si { $a2 }, con { $a1 } solo cabrían { $a0 ->
                [0] cero
                [1] una
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
               *[other] { $a0 }
            } minas en el tablero.
    }
m806 = Si { $a1 }, ninguna forma de completar { $a0 } daría justo esa cantidad.
m807 = Así que { $a0 }.
m808 =
    { $a4 ->
        [yes]
            { $a0 ->
                [0] El total de minas demuestra que { $a1 }.
               *[other] El total de minas y { $a2 } demuestran que { $a1 }.
            }
       *[no]
            { $a3 ->
                [none] En conjunto, { $a2 } demuestran que { $a1 }.
               *[named] Patrón { $a3 }: { $a2 } demuestran que { $a1 }.
            }
    }
m809 = En toda distribución que encaja, { $a0 }, pero la demostración es demasiado larga para mostrarla.
m810 =
    { $a0 ->
        [pocket] Bolsillo
        [mini] Mini
        [beginner] Principiante
        [intermediate] Intermedio
       *[expert] Experto
    }
m811 =
    { $a2 }x{ $a0 }, { $a1 ->
        [one] { $a1 } mina
       *[other] { $a1 } minas
    }
m812 = { $a2 }x{ $a1 }, { $a0 } de minas
m813 = sin adivinar
m814 =
    { $a0 ->
        [safe] inicio seguro
       *[any] inicio libre
    }
m815 =
    { $a0 ->
        [flag] ganar al marcar
       *[open] ganar al despejar
    }
m816 = con ayuda
m817 = por tubería
m818 = otros programas
m819 = Ganadas
m820 = { $a2 } de { $a0 } ({ $a1 })
m821 = Racha
m822 = actual { $a1 }, mejor { $a0 }
m823 = Tiempo medio
m824 = 3BV/s
m825 = Eficiencia
m826 = media { $a1 }, mejor { $a0 }
m827 = { $a0 } (con pausa)
m828 = Tiempos de { $a2 } victorias: de { $a0 } al principio a { $a1 } últimamente.
m829 = Tiempos de { $a2 } victorias, promediados: de { $a0 } al principio a { $a1 } últimamente.
m830 = Era fácil no verlo, pero se podía demostrar que había una mina en la { $a0 }.
m831 = Fue una apuesta, pero se podía demostrar que la { $a0 } era segura.
m832 =
    { $a2 ->
       *[you] Tenías que adivinar,
        [bot] El bot tenía que adivinar,
        [other] El jugador tenía que adivinar,
    } pero la { $a0 } era mejor apuesta: un riesgo de { $a1 } frente a { $a3 }.
m833 = Pura mala suerte: nadie puede prever el primer clic.
m834 = Pura mala suerte: era un 50/50 que nada habría podido resolver.
m835 =
    Pura mala suerte: { $a0 ->
       *[you] tenías que adivinar,
        [bot] el bot tenía que adivinar,
        [other] el jugador tenía que adivinar,
    } { $a2 ->
       *[lowest] y no había nada mejor que un riesgo de { $a3 }.
        [close] y un riesgo de { $a3 } estaba cerca del mínimo, { $a1 }.
        [worth_it] y lo que la casilla podía revelar valía un riesgo de { $a3 }, aunque el mínimo era de { $a1 }.
    }
m836 = Esa posición era demasiado grande para evaluarla, pero se podía demostrar que la { $a0 } era segura.
m837 = Esa posición era demasiado grande para evaluarla.
m838 = Esta partida llegó sin la jugada que la perdió, así que no hay nada que evaluar.
m839 = La bandera de la { $a0 } era errónea, así que el acorde abrió una mina.
m840 = Se podía demostrar que había una mina en la { $a0 }.
m841 = Se podía demostrar que la { $a0 } era segura.
m842 = Esa bandera era una apuesta, con { $a0 } de probabilidad de ser correcta.
m843 = Aun así, era una apuesta razonable.
m844 =
    { $a0 ->
       *[you] Llegaste hasta el final,
        [bot] El bot llegó hasta el final,
        [other] El jugador llegó hasta el final,
    } { $a1 ->
        [one] tras deshacer { $a1 } derrota.
       *[other] tras deshacer { $a1 } derrotas.
    }
m845 = Esta partida llegó sin sus jugadas, así que no hay nada que evaluar.
m846 = Algunas posiciones eran demasiado grandes para evaluarlas.
m847 =
    { $a0 ->
        [0] Bien jugado: se podía demostrar que cada jugada era segura.
        [one] Bien jugado, con { $a0 } apuesta por el camino.
       *[other] Bien jugado, con { $a0 } apuestas por el camino.
    }
m848 =
    { $a0 ->
        [0] El bot no tuvo que adivinar.
        [one] El bot lo logró con { $a0 } apuesta.
       *[other] El bot lo logró con { $a0 } apuestas.
    }
m849 =
    { $a2 ->
       *[needless] Hubo suerte: una jugada corrió un riesgo de { $a3 } cuando se podía demostrar que otra casilla era segura.
        [poor] Hubo suerte: una jugada corrió un riesgo de { $a3 } cuando bastaba con uno de { $a0 }.
        [chord] Hubo suerte: un acorde confió en una bandera con { $a1 } de probabilidad de ser correcta.
    }
m850 =
    { $a0 ->
       *[other] De { $a1 } apuestas, { $a0 } fueron innecesarias o malas.
    }
m851 =
    { $a0 ->
        [one] Antes salió bien { $a0 } apuesta innecesaria o mala.
       *[other] Antes salieron bien { $a0 } apuestas innecesarias o malas.
    }
m852 =
    { $a0 ->
        [0] Esta partida aún no ha terminado.
        [one] Esta partida aún no ha terminado, tras deshacer { $a0 } derrota.
       *[other] Esta partida aún no ha terminado, tras deshacer { $a0 } derrotas.
    }
m853 = Sigue una apuesta: { $a0 }, con { $a1 } de probabilidad de mina.
m854 = Es una apuesta razonable.
m855 = Es innecesaria: se puede demostrar que la { $a0 } es segura.
m856 = Es mala: el riesgo en la { $a0 } es de { $a1 }.
m857 = Es mala: el acorde confía en una bandera con { $a0 } de probabilidad de ser correcta.
m858 = No se evaluó.
m859 =
    { $a0 ->
       *[time] Tiempo
        [bbbv] 3BV
        [speed] 3BV/s
        [clicks] Clics
        [efficiency] Eficiencia
        [zini] ZiNi
        [openings] Aperturas
        [islands] Islas
        [estimate] T. estim.
        [click_rate] Clics/s
        [ioe] IOE
        [correctness] Precisión
        [throughput] Throughput
        [rqp] RQP
        [stnb] STNB
        [flags] Banderas
        [path] Ruta
        [path_rate] Ruta/3BV
    }
m860 = { $a0 } px
m861 = 0 (NF)
m862 =
    { $a0 ->
        [blunder] error grave
        [needless-guess] apuesta innec.
        [poor-guess] mala apuesta
        [unlucky] mala suerte
       *[other] -
    }
m863 = { $a1 } de { $a0 }
m864 =
    { $a1 } izq., { $a2 } der., { $a0 ->
        [one] { $a0 } doble
       *[other] { $a0 } dobles
    }
m865 = Estilo
m866 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Clásico
        [contrast] Alto contraste
    }
m867 = Velocidad...
m868 = Juego de velocidad
m869 = Mostrar panel de cifras
m870 = Ajustar la ventana al tablero
m871 = Una ventana ajustada no tiene barra de menús: pulsa Esc o haz clic derecho en la cara.
m872 = El botón central siempre inicia otra partida
m873 = Sonidos
m874 = Cifras del panel
m875 = Las que delatarían casillas ocultas esperan al final de la partida.
m876 = Teclas...
m877 = Letras y dígitos como atajos
m878 = Escribe la tecla que quieras para cada acción, o déjala en blanco para no usar ninguna.
m879 = Restablecer las teclas
m880 = Replay más lento, más rápido
m881 = Central, al terminar
m882 = Mientras no se vea el cursor, las teclas de abrir y marcar actúan donde apunta el ratón.
m883 = 8x8
m884 = 10 minas, como en los rankings
m885 = 3BV (opcional)
m886 = Escribe el 3BV mínimo y luego el máximo, como en 100-120.
m887 = Buscando un tablero en ese rango de 3BV...
m888 = No salió ningún tablero con un 3BV de { $a1 } a { $a3 }: entre { $a4 } probados, el más bajo tenía { $a2 } y el más alto, { $a0 }.
m889 = { $a0 }, 3BV { $a1 }-{ $a2 }
m890 = ¡Ganaste en { $a0 }, tu mejor tiempo sin banderas!
m891 = Tiempos
m892 = Todo
m893 = Sin marcar (NF)
m894 = Por 3BV
m895 = Aún no hay victorias sin banderas.
m896 = Ordenar y filtrar
m897 = Orden
m898 = Recientes
m899 = Siguiente
m900 = Anterior
m901 = No hay partidas de ese tipo.
m902 = Veredicto
m903 = Jugador
m904 = Lento
m905 = Rápido
m906 = Reproduciendo a { $a0 }x.
m907 = Guardar replay...
m908 = Guardar
m909 = Guardar el replay
m910 = Otros programas y sitios de Buscaminas leen ambos. EVF es más pequeño y más reciente; RAWVF es texto plano.
m911 = Un replay se puede guardar cuando termina su partida.
m912 = Como EVF...
m913 = Como RAWVF...
m914 = la partida guardada está dañada
m915 =
    { $a0 ->
        [code] el código de partida es de una versión más reciente de Surefoot
        [export] la exportación es de una versión más reciente de Surefoot
       *[game] la partida guardada es de una versión más reciente de Surefoot
    }
m916 = el código de partida está mal escrito o incompleto
m917 = el código de partida contiene «{ $a0 }», que no está en su alfabeto
m918 = la partida fue un reinicio rápido, así que solo se guardaron sus cifras
m919 = no es JSON válido en la columna { $a0 }
m920 = no es una partida exportada por Surefoot
m921 = partida { $a1 } del conjunto: { $a0 }
m922 = línea { $a1 }: { $a0 }
m923 = { CAPITAL($a0) }.
m924 = { $a1 }: { $a0 }
m925 = esa partida no está en el historial
m926 = las partidas guardadas son de una versión más reciente y se dejan como están
m927 = el almacenamiento está lleno
m928 = el navegador no permite el almacenamiento
m929 = el almacenamiento del navegador no responde
m930 = Las partidas no se están guardando: { $a0 }.
m931 = Las partidas guardadas estaban dañadas. Se apartaron en la IndexedDB de este navegador, como «{ $a0 }».
m932 = Una partida guardada estaba dañada. Se apartó en la IndexedDB de este navegador, en «{ $a0 }».
m933 = El navegador encontró su almacenamiento dañado y borró las partidas guardadas. Importa una copia de seguridad, si la tienes.
m934 =
    { $a0 ->
        [0] No se pudo leer ninguna de sus partidas.
        [one] Se recuperó { $a0 } de sus partidas.
       *[other] Se recuperaron { $a0 } de sus partidas.
    }
m935 =
    { $a0 ->
        [one] Al menos { $a0 } partida no se pudo leer.
       *[other] Al menos { $a0 } partidas no se pudieron leer.
    }
m936 = El motor se detuvo: { $a0 }.
m937 = no se pudo cargar parte de la app
m938 = hay una versión nueva, así que recarga la página
m939 = el archivo está vacío
m940 =
    { $a0 ->
        [one] se importó { $a0 } partida
       *[other] se importaron { $a0 } partidas
    }
m941 =
    { $a0 ->
        [one] se actualizó { $a0 }
       *[other] se actualizaron { $a0 }
    }
m942 =
    { $a0 ->
        [one] { $a0 } ya estaba aquí
       *[other] { $a0 } ya estaban aquí
    }
m943 =
    { $a0 ->
        [one] se omitió { $a0 } archivo
       *[other] se omitieron { $a0 } archivos
    }
m944 = { $a0 }; { $a1 }
m945 = { $a1 }: { $a0 }.
m946 =
    { $a0 ->
        [one] Hay { $a0 } archivo más que no se nombra aquí.
       *[other] Hay { $a0 } archivos más que no se nombran aquí.
    }
m947 = No se importó nada: { $a0 }.
m948 = ningún archivo contiene partidas
m949 =
    { $a1 ->
        [one] Se guardó { $a1 } partida en { $a0 }.
       *[other] Se guardaron { $a1 } partidas en { $a0 }.
    }
m950 =
    { $a0 ->
        [1] La exportación contiene las minas de una partida sin terminar, que aún se puede ganar, pero ya no vale para un récord.
       *[other] La exportación contiene las minas de { $a0 } partidas sin terminar, que aún se pueden ganar, pero ya no valen para un récord.
    }
m951 = No se exportó nada: { $a0 }.
m952 = El código se guardó en { $a0 }.
m953 = El replay se guardó en { $a0 }.
m954 = El código no se copió: selecciónalo y cópialo a mano.
m955 = No se puede abrir esa partida: { $a0 }.
m956 = No se pueden leer las partidas guardadas: { $a0 }.
m957 = { $a0 } contiene progreso del curso que falta en el almacén
m958 = También se incorporó el progreso del curso.
