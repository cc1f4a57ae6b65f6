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
