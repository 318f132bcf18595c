your-pile = Le tue prese
count-cards = Quante carte hai preso?
count-cards-look = Contale a cinque a cinque.
count-coins = Quante delle tue carte sono di denari?
count-coins-look = Ogni carta di denari conta una volta, qualunque sia il suo valore.
count-points = Ecco i conti di tutti. Quanti punti fai tu?
count-points-look = Vai riga per riga. Dove sei davanti a tutti gli altri?
points-from = { $rule } ({ $points })
your-round =
    { $points ->
        [0] In questa smazzata non fai punti.
       *[other] Fai { $points }: { $won }.
    }
present-move-takes = { BARE($card) } prende { BARE($take) }.
partner = gioca con te
pile-label =
    { $cards ->
        [one] una carta presa
       *[other] { $cards } carte prese
    }{ $sweeps ->
        [0] {""}
        [one] , una scopa
       *[other] , { $sweeps } scope
    }
table-is-empty = Il tavolo è vuoto
just-taken = Appena prese
taken-by =
    { YOU($who) ->
        [yes] Hai preso
       *[no] { $who } prende
    }
play = Gioca
take = Prendi
lay-down = Cala
choose-your-card = Prima tocca una delle tue carte. Poi tocca le carte che prende dal tavolo, se ce ne sono.
choose-what-to-take = Hai più di una presa possibile. Tocca le carte che vuoi.
choose-the-rest = Tocca le altre carte che prende, se ce ne sono, e poi “{ take }”.
cheer-scopa = Scopa!
look-at-card = Guarda { $card } che hai in mano: vale { $value }. Che cosa può fare con le carte in tavola?
advise-take = Tocca { $card } che hai in mano, poi { $take } in tavola, poi “{ take }”.
advise-lay-down = Tocca { $card } che hai in mano, poi “{ lay-down }”.
brief-take = Gioca { $card } e prendi { $take }.
brief-lay-down = Cala { $card }.
