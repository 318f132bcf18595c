## Stepping through a round

replay-place =
    { $number ->
        [0] Carte date
       *[other] Mossa { $number } di { $count }
    }
replay-dealt =
    { YOU($who) ->
        [yes] Cominci tu.
       *[no] Comincia { $who }.
    }
replay-slider = Scorri la smazzata
replay-back = Una mossa indietro
replay-on = Una mossa avanti
replay-show-hands = Scopri le carte
replay-hide-hands = Copri le carte
replay-hand-of = Le carte di { $who }
side-points = { $who } { $points }
replay-points = I punti di questa smazzata: { $points }.
replay-earlier-round = Smazzata prima
replay-later-round = Smazzata dopo
replay-empty = Non c’è niente da rivedere: manca la posizione.
