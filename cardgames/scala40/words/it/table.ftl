count-hand =
    { $ending ->
        [void] Nessuno è riuscito a chiudere.
        [closed-in-one] C’è stata una chiusura in mano.
       *[closed] La smazzata è chiusa.
    } { $opened ->
        [yes] Avevi aperto.
       *[no] Non avevi aperto.
    } Quanti punti paghi?
count-hand-look = Prima di tutto: avevi aperto? Se sì, conta carta per carta, con un occhio ad assi e jolly.
choose-buy-back =
    { YOU($who) ->
        [yes] Rientro
       *[no] { $who } rientra
    }
choose-leave = Niente rientro
present-move-draw = Pesca dal tallone.
present-move-take = Raccogli lo scarto, { SHORT($card) }.
present-move-back = Ritira l’ultima mossa.
has-opened = apertura fatta
not-opened = da aprire
seat-is-out = fuori
discards-title = Pozzo
discards-with =
    Pozzo, { COUNT($card) ->
        [0] vuoto
       *[other] con { $card } in cima
    }
melds = Giochi in tavola
no-melds = Ancora nessun gioco
meld-label =
    { $run ->
        [yes] Scala
       *[no] Combinazione
    }: { BARE($cards) }{ $new ->
        [yes] , appena calata, vale { $points }
       *[no] {""}
    }
lay-meld = Cala
discard = Scarta
take-back = Ritira
sort-by-rank = Per numero
sort-by-suit = Per seme
move-cards = Sposta
move-where = Tocca il posto in cui vanno.
group = Unisci
ungroup = Separa
find-melds = Trova giochi
found-no-melds = Non hai ancora nessun gioco.
card-is-new = nuova
card-just-drawn = appena pescata
card-in-group =
    nel gruppo { $number }{ $points ->
        [0] {""}
       *[other] , un gioco che vale { $points }
    }
toward-40-held = In mano: { $held } su 40
toward-40-both = { $points } + { $held } su 40
drop-to-lay = Cala qui un gioco
drop-one-card = Una carta da sola non si cala. Lasciala su un gioco a cui si attacca, oppure sul pozzo.
outline-attach = Attacca { SHORT($card) }.
outline-swap = Scambia { SHORT($card) }.
cancel = Annulla
toward-40 = { $points } su 40
chosen-worth = Valgono { $points }
where-joker = Come vuoi calare queste carte?
where-card = Dove va la tua carta?
way-to-lay = { SHORT($cards) }: { $points } punti
attach-low = All’inizio
attach-high = Alla fine
attach-to-set = Nella combinazione
swap-joker = Al posto del jolly
choose-one-to-discard = Tocca una sola delle tue carte. Poi tocca “{ discard }”.
choose-one-to-attach = Tocca una sola delle tue carte. Poi tocca il gioco a cui vuoi attaccarla.
cheer-open = Apertura!
cheer-close = Chiusura!
look-at-piles = Il turno comincia dal tallone o dal pozzo. { $card } ti serve subito? E puoi raccogliere dal pozzo?
look-again = Guarda che cosa hai fatto in questo turno. C’era un modo migliore?
look-for-meld = Guarda { $card }. Con quali delle tue carte sta bene?
look-for-discard = Ti resta solo da scartare. Quale carta ti serve meno? E si può scartare?
look-at-meld = Guarda { SHORT($meld) } in tavola. Hai una carta che ci sta?
advise-draw = Tocca il tallone per pescare una carta.
advise-take-discard = Tocca { $card } in cima al pozzo.
advise-lay = Scegli { SHORT($cards) } e tocca “{ lay-meld }”.
advise-attach =
    Scegli { SHORT($card) } e tocca il gioco { SHORT($meld) }{ $end ->
        [low] : la carta va all’inizio
        [high] : la carta va alla fine
       *[any] {""}
    }.
advise-swap = Scegli { SHORT($card) }, tocca { SHORT($meld) } e prendi il jolly.
advise-discard = Scegli { SHORT($card) } e tocca “{ discard }”.
advise-back = Tocca “{ take-back }”.
brief-lay = Cala { SHORT($cards) }.
brief-attach =
    Attacca { SHORT($card) } a { SHORT($meld) }{ $end ->
        [low] , in basso
        [high] , in alto
       *[any] {""}
    }.
brief-swap = Metti { SHORT($card) } al posto del jolly in { SHORT($meld) }.
brief-discard = Scarta { SHORT($card) }.
