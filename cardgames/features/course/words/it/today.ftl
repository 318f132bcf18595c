today-title = La mano del giorno: { $game }
today-aim = Oggi tutti hanno queste carte (livello { $level })
today-easy = facile
today-medium = medio
today-hard = difficile
today-harder = Provane una più difficile
today-new-day = { $streak } È cominciato un altro giorno, e c’è una mano nuova.
today-link =
    Mano del giorno{ $done ->
        [yes] {" "}✓
       *[no] {""}
    }{ $days ->
        [0] {""}
        [one] {""}
       *[other] {" "}({ $days } giorni)
    }
today-onward = Guarda la tua serie
today-result =
    { $outcome ->
        [unaided] ★★★ Al primo colpo!
        [helped] ★★☆ Risolta, con un aiuto!
       *[wrong] ★☆☆ Risolta, alla fine!
    }
today-streak =
    { $days ->
        [one] Primo giorno.
       *[other] { $days } giorni di fila.
    }
today-tomorrow = { $streak } Torna domani per una mano nuova.
today-line = { $game }, la mano del giorno ({ $date }, livello { $level }): { $result } { $streak }
today-share = Da condividere (senza spoiler)
today-more = Altre così
missed-link =
    { $count ->
        [one] Una tua mossa da rifare
       *[other] { $count } tue mosse da rifare
    }
