## Seats

seat-you = Tu
seat-fox = Volpe
seat-owl = Gufo
seat-cat = Gatto
seat-bear = Orso
seat-hare = Lepre
seat-mouse = Topo
dealer = Mazziere
partner = gioca con te
# These stand under "Tu" as well as "Volpe", so they have no verb.
has-opened = apertura fatta
not-opened = da aprire
is-out = fuori
seat-label =
    { $name }{ $dealer ->
        [yes] , mazziere
       *[no] {""}
    }{ $turn ->
        [yes] , di turno
       *[no] {""}
    }, { $cards ->
        [0] nessuna carta
        [one] una carta
       *[other] { $cards } carte
    }
seat-where =
    { $where ->
        [left] alla tua sinistra
        [right] alla tua destra
        [far-left] due posti alla tua sinistra
        [far-right] due posti alla tua destra
        [across] di fronte a te
       *[here] al tuo posto
    }
pile-label =
    { $cards ->
        [one] una carta presa
       *[other] { $cards } carte prese
    }{ $sweeps ->
        [0] {""}
        [one] , una scopa
       *[other] , { $sweeps } scope
    }

## Cards and places

card-worth = { $card }, vale { $worth }
card-face-down = Carta coperta { $number }
marked = in evidenza
no-cards = Nessuna carta
table = Tavolo
table-is-empty = Il tavolo è vuoto
your-hand = Le tue carte
just-taken = Appena prese
taken-by =
    { YOU($who) ->
        [yes] Hai preso
       *[no] { $who } prende
    }
score = Punti
stock =
    { $deck ->
        [italian] Mazzo
       *[other] Tallone
    }
stock-of =
    { stock }, { $count ->
        [0] vuoto
        [one] una carta
       *[other] { $count } carte
    }
discards = Pozzo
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
french-key = Qui ♦ sta per denari, ♥ per coppe, ♠ per spade e ♣ per bastoni. J vale 8, Q vale 9 e K vale 10.

## Playing Scopa

play = Gioca
take = Prendi
lay-down = Cala
choose-your-card = Prima tocca una delle tue carte. Poi tocca le carte che prende dal tavolo, se ce ne sono.
cheer-scopa = Scopa!
look-at-card = Guarda { $card } che hai in mano: vale { $value }. Che cosa può fare con le carte in tavola?
advise-take = Tocca { $card } che hai in mano, poi { $take } in tavola, poi “{ take }”.
advise-lay-down = Tocca { $card } che hai in mano, poi “{ lay-down }”.

## Playing Scala Quaranta

lay-meld = Cala
discard = Scarta
take-back = Ritira
sort-by-rank = Per numero
sort-by-suit = Per seme
move-left = Sposta a sinistra le carte scelte
move-right = Sposta a destra le carte scelte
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
choose-cards-to-lay = Prima tocca le tue carte che formano un gioco. Poi tocca “{ lay-meld }”.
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

## The same instructions, for someone who knows the buttons

brief-take = Gioca { $card } e prendi { $take }.
brief-lay-down = Cala { $card }.
brief-lay = Cala { SHORT($cards) }.
brief-attach =
    Attacca { SHORT($card) } a { SHORT($meld) }{ $end ->
        [low] , in basso
        [high] , in alto
       *[any] {""}
    }.
brief-swap = Metti { SHORT($card) } al posto del jolly in { SHORT($meld) }.
brief-discard = Scarta { SHORT($card) }.
