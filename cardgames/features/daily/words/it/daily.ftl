daily-title = Cinque minuti al giorno
daily-not-started = I tuoi cinque minuti al giorno sono scelti in base a quello che hai già fatto. Prima comincia uno dei giochi, poi torna qui.
daily-hand = La mano del giorno
daily-why =
    { $why ->
        [mistake] Qui avevi sbagliato: { $skill }
        [review] Te lo ricordi ancora? { $skill }
        [lesson] Una cosa nuova: { $skill }
        [new] Ora prova senza aiuto: { $skill }
       *[practice] Allenamento: { $skill }
    }

## The end

daily-done = Per oggi è tutto!
daily-skipped = È finita. Questa volta hai saltato gli esercizi.
daily-score = Risposte giuste al primo colpo: { $right } su { $count }.
daily-better = Che cosa è migliorato
daily-reviewed = Ti ricordi ancora “{ $skill }”.
daily-in-a-row =
    { $streak ->
        [one] Hai risolto bene l’ultimo esercizio di “{ $skill }”.
       *[other] In “{ $skill }” hai { $streak } risposte giuste di fila.
    }
daily-cleared = Questo errore non è più nella tua lista: “{ $mistake }”.
daily-tomorrow = Domani
daily-quoted = “{ $skill }”
daily-next-mistake = Riproverai “{ $skill }”.
daily-next-review = Ripasserai { $skills }.
daily-next-new = Imparerai una cosa nuova: “{ $skill }”.
daily-next-hand = Ci sarà una nuova mano del giorno.
daily-again = Altri cinque minuti
daily-hand-of = { $game }: { $hand }
