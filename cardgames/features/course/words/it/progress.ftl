## Sharing a lesson

share-about = Questo link porta con sé le regole che stai usando ({ $rules }), così chi lo apre avrà le tue stesse risposte.
share-link = Il link
share-back = Torna alla lezione

## The pictures of progress

skills-mastered = Cose che sai fare: { $done } su { $count }
skill-untried = Da provare
part-of = { $part } su { $whole }
first-tries = Giuste al primo colpo
first-tries-so-far = Tutti i tuoi esercizi finora
first-tries-weekly = Ogni barra è una settimana in cui hai fatto almeno { $least } esercizi. Più migliori, più gli esercizi diventano difficili.
first-tries-later = Quando avrai fatto { $least } esercizi a settimana per due settimane, qui vedrai come cambia.
ladder = Chi riesci a battere?
rounds-won = Smazzate vinte
matches-won = Partite vinte
ladder-level =
    { $level ->
        [easy] Facile
        [medium] Medio
       *[hard] Difficile
    }
ladder-state =
    { $best ->
        [0] Ancora da battere
        [1] Battuto con aiuto
       *[other] Battuto senza aiuto
    }
ladder-about = Tocca un avversario per giocare. Se vinci una partita prendi una stella, e se la vinci senza aiuto ne prendi due.
thrown = Punti buttati via
thrown-none = Dopo una smazzata, rivedi le tue mosse. Qui vedrai quanti punti avresti salvato con mosse migliori.
thrown-about =
    { $count ->
        [one] Questa è la smazzata che hai rivisto.
       *[other] Ogni barra è una smazzata che hai rivisto, e la più recente è a destra.
    } Mostra quanti punti avresti salvato con mosse migliori: più è bassa, meglio è.
thrown-trend = Le prime { $count } smazzate qui ti sono costate in media { $then } punti l’una, e le ultime { $count } ne sono costate { $now }.
daily-button = I tuoi cinque minuti di oggi
daily-button-done = I cinque minuti di oggi sono fatti ✓
