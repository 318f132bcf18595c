## Sending a challenge

challenge-heading =
    { $reply ->
        [yes] Rimanda il tuo risultato
       *[no] Sfida qualcuno
    }
challenge-about =
    { $reply ->
        [yes] Chi ti ha sfidato vedrà i due risultati, e come avete giocato.
       *[no] Chi riceve la sfida gioca queste stesse carte, e il computer gioca allo stesso livello. Poi vedete chi ha fatto meglio.
    }
challenge-nickname = Il tuo soprannome, se vuoi
challenge-share =
    { $reply ->
        [yes] Manda il mio risultato
       *[no] Manda la sfida
    }
challenge-link = Il link da mandare
challenge-text =
    { $reply ->
        [yes] Ho giocato la tua smazzata di { $game }. Ecco com’è andata.
       *[no] Riesci a giocare questa smazzata di { $game } meglio di me?
    }
challenge-too-long = Questa smazzata ha troppe mosse per stare in un link.

## Taking one up

challenge-title = { $game } · sfida
a-friend = Qualcuno
challenge-welcome = { $name } ha giocato queste stesse carte. Gioca la smazzata, e poi guarda chi ha fatto meglio.
challenge-cut = Il link di questa sfida è stato tagliato. Fattelo rimandare per intero.
challenge-damaged = Il link di questa sfida è rovinato: alcune lettere sono cambiate. Fattelo rimandare.
challenge-unplayable = Questa sfida non si può giocare. { $cause }
challenge-no-round = Non contiene una smazzata intera giocata da una sola persona.

## The two results

your-friend = Sfidante
first-player = Sfidante
second-player = Rivale
challenge-own-points = Punti fatti
challenge-lead = Vantaggio
challenge-lead-about =
    { $fewer ->
        [yes] Qui è meglio fare pochi punti, quindi il vantaggio dice quanti ne ha fatti ciascuno in meno del suo miglior avversario.
       *[no] Il vantaggio dice quanti punti ha fatto ciascuno in più del suo miglior avversario.
    }
challenge-won =
    { $mine ->
        [yes] Hai fatto meglio tu!
       *[no] Ha fatto meglio: { $name }.
    }
challenge-level = Pareggio!
challenge-helped =
    { $mine ->
        [yes] Hai avuto un consiglio o annullato una mossa.
       *[no] { $name } ha avuto un consiglio o annullato una mossa.
    }
challenge-unhelped = Nessuno dei due ha avuto aiuti.
challenge-replay =
    { $same ->
        [yes] Stesse mosse: rivedile
       *[no] Guarda dove cambia il gioco
    }
challenge-parted = La prossima mossa è la prima diversa.
