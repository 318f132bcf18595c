joker-cannot-stand =
    Il jolly non può sostituire { $card }{ $there ->
        [yes] , perché quella carta c’è già
       *[no] { " " }accanto a queste carte
    }. Qui può sostituire solo { $places }.
joker-other-end = All’altro capo il jolly sostituirebbe { $card }, e la scala varrebbe { $points }.
joker-moved-opens =
    Ma se { $count ->
        [one] il jolly sostituisce
       *[other] i jolly sostituiscono
    } { $cards }, le stesse carte fanno { $points } e aprono.
joker-left-out = Il jolly che sostituisce { $card } resta in mano.
suits-assumed = Dove mancano i semi, intendo che un tris è di semi diversi e una scala di un seme solo.
