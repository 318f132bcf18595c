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

and-got =
    { $answer ->
        [0] {"."}
       *[other] {" "}e ti è venuto { $answer }.
    }

mistake-wrong-way-title = Girare dalla parte sbagliata
mistake-wrong-way = Hai girato dalla parte sbagliata.
mistake-pair-title = Calare solo due carte
mistake-pair = Hai preso due carte per un gioco.
mistake-suit-twice-title = Un seme ripetuto in una combinazione
mistake-suit-twice = Hai accettato due volte lo stesso seme.
mistake-same-colour-title = Confondere il colore con il seme
mistake-same-colour = Hai guardato il colore, non il seme.
mistake-seven-then-jack-title = Saltare dal 7 al fante
mistake-seven-then-jack = Hai messo il fante dopo il 7, come nel mazzo italiano.
mistake-round-the-corner-title = Fare la scala K-A-2
mistake-round-the-corner = Hai fatto continuare la scala dall’asso al 2.
mistake-pictures-count-up-title = Contare le figure 11, 12 e 13
mistake-pictures-count-up = Hai contato le figure 11, 12 e 13{ and-got }
mistake-low-ace-11-title = Contare 11 l’asso prima del 2
mistake-low-ace-11 = Hai contato 11 l’asso prima del 2{ and-got }
mistake-ace-always-1-title = Contare sempre 1 l’asso
mistake-ace-always-1 = Hai contato 1 l’asso{ and-got }
mistake-joker-25-title = Contare 25 il jolly in un gioco
mistake-joker-25 = Hai contato 25 il jolly{ and-got }
mistake-over-40-title = Volere più di 40 per aprire
mistake-over-40 = Hai pensato che 40 esatti non bastassero.
mistake-one-meld-title = Contare un solo gioco per aprire
mistake-one-meld = Hai contato un solo gioco{ and-got }
mistake-biggest-first-title = Calare sempre per primo il gioco più grosso
mistake-biggest-first = Hai tenuto intero il gioco più grosso{ and-got }
mistake-card-twice-title = Usare una carta in due giochi
mistake-card-twice = Hai usato una carta in due giochi{ and-got }
mistake-two-jokers-title = Due jolly nello stesso gioco
mistake-two-jokers = Hai accettato due jolly nello stesso gioco.
mistake-swap-any-suit-title = Liberare il jolly con il seme sbagliato
mistake-swap-any-suit = Hai guardato il numero, ma non il seme.
mistake-swap-unopened-title = Prendere un jolly prima di aprire
mistake-swap-unopened = Hai pensato che il jolly si potesse prendere prima di aprire.
mistake-keep-joker-title = Tenere in mano il jolly liberato
mistake-keep-joker = Hai pensato che il jolly liberato si potesse tenere.
mistake-take-to-keep-title = Raccogliere lo scarto per tenerlo
mistake-take-to-keep = Hai pensato di poter tenere lo scarto.
mistake-take-unopened-title = Raccogliere lo scarto prima di aprire
mistake-take-unopened = Hai pensato che chiunque potesse raccogliere.
mistake-one-card-takes-title = Raccogliere con una carta sola
mistake-one-card-takes = Hai dimenticato la regola dell’ultima carta.
mistake-discard-fitting-title = Scartare una carta che attacca
mistake-discard-fitting = Hai pensato che si potesse scartare qualsiasi carta.
mistake-attach-unopened-title = Attaccare prima di aprire
mistake-attach-unopened = Hai pensato che si potesse attaccare subito.
mistake-forty-again-title = Volere di nuovo 40 dopo l’apertura
mistake-forty-again = Hai chiesto i 40 punti una seconda volta.
mistake-no-last-discard-title = Chiudere senza scartare
mistake-no-last-discard = Hai dimenticato l’ultimo scarto.
mistake-ace-costs-1-title = Contare 1 l’asso rimasto in mano
mistake-ace-costs-1 = Hai contato 1 l’asso{ and-got }
mistake-joker-is-free-title = Non contare il jolly rimasto in mano
mistake-joker-is-free = Non hai contato il jolly{ and-got }
mistake-unopened-counts-title = Sommare le carte di chi non ha aperto
mistake-unopened-counts = Hai sommato le carte{ and-got }
mistake-high-score-wins-title = Credere che vinca chi ha più punti
mistake-high-score-wins = Hai scelto il punteggio più alto.
mistake-limit-is-safe-title = Restare in gioco proprio sul limite
mistake-limit-is-safe = Hai pensato che per sballare si dovesse superare il limite.
mistake-always-return-title = Rientrare a partita finita
mistake-always-return = Hai pensato che si potesse rientrare sempre.
mistake-return-on-lowest-title = Rientrare con il punteggio più basso
mistake-return-on-lowest = Hai preso il punteggio più basso.
