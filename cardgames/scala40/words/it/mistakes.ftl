## Skills

skill-dealing = Dare le carte
skill-sets = Le combinazioni
skill-runs = Le scale
skill-values = Il valore dei giochi
skill-opening = Aprire con 40
skill-jokers = I jolly
skill-discards = Il pozzo
skill-attaching = Attaccare e chiudere
skill-counting = Contare i punti in mano
skill-match = Tenere il punteggio

## Mistakes. $answer is 0 where the learner’s answer was no number.

# Only a number shows how the learner counted. Anything else is a guess, and is worded as one.
you-did =
    { $answer ->
        [0] Forse hai
       *[other] Hai
    }
and-got =
    { $answer ->
        [0] {"."}
       *[other] {" "}e ti è venuto { $answer }.
    }

mistake-wrong-way-title = Girare dalla parte sbagliata
mistake-wrong-way = Forse hai girato dalla parte sbagliata.
mistake-pair-title = Calare solo due carte
mistake-pair = Forse hai preso due carte per un gioco.
mistake-suit-twice-title = Un seme ripetuto in una combinazione
mistake-suit-twice = Forse hai accettato due volte lo stesso seme.
mistake-same-colour-title = Confondere il colore con il seme
mistake-same-colour = Forse hai guardato il colore, non il seme.
mistake-seven-then-jack-title = Saltare dal 7 al fante
mistake-seven-then-jack = Forse hai messo il fante dopo il 7, come nel mazzo italiano.
mistake-round-the-corner-title = Fare la scala K-A-2
mistake-round-the-corner = Forse hai fatto continuare la scala dall’asso al 2.
mistake-pictures-count-up-title = Contare le figure 11, 12 e 13
mistake-pictures-count-up = { you-did } contato le figure 11, 12 e 13{ and-got }
mistake-low-ace-11-title = Contare 11 l’asso prima del 2
mistake-low-ace-11 = { you-did } contato 11 l’asso prima del 2{ and-got }
mistake-ace-always-1-title = Contare sempre 1 l’asso
mistake-ace-always-1 = { you-did } contato 1 l’asso{ and-got }
mistake-joker-25-title = Contare 25 il jolly in un gioco
mistake-joker-25 = { you-did } contato 25 il jolly{ and-got }
mistake-over-40-title = Volere più di 40 per aprire
mistake-over-40 = Forse hai pensato che 40 esatti non bastassero.
mistake-one-meld-title = Contare un solo gioco per aprire
mistake-one-meld = { you-did } contato un solo gioco{ and-got }
mistake-biggest-first-title = Calare sempre per primo il gioco più grosso
mistake-biggest-first = { you-did } tenuto intero il gioco più grosso{ and-got }
mistake-card-twice-title = Usare una carta in due giochi
mistake-card-twice = { you-did } usato una carta in due giochi{ and-got }
mistake-two-jokers-title = Due jolly nello stesso gioco
mistake-two-jokers = Forse hai accettato due jolly nello stesso gioco.
mistake-swap-any-suit-title = Liberare il jolly con il seme sbagliato
mistake-swap-any-suit = Forse hai guardato il numero, ma non il seme.
mistake-swap-unopened-title = Prendere un jolly prima di aprire
mistake-swap-unopened = Forse hai pensato che il jolly si potesse prendere prima di aprire.
mistake-keep-joker-title = Tenere in mano il jolly liberato
mistake-keep-joker = Forse hai pensato che il jolly liberato si potesse tenere.
mistake-take-to-keep-title = Raccogliere lo scarto per tenerlo
mistake-take-to-keep = Forse hai pensato di poter tenere lo scarto.
mistake-take-unopened-title = Raccogliere lo scarto prima di aprire
mistake-take-unopened = Forse hai pensato che chiunque potesse raccogliere.
mistake-one-card-takes-title = Raccogliere con una carta sola
mistake-one-card-takes = Forse hai dimenticato la regola dell’ultima carta.
mistake-discard-fitting-title = Scartare una carta che attacca
mistake-discard-fitting = Forse non hai visto che la carta attacca.
mistake-attach-unopened-title = Attaccare prima di aprire
mistake-attach-unopened = Forse hai pensato che si potesse attaccare subito.
mistake-forty-again-title = Volere di nuovo 40 dopo l’apertura
mistake-forty-again = Forse hai chiesto i 40 punti una seconda volta.
mistake-no-last-discard-title = Chiudere senza scartare
mistake-no-last-discard = Forse hai dimenticato l’ultimo scarto.
mistake-ace-costs-1-title = Contare 1 l’asso rimasto in mano
mistake-ace-costs-1 = { you-did } contato 1 l’asso{ and-got }
mistake-joker-is-free-title = Non contare il jolly rimasto in mano
mistake-joker-is-free = Non hai contato il jolly{ and-got }
mistake-unopened-counts-title = Sommare le carte di chi non ha aperto
mistake-unopened-counts = { you-did } sommato le carte{ and-got }
mistake-high-score-wins-title = Credere che vinca chi ha più punti
mistake-high-score-wins = Hai scelto il punteggio più alto.
mistake-limit-is-safe-title = Restare in gioco proprio sul limite
mistake-limit-is-safe = Forse hai pensato che per sballare si dovesse superare il limite.
mistake-always-return-title = Rientrare a partita finita
mistake-always-return = Forse hai pensato che si potesse rientrare sempre.
mistake-return-on-lowest-title = Rientrare con il punteggio più basso
mistake-return-on-lowest = Hai preso il punteggio più basso.
