## Le domande per l’arbitro

dispute-take = Che cosa può prendere?
dispute-may-take = Può prendere queste?
dispute-scopa = Era scopa?
dispute-leftovers = Chi prende le rimaste?
dispute-primiera = Chi ha la primiera?
dispute-score = Conta i punti

## Che cosa serve sapere

dispute-card-label = Carta giocata
dispute-card-ask = Quale carta si gioca?
dispute-table-label = In tavola
dispute-table-ask = Quali carte c’erano già in tavola?
dispute-table-none = Il tavolo è vuoto
dispute-taken-label = Da prendere
dispute-taken-ask = Quali vuole prendere?
dispute-taken-none = Nessuna, la cala e basta
dispute-last-label = Ultima carta?
dispute-last-ask = Era l’ultimissima carta della smazzata?
dispute-last-yes = Sì, proprio l’ultima carta
dispute-last-no = No, ce n’erano altre da giocare
dispute-sides-label = Squadre
dispute-sides-ask = Quante squadre ci sono? Chi gioca da solo conta come una squadra.
dispute-best-label = Le migliori per { $who }
dispute-best-ask = { $who }: la carta migliore di ogni seme. Prima i 7, poi i 6, gli assi e i 5.
dispute-pile-label = Mazzetto di { $who }
dispute-pile-ask = Quali carte ha preso { $who }? Le altre vanno all’ultima squadra.
dispute-no-cards = Nessuna carta
dispute-sweeps-label = Scope di { $who }
dispute-sweeps-ask = Quante scope ha fatto { $who }?

## Verdetti e spiegazioni

dispute-takes-nothing = Non prende niente e resta in tavola.
dispute-takes =
    { $count ->
        [one] Prende { $first }.
       *[other] Prende { $first }, oppure { $last }.
    }
dispute-takes-many = Può prendere in { $count } modi, per esempio { $first }.
dispute-any-alike = Tra le carte in tavola dello stesso valore sceglie chi gioca.
dispute-one-way =
    { $more ->
        [0] Chi gioca sceglie una sola presa.
        [one] C’è ancora un altro modo. Chi gioca ne sceglie uno solo.
       *[other] Ci sono altri { $more } modi. Chi gioca ne sceglie uno solo.
    }
dispute-may-take-verdict =
    { $lays ->
        [yes] { $ok ->
            [yes] Sì, si può calare.
           *[no] No, non si può calare senza prendere.
        }
       *[no] { $ok ->
            [yes] Sì, la presa è valida.
           *[no] No, la presa non è valida.
        }
    }
dispute-scopa-verdict =
    { $ok ->
        [yes] Sì, è scopa!
       *[no] No, non è scopa.
    }
dispute-table-not-swept = Questa carta non può prendere tutto il tavolo.
dispute-leftovers-verdict =
    { $to ->
        [play] Vanno a chi ha giocato l’ultima carta.
       *[capture] Vanno a chi ha fatto l’ultima presa.
    }
dispute-leftovers-working =
    { $to ->
        [play] Non importa chi ha preso per ultimo, né se l’ultima carta ha preso qualcosa.
       *[capture] Conta chi ha preso per ultimo, anche se dopo gli altri hanno calato delle carte.
    }
dispute-leftovers-count = Le carte rimaste finiscono in quel mazzetto e contano come tutte le altre.
dispute-no-primiera = Nessuno: con queste regole la primiera non c’è.
dispute-if-counted = Ecco come andrebbe a un tavolo che la conta.
dispute-primiera-nobody = La primiera non va a nessuno.
dispute-primiera-aces = I sette sono pari, e anche i sei. Contate gli assi: tra chi è alla pari, la primiera va a chi ne ha di più.
dispute-primiera-sixes = I sette sono pari, quindi contano i sei. Scrivi il seme di ogni carta e chiedi di nuovo.
dispute-best-assumed = Quattro carte senza seme valgono come la migliore di ogni seme, e bastano solo per la primiera.
dispute-primiera-to = { $who } ha la primiera.
dispute-score-verdict = La smazzata vale { $counts }.
dispute-rest-of-deck = Le altre, prese da { $who }
dispute-total = Totale
dispute-too-many-sweeps = Ricontate: per { $sweeps ->
        [one] una scopa
       *[other] { $sweeps } scope
    } { $who } deve avere almeno { $least } carte.
