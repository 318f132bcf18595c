house-pitch = Scope, carte rimaste, primiera: da voi come si fa?
house-you-play = Giochi
house-sweeps-of =
    { YOU($who) ->
        [yes] Le tue scope
       *[no] Le scope di { $who }
    }
house-tables = Si può giocare { $tables }.

## Answers that cannot go together

house-ace-against-fifteen = Se si prende solo facendo 15, l’asso non può anche pigliare tutto.
house-refill-needs-short-stock = Dopo una scopa mettete quattro carte nuove, e così alla fine possono non bastare per tutti.
house-deck-too-small = Quaranta carte non bastano per cominciare così in { $players }, con { $each } carte a testa.
house-uneven-deal = In { $players }, con { $each } carte alla volta, il mazzo non si divide in parti uguali.

## For each option: the question, what happens in its example, and each answer as a sentence

house-refill-ask = Dopo una scopa, mettete quattro carte nuove sul tavolo?
house-refill-scene = La tua carta prende tutto quello che c’è sul tavolo: è una scopa.
house-refill =
    { $value ->
        [yes] Dopo una scopa arrivano quattro carte nuove.
       *[no] Dopo una scopa il tavolo resta vuoto.
    }

house-last-card-scopa-ask = La scopa fatta con l’ultimissima carta vale?
house-last-card-scopa-scene = Nessun altro ha più carte, e la tua svuota il tavolo.
house-last-card-scopa =
    { $value ->
        [yes] La scopa con l’ultimissima carta vale.
       *[no] La scopa con l’ultimissima carta non vale.
    }
dispute-if-last-card-scopa =
    { $value ->
        [yes] si fa scopa anche con l’ultima carta
       *[no] con l’ultima carta non si fa scopa
    }

house-leftovers-ask = A chi vanno le carte rimaste sul tavolo alla fine?
house-leftovers-scene = L’ultima presa l’ha fatta Volpe. Ora giochi l’ultima carta della smazzata, che non prende niente.
house-leftovers =
    { $value ->
        [capture] Le carte rimaste vanno a chi ha preso per ultimo.
       *[play] Le carte rimaste vanno a chi ha giocato per ultimo.
    }
dispute-if-leftovers =
    { $value ->
        [play] raccoglie chi gioca per ultimo
       *[capture] raccoglie chi prende per ultimo
    }

house-primiera-ask = C’è un punto per le carte migliori, la primiera?
house-primiera-scene = Ecco la carta migliore di ogni seme, per te e per Volpe.
house-primiera =
    { $value ->
        [points] Per la primiera si somma la carta migliore di ogni seme.
        [sevens] La primiera va a chi ha più sette.
       *[none] La primiera, il punto per le carte migliori, non si conta.
    }
dispute-if-primiera =
    { $value ->
        [none] non c’è la primiera
        [sevens] la primiera va a chi ha più sette
       *[points] la primiera si conta con la carta migliore di ogni seme
    }

house-point-per-scopa-ask = Ogni scopa vale un punto?
house-point-per-scopa-scene = In questa smazzata ognuna di queste carte ha fatto scopa.
house-point-per-scopa =
    { $value ->
        [yes] Ogni scopa vale un punto.
       *[no] Una scopa da sola non dà punti.
    }
dispute-if-point-per-scopa =
    { $value ->
        [yes] ogni scopa vale un punto
       *[no] una scopa da sola non vale un punto
    }

house-target-ask = A quanti punti si vince la partita?
house-target-scene = È appena finita una smazzata: tu hai 17 punti e Volpe 9.
house-target = Si vince a { $value }.

house-most-scope-ask = C’è un punto per chi fa più scope?
house-most-scope-scene = In questa smazzata ognuna di queste carte ha fatto scopa.
house-most-scope =
    { $value ->
        [yes] Chi fa più scope prende un punto.
       *[no] Non c’è un punto per chi fa più scope.
    }
dispute-if-most-scope =
    { $value ->
        [yes] chi fa più scope ha un punto
       *[no] non c’è il punto per chi fa più scope
    }

house-re-bello-ask = Il re di denari vale un punto?
house-re-bello-scene = La smazzata è finita, e tra le prese ci sono queste carte.
house-re-bello =
    { $value ->
        [yes] Il re di denari, il re bello, vale un punto.
       *[no] Il re di denari non dà punti in più.
    }
dispute-if-re-bello =
    { $value ->
        [yes] il re bello vale un punto
       *[no] il re bello non vale un punto
    }

house-napola-ask = I denari in fila dall’asso danno punti?
house-napola-scene = La smazzata è finita, e tra le prese ci sono queste carte.
house-napola =
    { $value ->
        [yes] I denari in fila dall’asso, la napola, danno punti.
       *[no] I denari in fila non danno punti in più.
    }
dispute-if-napola =
    { $value ->
        [yes] si conta la napola
       *[no] non si conta la napola
    }

house-capture-ask = Come si prende?
house-capture-scene = Tocca a te, e giochi questa carta.
house-capture =
    { $value ->
        [equal] Una carta prende una carta uguale, o più carte che fanno la sua somma.
       *[fifteen] Si prende facendo 15.
    }
dispute-if-capture =
    { $value ->
        [fifteen] si prende facendo 15
       *[equal] si prende la carta uguale o la somma
    }

house-fewest-cards-ask = Se due somme vanno bene, devi prendere quella con meno carte?
house-fewest-cards-scene = Potresti prendere il 5 e il 2, ma provi con il 4, il 2 e l’asso.
house-fewest-cards =
    { $value ->
        [yes] Devi prendere la somma con meno carte.
       *[no] Tra le somme possibili scegli quella che vuoi.
    }
dispute-if-fewest-cards =
    { $value ->
        [yes] si devono prendere meno carte possibile
       *[no] si può scegliere qualunque somma
    }

house-ace-takes-all-ask = L’asso prende tutto il tavolo?
house-ace-takes-all-scene = Tocca a te, e giochi un asso.
house-ace-takes-all =
    { $value ->
        [yes] L’asso piglia tutto.
       *[no] L’asso vale 1 e basta.
    }
dispute-if-ace-takes-all =
    { $value ->
        [yes] l’asso piglia tutto
       *[no] l’asso non ha poteri speciali
    }

house-kings-redeal-ask = Se escono tre re sul tavolo, ridate le carte?
house-kings-redeal-scene = Il mazziere ha appena scoperto queste carte.
house-kings-redeal =
    { $value ->
        [yes] Con tre o quattro re scoperti si ridanno le carte.
       *[no] Non si ridanno le carte se all’inizio ci sono tre re in tavola.
    }

house-seating-ask = Chi gioca con chi?
house-seating-scene = Pensa a come vi mettete quando siete in quattro o più.
house-seating =
    { $value ->
        [teams] In quattro o in sei si fanno due squadre.
        [alone] Si gioca fino in cinque, ognuno per sé.
       *[pairs] Si gioca sempre in quattro, a coppie.
    }

house-hand-size-ask = Quante carte si danno a testa?
house-hand-size-scene = Volpe dà le carte, e tu guardi le tue.
house-hand-size = Si danno { $value } carte a testa.

house-table-size-ask = Si comincia con delle carte sul tavolo?
house-table-size-scene = Volpe ha dato le carte, e nessuno ha ancora giocato.
house-table-size =
    { $value ->
        [0] All’inizio il tavolo è vuoto.
       *[4] All’inizio ci sono quattro carte sul tavolo.
    }

house-short-stock-ask = Si può finire con meno carte a testa del solito?
house-short-stock-scene = La smazzata è quasi finita, e il mazziere sta per dare le ultime carte.
house-short-stock =
    { $value ->
        [yes] Se restano poche carte, si danno finché ce ne sono.
       *[no] Ognuno riceve sempre tutte le sue carte.
    }

house-ace-scopa-ask = Quando l’asso piglia tutto, è scopa?
house-ace-scopa-scene = Tocca a te, e giochi il tuo asso.
house-ace-scopa =
    { $value ->
        [yes] L’asso che piglia tutto fa scopa.
       *[no] L’asso che piglia tutto non fa scopa.
    }
dispute-if-ace-scopa =
    { $value ->
        [yes] l’asso che piglia tutto fa scopa
       *[no] l’asso che piglia tutto non fa scopa
    }

house-napola-grows-ask = Una napola più lunga vale di più?
house-napola-grows-scene = La smazzata è finita, e hai cinque denari in fila.
house-napola-grows =
    { $value ->
        [yes] La napola vale un punto per ogni carta della fila.
       *[no] La napola vale sempre 3, per lunga che sia.
    }
dispute-if-napola-grows =
    { $value ->
        [yes] una napola più lunga vale di più
       *[no] la napola vale sempre 3
    }

house-primiera-courts-ask = Quanto valgono le figure nella primiera?
house-primiera-courts-scene = Tu e Volpe avete due sette e un sei a testa. Tu hai un re, Volpe un fante.
house-primiera-courts =
    { $value ->
        [ranked] Nella primiera il re vale 10, il cavallo 9 e il fante 8.
       *[ten] Nella primiera tutte le figure valgono 10.
    }
dispute-if-primiera-courts =
    { $value ->
        [ranked] nella primiera re, cavallo e fante valgono 10, 9 e 8
       *[ten] nella primiera tutte le figure valgono 10
    }

house-sixes-break-tie-ask = A pari sette, decidono i sei?
house-sixes-break-tie-scene = Tu e Volpe avete preso due sette a testa.
house-sixes-break-tie =
    { $value ->
        [yes] A pari sette, la primiera va a chi ha più sei.
       *[no] A pari sette, la primiera non va a nessuno.
    }
dispute-if-sixes-break-tie =
    { $value ->
        [yes] a pari sette decidono i sei
       *[no] a pari sette il punto non va a nessuno
    }

house-aces-break-tie-ask = Se sono pari anche i sei, decidono gli assi?
house-aces-break-tie-scene = Tu e Volpe avete preso due sette e due sei a testa.
house-aces-break-tie =
    { $value ->
        [yes] A pari sette e pari sei, la primiera va a chi ha più assi.
       *[no] A pari sette e pari sei, la primiera non va a nessuno.
    }
dispute-if-aces-break-tie =
    { $value ->
        [yes] a pari sette e pari sei decidono gli assi
       *[no] a pari sette e pari sei il punto non va a nessuno
    }

house-ace-blocks-ace-ask = Un asso in tavola impedisce al tuo asso di pigliare tutto?
house-ace-blocks-ace-scene = Giochi il tuo asso, e in tavola ce n’è un altro.
house-ace-blocks-ace =
    { $value ->
        [yes] Se in tavola c’è un asso, il tuo prende solo quello.
       *[no] L’asso piglia tutto, anche se in tavola c’è un asso.
    }
dispute-if-ace-blocks-ace =
    { $value ->
        [yes] un asso in tavola impedisce a un altro asso di pigliare tutto
       *[no] l’asso piglia tutto anche se in tavola c’è un altro asso
    }
