## Tasks that speak of tapping cards, as they are put to a class that votes for a letter

ballot-ask-suit = Quali sono tutte le carte di { suit-name }?
ballot-ask-worth = Quali sono tutte le carte che valgono { $value }?
ballot-ask-what-it-takes = Tocca a te. Che cosa prende la tua carta, se prende?
ballot-ask-mark = Ora segna la scopa. Che cosa resta scoperto nel mazzetto?
ballot-ask-after-scopa = Dai tu le carte, e Volpe ha fatto scopa. Se servono carte nuove, dove vanno?
ballot-ask-leftovers = Ultima presa: { $took }. Ultima carta giocata: { $played }. Chi riceve queste?
ballot-ask-best-card = Quale carta conta di più per la primiera?
ballot-ask-best-in-suits = Qual è la tua migliore carta da primiera in ogni seme?
ballot-ask-still-out = Quali carte non hai ancora visto in questa smazzata?
ballot-ask-last-hand = Il mazzo è finito. Quali carte ha per forza Volpe?
ballot-ask-odd-values = Quali valori sono stati presi un numero dispari di volte?
ballot-ask-last-cards = Quali carte sono per forza ancora in mano a qualcun altro?
ballot-ask-quarantotto =
    Valori sparigliati: { $odd }. { $count ->
        [one] Resta una carta nascosta. Qual è il suo valore?
       *[other] Restano { $count } carte nascoste. Quali sono i loro valori?
    }
