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
m299 = Calendario
m300 =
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
m301 =
    { $a0 ->
        [0] lun
        [1] mar
        [2] mié
        [3] jue
        [4] vie
        [5] sáb
       *[6] dom
    }
m302 =
    { $a0 ->
        [won] { $a1 }
        [late] { $a1 }*
        [helped] ayuda
        [lost] perd.
       *[unfinished] ...
    }
m303 = { $a0 }:{ $a1 }
m304 = { $a0 }: { $a1 }
m305 = Elige un día para jugarlo o revisarlo. * indica una victoria con retraso.
m306 = Antes
m307 = Después
m308 =
    { $a1 ->
        [touch] Toca la casilla señalada para iniciar el reloj.
        [mouse] Haz clic en la casilla señalada para iniciar el reloj.
        [typed] Abre la { $a0 } para iniciar el reloj.
       *[keys] Espacio abre la casilla señalada e inicia el reloj.
    }
m309 = Reto
m310 = { $a0 }, reto
m311 = reto
m312 = Tú
m313 =
    { $a0 ->
        [yes] Rival
       *[no] tu rival
    }
m314 =
    { $a3 ->
        [yes]
            { $a0 ->
                [yes] Te reta { $a1 }, que tuvo ayuda: baja de { $a2 }.
               *[no] Te reta { $a1 }: baja de { $a2 }.
            }
       *[no] Te reta { $a1 }, que no despejó este tablero.
    }
m315 =
    { $a1 ->
        [ahead] { $a0 } por delante
        [behind] { $a0 } por detrás
        [beyond] más lejos
       *[level] a la par
    }
m316 = Llevas resuelto { $a2 }, y { $a1 }, { $a3 }: vas { $a0 }.
m317 =
    { $a2 ->
        [faster] Tardaste { $a0 } menos que { $a1 }.
        [slower] Tardaste { $a0 } más que { $a1 }.
        [tie] Tardaste exactamente lo mismo que { $a1 }.
        [only_you] Tú lo despejaste, y { $a1 } no.
        [only_they] Tú no lo despejaste, y { $a1 } sí.
       *[neither] No lo despejaste tú, ni tampoco { $a1 }.
    }
m318 =
    { $a0 ->
        [you] Tuviste ayuda.
        [they] Tu rival tuvo ayuda.
       *[both] Tuviste ayuda, y tu rival también.
    }
m319 =
    Tu ventaja a medida que se despejaba el tablero. { $a0 ->
        [yes] Donde más ganaste, { $a1 }, fue
       *[no] Donde más perdiste, { $a1 }, fue
    } { $a2 ->
        [1] en el primer tercio.
        [2] en el segundo tercio.
       *[3] en el último tercio.
    }
m320 =
    { $a0 ->
        [not_over] solo se puede enviar como reto una partida terminada
        [first_cell] la partida se perdió en la primera casilla, así que no hay nada que superar
        [too_long] la partida tiene más de un millón de jugadas, demasiadas para un reto
       *[no_rival] la partida no era un reto, así que no hay resultado que enviar
    }
m321 = Comparar
m322 = Las partidas de un reto se comparan cuando termina.
m323 =
    { $a0 ->
        [yes] Ver tu partida
       *[no] Ver su partida
    }
m324 = Enviar resultado
m325 = Retar a alguien
m326 =
    { $a0 ->
        [yes] Quien envió el reto abre esto y ve la misma comparación.
       *[no] Tu rival recibe este tablero y compite contra tu ritmo. El enlace contiene las minas, así que es cuestión de confianza.
    }
m327 = Escanea esto para abrirlo en la app móvil, en { $a0 }
m328 = Tu nombre (opcional)
m329 = { $a0 }, sin adivinar
m330 =
    { $a0 ->
        [easy] fácil
        [medium] medio
       *[hard] difícil
    }
m331 = { $a0 }, sin adivinar ({ $a1 })
m332 = { $a0 }, con ayuda
m333 = Replay: { $a0 }
m334 = Replay de { $a1 }: { $a0 }
m335 = Clic para abrir, clic derecho para marcar, o usa las flechas y estas teclas.
m336 = { $a0 }. Clic para abrir, clic derecho para marcar.
m337 =
    { $a0 ->
        [yes] Toca para abrir. Toca dos veces o mantén para marcar.
       *[no] Toca para abrir. Mantén para marcar.
    }
m338 = Ahora cada toque marca. Cambia a Abrir para empezar.
m339 = Nueva partida: { $a0 }.
m340 = Se aplicará a partir de la próxima partida.
m341 = En pausa.
m342 =
    { $a0 ->
        [keys] En pausa. Pulsa P para seguir.
        [mouse] En pausa. Haz clic en el tablero para seguir.
       *[touch] En pausa. Toca el tablero para seguir.
    }
m343 =
    { $a0 ->
        [keys] En pausa donde lo dejaste. Pulsa P para seguir.
        [mouse] En pausa donde lo dejaste. Haz clic en el tablero para seguir.
       *[touch] En pausa donde lo dejaste. Toca el tablero para seguir.
    }
m344 = Partida reanudada.
m345 = El reloj no está en marcha, así que no hay nada que pausar.
m346 =
    { $a0 ->
        [yes] Generando un tablero sin adivinar, que esperará en pausa...
       *[no] Generando un tablero sin adivinar...
    }
m347 = Este tablero sin adivinar es de nivel { $a0 }.
m348 =
    { $a0 ->
        [one] { $a0 } mina
       *[other] { $a0 } minas
    }
m349 = { $a0 } de minas
m350 =
    { $a2 ->
        [no] tablero de { $a4 }x{ $a0 } con { $a3 }
       *[yes] tablero de nivel { $a1 } de { $a4 }x{ $a0 } con { $a3 }
    }
m351 = Ningún { $a0 } se puede despejar sin adivinar desde la { $a1 }.
m352 = No se encontró ningún { $a0 } que se pueda despejar sin adivinar desde la { $a1 }.
m353 =
    { $a0 ->
        [one] Probar { $a0 } mina
       *[other] Probar { $a0 } minas
    }
m354 = Tablero normal
m355 = Bandera puesta en la { $a0 }.
m356 = Interrogación puesta en la { $a0 }.
m357 = Marca quitada de la { $a0 }.
m358 = una mina
m359 = Abierta la { $a0 }: { $a1 }.
m360 = { $a0 } ({ $a1 })
m361 = Se abrieron { $a0 } casillas: { $a1 }.
m362 = Se abrieron { $a1 } casillas, en las filas { $a4 } a { $a0 } y las columnas { $a2 } a { $a3 }.
m363 = Se deshizo la última jugada.
m364 =
    { $a0 ->
        [1] Todas las casillas seguras están abiertas. Marca la última mina para ganar.
       *[other] Todas las casillas seguras están abiertas. Marca las últimas { $a0 } minas para ganar.
    }
m365 = La partida terminó.
m366 = La { $a0 } queda fuera del tablero.
m367 = Los acordes están desactivados.
m368 = No queda nada por abrir alrededor de la { $a0 }.
m369 =
    { $a1 ->
        [one] El { $a2 } de la { $a0 } tiene { $a1 } bandera alrededor.
       *[other] El { $a2 } de la { $a0 } tiene { $a1 } banderas alrededor.
    }
m370 = La { $a0 } no está abierta, y un acorde solo se hace sobre un número.
m371 = La { $a0 } tiene bandera: quítala para abrir la casilla.
m372 = La { $a0 } ya está abierta.
m373 = Una victoria no se puede deshacer.
m374 = No hay nada que deshacer.
m375 = Pensando...
m376 = No hay pista para esta posición.
m377 = { $a0 }/{ $a1 }: { $a2 }
m378 =
    { $a0 ->
        [yes] Riesgo visible.
       *[no] Riesgo oculto.
    }
m379 = Estos riesgos son estimados: la posición es demasiado grande para calcularlos.
m380 =
    { $a0 ->
        [yes] las demás ~{ $a1 }%
       *[no] las demás { $a1 }%
    }
m381 =
    { $a0 ->
        [yes] Rayos X activados.
       *[no] Rayos X desactivados.
    }
m382 = Los rayos X muestran todas las minas, y la partida no valdrá para un récord.
m383 = Ver las minas
m384 = Los rayos X muestran las minas una vez colocadas, al abrir la primera casilla.
m385 = El bot está pensando.
m386 = El bot se detuvo.
m387 = La demostración llega tras una derrota. Hasta entonces, pide una pista.
m388 = Una partida se puede reintentar cuando termina.
m389 = El replay estará disponible cuando termine la partida.
m390 = ¡Ganaste en { $a0 }, tu mejor tiempo hasta ahora!
m391 =
    { $a2 ->
       *[you] Ganaste en { $a1 }.
        [helped] Ganaste en { $a1 }, con ayuda del bot.
        [bot] El bot ganó en { $a1 }.
        [named] { $a0 } ganó en { $a1 }.
        [unnamed] El jugador ganó en { $a1 }.
    }
m392 =
    { $a1 ->
       *[you] Perdiste.
        [helped] Perdiste, con el bot jugando.
        [bot] El bot perdió.
        [named] { $a0 } perdió.
        [unnamed] El jugador perdió.
    }
m393 =
    { $a2 ->
       *[you] Lo dejaste tras { $a1 }.
        [named] { $a0 } lo dejó tras { $a1 }.
        [unnamed] El jugador lo dejó tras { $a1 }.
    }
m394 = { $a1 } ({ $a0 })
m395 = Esta partida no terminó en una mina, así que no hay nada que demostrar.
m396 = El mismo tablero otra vez, desde justo antes del error.
m397 = El mismo tablero otra vez, desde su primera apertura.
m398 = Siguiente: abrir la { $a0 }.
m399 = Siguiente: marcar la { $a0 }.
m400 = Siguiente: acorde en la { $a0 }.
m401 = Siguiente: deshacer.
m402 = El bot juega partidas, no replays. Reintenta este tablero y podrá tomar el control.
m403 = Este replay ya está en tu historial.
m404 = oculta
m405 = marcada
m406 = interrogación
m407 = vacía
m408 = mina
m409 = mina detonada
m410 = bandera errónea
m411 = rayos X: { $a0 }
m412 =
    { $a0 ->
        [yes] por error, pues está demostrado que es segura
       *[no] segura demostrada
    }
m413 = mina demostrada
m414 =
    { $a0 ->
        [yes] cerca de { $a1 }% de probabilidad de mina
       *[no] { $a1 }% de probabilidad de mina
    }
m415 = se supone mina
m416 = se supone segura
m417 = indicio
m418 = apuesta
m419 = compartida por los indicios
m420 = Abrir o acorde
m421 = Marcar
m422 = Nueva partida
m423 = Pausa
m424 = Seguir
m425 = Deshacer
m426 = Pista
m427 = Riesgo
m428 = Rayos X
m429 = Ver al bot
m430 = Parar el bot
m431 = Explicar
m432 = Reintentar
m433 = Replay
m434 = Atrás
m435 = Cerrar
m436 = Cancelar
m437 = Salir
m438 = Acercar
m439 = Alejar
m440 = Zoom normal
m441 = ¿Por qué?
m442 =
    { $a0 ->
        [yes] Jugada
       *[no] Ver la jugada
    }
m443 = Jugarla
m444 =
    { $a0 ->
        [yes] Seguir
       *[no] Otro paso
    }
m445 =
    { $a0 ->
        [yes] Repetir
       *[no] Desde el inicio
    }
m446 = Ver
m447 = Sig. apuesta
m448 = Jugar el tablero
m449 = Conservar
m450 = ¿Primera vez?
m451 = Practicar
m452 = Aquí no hay ningún error que practicar.
m586 = Menú
m587 = Juego
m588 = Reglas
m589 = Apoyo
m590 = Ver
m591 = Ayuda
m592 = Más
m593 = tamaño sorpresa, marca cada mina
m594 = A medida...
m595 = Récords
m596 = Historial
m597 = Transferir
m598 = Abrir partida...
m599 = Ajustes
m600 = Cómo jugar
m601 = Acerca de
m602 = Surefoot { $a0 }: el Buscaminas que demuestra sus pistas.
m603 = No necesita cuenta ni envía nada a ningún sitio. Tus partidas se quedan en este dispositivo hasta que las exportes.
m604 = Es software libre, con licencia MIT.
m605 = Tablero a medida
m606 = Filas
m607 = Columnas
m608 = Minas
m609 = Semilla (opcional)
m610 = Jugar
m611 =
    { $a1 ->
        [one] { $a1 } mina
       *[other] { $a1 } minas
    } en { $a0 ->
        [one] { $a0 } casilla
       *[other] { $a0 } casillas
    }: { $a2 }%. También vale una probabilidad, como 20%.
m612 = Cada casilla tiene una mina con esa probabilidad, sin depender de las demás.
m613 =
    { $a1 ->
        [yes] Escribe un número de filas, de 1 a { $a0 }.
       *[no] Escribe un número de columnas, de 1 a { $a0 }.
    }
m614 =
    { $a2 ->
        [rows] El número de filas debe ser un entero de 1 a { $a1 }, no { $a0 }.
       *[columns] El número de columnas debe ser un entero de 1 a { $a1 }, no { $a0 }.
    }
m615 = «Minas» debe ser una cantidad, como 10, o una probabilidad de 0 a menos de 1, como 0.1 o 10%, no { $a0 }.
m616 = { $a0 } podría ser una cantidad o una probabilidad: escribe una cantidad como 1000 y una probabilidad como 0.1.
m617 =
    { $a4 ->
        [yes] En un tablero de { $a3 }x{ $a0 } con la primera casilla segura caben como máximo { $a2 } minas, no { $a1 }.
       *[no] En un tablero de { $a3 }x{ $a0 } caben como máximo { $a2 } minas, no { $a1 }.
    }
m618 = La semilla debe ser un número entero de 0 a { $a1 }, no { $a0 }.
m619 = Todas las casillas de este tablero son minas, así que no se puede jugar.
m620 = Táctil
m621 = Ratón
m622 = Teclas
m623 = Apariencia
m624 = Transferencia
m625 = Tableros sin adivinar
m626 = Nivel sin adivinar
m627 =
    { $a0 ->
       *[any] Todos
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
    }
m628 = Primera casilla
m629 =
    { $a0 ->
       *[opening] Apertura
        [safe] Segura
        [any] Libre
    }
m630 = Victoria
m631 =
    { $a0 ->
       *[usual] Normal
        [open] Despejar
        [flag] Marcar
    }
m632 = Acordes
m633 = Acordes en Bolsillo
m634 = Interrogaciones
m635 = Acorde con clic izquierdo
m636 = Doble toque para marcar
m637 = Doble toque en (ms)
m638 = Mantener para marcar (ms)
m639 = Idioma (Language)...
m640 = Idioma
m641 = El del sistema
m642 = Las traducciones las hizo un modelo de lenguaje, y ningún hablante nativo las ha revisado todavía.
m643 = There is no font for the language { $a0 }, so this is English. Install fonts-noto-cjk, or your system's fonts for that language.
m644 = Tema
m645 = Sistema
m646 = Claro
m647 = Oscuro
m648 = Un color para cada número
m649 = Animaciones
m650 = Dirección de la app
m651 = Abrir partida
m652 =
    { $a0 ->
        [yes] Código, enlace o archivo
       *[no] Código o enlace
    }
m653 =
    { $a0 ->
        [yes] Abrir
       *[no] Abrir código
    }
m654 = Abrir archivo...
m655 = Un archivo puede contener un código de partida, un tablero o un replay de Surefoot, Arbiter, Viennasweeper, Minesweeper Clone o Metasweeper.
m656 = Escribe o pega primero un código de partida.
m657 = Eso es un nombre de archivo: elige «Abrir archivo».
m658 = Abrir archivo
m659 = Importar partidas
m660 = Exportar todas las partidas
m661 = Guardar el código de partida
m662 =
    { $a0 ->
        [yes] Archivo o carpeta
       *[no] Archivo
    }
m663 = Abrir
m664 = Guardar
m665 = Importar
m666 = Exportar
m667 =
    Abre todas las casillas sin mina. Un número cuenta las minas que lo rodean. Marca cada mina con una bandera; el contador indica cuántas quedan. { $a0 ->
        [touch] Cuando un número tenga sus banderas, tócalo para abrir sus demás vecinas: es un acorde.
        [mouse] Cuando un número tenga sus banderas, haz clic en él para abrir sus demás vecinas: es un acorde.
       *[keys] Cuando un número tenga sus banderas, ábrelo otra vez para abrir sus demás vecinas: es un acorde.
    }
m668 = ¿Te atascaste? Pide una pista tres veces: dónde mirar, por qué y la jugada. Si usas pistas, riesgo, deshacer o rayos X, la partida no vale para un récord. En Bolsillo hay que marcar todas las minas, y los acordes están desactivados.
m669 =
    { $a0 ->
        [yes] Cmd
       *[no] Ctrl
    }
m670 = Tocar
m671 = Abrir, o acorde en un número
m672 =
    { $a0 ->
        [yes] Doble toque o mantener
       *[no] Mantener
    }
m673 = Selector Abrir / Marcar
m674 = Cada toque marca
m675 = Arrastrar, pellizcar
m676 = Mover, zoom
m677 = Tocar la cara
m678 = Clic izquierdo
m679 =
    { $a0 ->
        [yes] Clic derecho, Ctrl+clic
       *[no] Clic derecho
    }
m680 = Ambos, central, { $a0 }+izq.
m681 = Acorde
m682 = Clic en la cara
m683 = { $a0 }+rueda
m684 = Zoom
m685 = Rueda, Shift+rueda
m686 = Desplazar un tablero grande
m687 = { $a0 }+arrastrar
m688 = Mover un tablero grande
m689 = Flechas, hjkl, WASD
m690 = Moverse
m691 = Shift+flecha
m692 = Siguiente casilla oculta
m693 = Inicio, Fin
m694 = Saltar por la fila
m695 = Re Pág, Av Pág
m696 = Saltar por la columna
m697 = Atrás, o el menú
m698 = Acercar, alejar, normal
m699 = Ir al shell
m700 = Redibujar
m701 = Los botones bajo el tablero
m702 = La barra de menús
m703 = Pantalla completa
m704 = { $a0 }+O
m705 = Pegar
m706 = Abrir un código o analizar una posición
m707 =
    { $a1 ->
        [yes] f{ $a0 }
       *[no] fila { $a0 }
    }
m708 =
    { $a1 ->
        [yes] c{ $a0 }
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
m712 = Compartir enlace
m713 = Esta dirección es HTTP sin cifrar, así que desde aquí no se puede instalar el juego para usarlo sin conexión. Hace falta HTTPS o localhost: `surefoot phone --export` crea una copia para alojarla.
m714 = El portapapeles está vacío, o el navegador no deja que esta página lo lea. Prueba a abrir una imagen o un archivo.
m715 = No se puede leer la imagen: { $a0 }.
m716 = No se pudo cargar parte de la app. Revisa la conexión y vuelve a intentarlo.
m717 = Surefoot se detuvo. Recarga la página para seguir desde lo último que se guardó.
m718 = Safari borra tus partidas tras 7 días sin entrar. Consérvalas...
m719 = Conserva tus partidas
m720 = Safari borra las partidas y los récords de un sitio cuando pasas siete días sin visitarlo.
m721 = Crear copia
m722 =
    { $a0 ->
        [yes] Para conservarlas siempre, elige Archivo y luego Añadir (o Agregar) al Dock. Esa app tiene su propio almacenamiento, así que importa allí la copia.
       *[no] Para conservarlas siempre, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio). Esa app tiene su propio almacenamiento, así que importa allí la copia. Los enlaces nunca se abren en ella: pégalos en «Abrir partida».
    }
m723 = ¿Ya jugabas en Safari? Importa tu copia...
m724 =
    { $a0 ->
        [yes] Los enlaces se abren en Safari, nunca en esta app. Copia uno y pégalo arriba.
       *[no] Esta app y Safari guardan sus partidas por separado. Para traerlas aquí, expórtalas en Safari e importa ese archivo.
    }
m725 = Abrir { $a0 }
m726 = Marcar { $a0 }
m727 = sonrisa
m728 = guiño
m729 = triste
m730 = feliz
m731 = Paso anterior
m732 = Paso siguiente
m733 = Paso { $a0 } de { $a1 }
m734 = Minas restantes:
m735 = Segundos:
m736 = Campo de minas
m737 = Acciones del tablero
m738 = Al activar una casilla, se abre o se marca, según el selector Abrir / Marcar.
m739 = Desplazar hacia arriba
m740 = Desplazar hacia abajo
m741 = Desplazar a la izquierda
m742 = Desplazar a la derecha
m743 = Qué hace un toque
m744 = Generando
m745 = Cifras
m746 = Replay
m747 = Código QR
m809 =
    { $a0 ->
        [pocket] Bolsillo
        [mini] Mini
        [beginner] Principiante
        [intermediate] Intermedio
       *[expert] Experto
    }
m810 =
    { $a2 }x{ $a0 }, { $a1 ->
        [one] { $a1 } mina
       *[other] { $a1 } minas
    }
m811 = { $a2 }x{ $a1 }, { $a0 } de minas
m812 = sin adivinar
m813 =
    { $a0 ->
        [safe] inicio seguro
       *[any] inicio libre
    }
m814 =
    { $a0 ->
        [flag] ganar al marcar
       *[open] ganar al despejar
    }
m815 = con ayuda
m816 = por tubería
m817 = otros programas
m818 = Ganadas
m819 = { $a2 } de { $a0 } ({ $a1 })
m820 = Racha
m821 = actual { $a1 }, mejor { $a0 }
m822 = Tiempo medio
m823 = 3BV/s
m824 = Eficiencia
m825 = media { $a1 }, mejor { $a0 }
m826 = { $a0 } (con pausa)
m827 = Tiempos de { $a2 } victorias: de { $a0 } al principio a { $a1 } últimamente.
m828 = Tiempos de { $a2 } victorias, promediados: de { $a0 } al principio a { $a1 } últimamente.
m864 = Estilo
m865 =
    { $a0 ->
       *[surefoot] Surefoot
        [classic] Clásico
        [contrast] Alto contraste
    }
m866 = Velocidad...
m867 = Juego de velocidad
m868 = Mostrar panel de cifras
m869 = Ajustar la ventana al tablero
m870 = Una ventana ajustada no tiene barra de menús: pulsa Esc o haz clic derecho en la cara.
m871 = El botón central siempre inicia otra partida
m872 = Sonidos
m873 = Cifras del panel
m874 = Las que delatarían casillas ocultas esperan al final de la partida.
m875 = Teclas...
m876 = Letras y dígitos como atajos
m877 = Escribe la tecla que quieras para cada acción, o déjala en blanco para no usar ninguna.
m878 = Restablecer las teclas
m879 = Replay más lento, más rápido
m880 = Central, al terminar
m881 = Mientras no se vea el cursor, las teclas de abrir y marcar actúan donde apunta el ratón.
m882 = 8x8
m883 = 10 minas, como en los rankings
m884 = 3BV (opcional)
m885 = Escribe el 3BV mínimo y luego el máximo, como en 100-120.
m886 = Buscando un tablero en ese rango de 3BV...
m887 = No salió ningún tablero con un 3BV de { $a1 } a { $a3 }: entre { $a4 } probados, el más bajo tenía { $a2 } y el más alto, { $a0 }.
m888 = { $a0 }, 3BV { $a1 }-{ $a2 }
m889 = ¡Ganaste en { $a0 }, tu mejor tiempo sin banderas!
m890 = Tiempos
m891 = Todo
m892 = Sin marcar (NF)
m893 = Por 3BV
m894 = Aún no hay victorias sin banderas.
m895 = Ordenar y filtrar
m896 = Orden
m897 = Recientes
m898 = Siguiente
m899 = Anterior
m900 = No hay partidas de ese tipo.
m901 = Veredicto
m902 = Jugador
m903 = Lento
m904 = Rápido
m905 = Reproduciendo a { $a0 }x.
m906 = Guardar replay...
m907 = Guardar
m908 = Guardar el replay
m909 = Otros programas y sitios de Buscaminas leen ambos. EVF es más pequeño y más reciente; RAWVF es texto plano.
m910 = Un replay se puede guardar cuando termina su partida.
m911 = Como EVF...
m912 = Como RAWVF...
m913 = la partida guardada está dañada
m914 =
    { $a0 ->
        [code] el código de partida es de una versión más reciente de Surefoot
        [export] la exportación es de una versión más reciente de Surefoot
       *[game] la partida guardada es de una versión más reciente de Surefoot
    }
m915 = el código de partida está mal escrito o incompleto
m916 = el código de partida contiene «{ $a0 }», que no está en su alfabeto
m917 = la partida fue un reinicio rápido, así que solo se guardaron sus cifras
m918 = no es JSON válido en la columna { $a0 }
m919 = no es una partida exportada por Surefoot
m920 = partida { $a1 } del conjunto: { $a0 }
m921 = línea { $a1 }: { $a0 }
m922 = { CAPITAL($a0) }.
m923 = { $a1 }: { $a0 }
m924 = esa partida no está en el historial
m925 = las partidas guardadas son de una versión más reciente y se dejan como están
m926 = el almacenamiento está lleno
m927 = el navegador no permite el almacenamiento
m928 = el almacenamiento del navegador no responde
m929 = Las partidas no se están guardando: { $a0 }.
m930 = Las partidas guardadas estaban dañadas. Se apartaron en la IndexedDB de este navegador, como «{ $a0 }».
m931 = Una partida guardada estaba dañada. Se apartó en la IndexedDB de este navegador, en «{ $a0 }».
m932 = El navegador encontró su almacenamiento dañado y borró las partidas guardadas. Importa una copia de seguridad, si la tienes.
m933 =
    { $a0 ->
        [0] No se pudo leer ninguna de sus partidas.
        [one] Se recuperó { $a0 } de sus partidas.
       *[other] Se recuperaron { $a0 } de sus partidas.
    }
m934 =
    { $a0 ->
        [one] Al menos { $a0 } partida no se pudo leer.
       *[other] Al menos { $a0 } partidas no se pudieron leer.
    }
m935 = El motor se detuvo: { $a0 }.
m936 = no se pudo cargar parte de la app
m937 = hay una versión nueva, así que recarga la página
m938 = el archivo está vacío
m939 =
    { $a0 ->
        [one] se importó { $a0 } partida
       *[other] se importaron { $a0 } partidas
    }
m940 =
    { $a0 ->
        [one] se actualizó { $a0 }
       *[other] se actualizaron { $a0 }
    }
m941 =
    { $a0 ->
        [one] { $a0 } ya estaba aquí
       *[other] { $a0 } ya estaban aquí
    }
m942 =
    { $a0 ->
        [one] se omitió { $a0 } archivo
       *[other] se omitieron { $a0 } archivos
    }
m943 = { $a0 }; { $a1 }
m944 = { $a1 }: { $a0 }.
m945 =
    { $a0 ->
        [one] Hay { $a0 } archivo más que no se nombra aquí.
       *[other] Hay { $a0 } archivos más que no se nombran aquí.
    }
m946 = No se importó nada: { $a0 }.
m947 = ningún archivo contiene partidas
m948 =
    { $a1 ->
        [one] Se guardó { $a1 } partida en { $a0 }.
       *[other] Se guardaron { $a1 } partidas en { $a0 }.
    }
m949 =
    { $a0 ->
        [1] La exportación contiene las minas de una partida sin terminar, que aún se puede ganar, pero ya no vale para un récord.
       *[other] La exportación contiene las minas de { $a0 } partidas sin terminar, que aún se pueden ganar, pero ya no valen para un récord.
    }
m950 = No se exportó nada: { $a0 }.
m951 = El código se guardó en { $a0 }.
m952 = El replay se guardó en { $a0 }.
m953 = El código no se copió: selecciónalo y cópialo a mano.
m954 = No se puede abrir esa partida: { $a0 }.
m955 = No se pueden leer las partidas guardadas: { $a0 }.
m956 = { $a0 } contiene progreso del curso que falta en el almacén
m957 = También se incorporó el progreso del curso.
