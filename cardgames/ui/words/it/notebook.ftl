waiting-for-python = In attesa di Python. Le carte compariranno quando le celle in esecuzione avranno finito.
call-play = play(…) comincia con un gioco, per esempio scopa o scala40, oppure con una posizione intera. Una vista non basta, perché non contiene le carte degli altri. Per una partita, usa match.position.
call-play-over = Questa smazzata è finita e non resta niente da giocare. Usa il suo score(), oppure rivedila con watch(…).
call-watch = watch(…) vuole una partita, oppure una lista di posizioni dello stesso gioco nell’ordine in cui sono state giocate.
call-names = Scrivi i nomi in una lista, uno per posto, per esempio ["mio", "greedy"]. I posti sono { $seats }.
call-opponent = Indica la funzione come avversario, così: play(scopa, opponent={ $name }).
