# A card may be "la donna" and a side "la tua squadra": nothing here agrees with either, and
# neither follows a, di, da, in or su.

## Dealing

dealt =
    { YOU($who) ->
        [yes] Hai
       *[no] { $who } ha
    } dato { $each } carte a testa{ $up ->
        [0] {""}
       *[other] , più { $up } scoperte in tavola
    }. { YOU($first) ->
        [yes] Cominci tu.
       *[no] Comincia { $first }.
    }
few-kings =
    In tavola { $kings ->
        [0] non c’è nessun re
        [one] c’è un solo re
       *[other] ci sono solo { $kings } re
    }, quindi si comincia.
kings-redeal = In tavola ci sono { $kings } re, quindi lo stesso mazziere rimescola e ridà le carte.
kings-play-on = In tavola ci sono { $kings } re, ma con queste regole si gioca lo stesso.
kings-no-matter = Con queste regole i re non cambiano niente, quindi si comincia.
new-hands = Nessuno ha più carte in mano, quindi se ne danno altre { $each } a testa. In tavola non se ne mettono.
short-deal =
    Nel mazzo { $left ->
        [one] resta una sola carta, che va a chi siede alla destra del mazziere.
       *[other] restano solo { $left } carte: si danno una alla volta, dalla destra del mazziere.
    }{ $uneven ->
        [yes] {" "}Qualcuno giocherà meno turni degli altri.
       *[no] {""}
    }

## Playing a card

round-over = La smazzata è finita: non ci sono più carte da giocare.
not-in-hand = Non hai in mano { $card }. Puoi giocare solo una delle tue carte.
not-on-table =
    { $cards } { COUNT($cards) ->
        [one] non è
       *[other] non sono
    } in tavola. Puoi prendere solo le carte che stanno lì.
hand-cards-added = Si gioca una sola carta per turno. { $cards } sono carte che hai in mano, e quelle non si sommano mai.
must-take = { $card } può prendere { $take }, quindi non può restare in tavola. Se giochi questa carta, devi prendere.
lays-equal = Nessuna carta vale { $value } e nessuna somma fa { $value }, quindi { $card } resta in tavola.
lays-fifteen = Non c’è modo di fare 15, quindi { $card } resta in tavola.
lays-on-empty = Il tavolo è vuoto, quindi { $card } resta lì. Non è scopa.
takes-equal = { $card } prende { $take }: tutte e due le carte valgono { $value }.
takes-sum = { $card } prende { $take }: { $sum } = { $value }.
takes-fifteen = { $card } prende { $take }: { $sum } = 15.
not-equal = { $card } vale { $value }, ma { $take } vale { $total }. Devono avere lo stesso valore.
wrong-sum = { $sum } fa { $total }, ma { $card } vale { $value }. La somma deve essere esatta.
not-fifteen = Con { $card } viene { $sum } = { $total }. Deve fare proprio 15.
only-one-equal = { $take } valgono { $value }, ma { $card } prende solo una di queste carte. Scegli tu quale.
single-first =
    In tavola { COUNT($equal) ->
        [one] c’è
       *[other] ci sono
    } { $equal }, quindi { $card } deve prendere la carta uguale, non { $sum }.
fewest-cards = Con { $sum } il conto torna, ma queste regole dicono di prendere meno carte possibile: per esempio { $fewer }.
ace-why =
    { $blocks ->
        [yes] In tavola non ci sono assi
       *[no] Con queste regole niente ferma un asso
    }
ace-takes-all = { ace-why }, quindi { $card } piglia tutto.
ace-must-take-all = { ace-why }, quindi { $card } prende tutte le carte, non solo una parte.
ace-takes-ace = In tavola c’è { $ace }, quindi { $card } prende solo un asso.

## After a capture

scopa = Scopa! In tavola non resta niente. Per segnarla, { $card } va nel mazzetto a faccia in su.
ace-no-scopa = L’asso che piglia tutto non fa scopa.
last-card-scopa = Scopa! { $card } è l’ultimissima carta della smazzata, e con queste regole la scopa vale.
last-card-no-scopa = Il tavolo è vuoto, ma { $card } era l’ultimissima carta della smazzata, quindi non è scopa.
refill =
    { $short ->
        [yes] Il mazzo è agli sgoccioli, e quello che resta va subito in tavola
       *[no] Vanno subito in tavola quattro carte nuove
    }: { $cards }.
leftovers-capture =
    { YOU($who) ->
        [yes] Hai fatto tu l’ultima presa, quindi prendi
       *[no] { $who } ha fatto l’ultima presa, quindi prende
    } anche quello che resta: { $cards }.
leftovers-play =
    { YOU($who) ->
        [yes] Hai giocato tu l’ultima carta, quindi prendi
       *[no] { $who } ha giocato l’ultima carta, quindi prende
    } anche quello che resta: { $cards }.
leftovers-nobody = Nessuno ha fatto prese, quindi le carte rimaste in tavola non vanno a nessuno.

## Scoring

count-for = { $count } per { TE($who) }
point-to = Un punto per { TE($who) }.
point-tied = È patta: il punto non va a nessuno.
point-unclaimed = Il punto non va a nessuno.
most-cards = Carte: { $counts }. { $verdict }
most-coins = Denari: { $counts }. { $verdict }
counting-rank =
    { $rank ->
        [7] Primiera, contando i sette:
        [6] Sono pari, quindi si contano i sei:
       *[1] Sono pari anche quelli, quindi si contano gli assi:
    } { $counts }.
most-scope = Scope: { $counts }. { $verdict }
each-scopa =
    { $any ->
        [yes] Ogni scopa vale un punto: { $counts }.
       *[no] Nessuno ha fatto scopa.
    }
has-settebello = Il settebello è { $card }. { $verdict }
has-re-bello = Il re bello è { $card }. { $verdict }
primiera = Primiera, con la carta migliore di ogni seme: { $sums }. { $verdict }
primiera-sum = { $sum } = { $total } per { TE($who) }
primiera-lacks-suit = niente per { TE($who) } (manca un seme)
no-napola = Nessuno ha asso, 2 e 3 di denari, quindi niente napola.
napola = Napola! La fila dei denari parte dall’asso e finisce con { $last }: { $points } punti per { TE($who) }.
napoleone =
    Napoleone! { YOU($who) ->
        [yes] Hai
       *[no] { $who } ha
    } preso tutti e dieci i denari.
round-points = Punti di questa smazzata: { $counts }.

## The match

play-on = Punteggio: { $counts }. Nessuno è ancora arrivato a { $target }, quindi si gioca un’altra smazzata.
level = Punteggio: { $counts }. I primi sono pari a quota { $top }, quindi tutti giocano un’altra smazzata.
wins =
    Punteggio: { $counts }. Bisognava arrivare a { $target }, quindi { YOU($who) ->
        [yes] la partita la vinci tu
       *[no] { $who } vince la partita
    }.
highest-wins =
    Punteggio: { $counts }. Più di uno è arrivato a { $target }, quindi vince chi ha più punti: { $who }.
napoleone-wins =
    Con tutti e dieci i denari { YOU($who) ->
        [yes] vinci
       *[no] { $who } vince
    } subito la partita.

## Telling every way

ways-to-take =
    { $card } può prendere in { $count } modi, e chi gioca ne sceglie uno.{ $all ->
        [yes] {""}
       *[no] {" "}Ecco i primi.
    }
