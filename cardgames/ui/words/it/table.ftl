## Seats

seat-you = Tu
seat-fox = Volpe
seat-owl = Gufo
seat-cat = Gatto
seat-bear = Orso
seat-hare = Lepre
seat-mouse = Topo
dealer = Mazziere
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

## Cards and places

card-worth = { $card }, vale { $worth }
card-face-down = Carta coperta { $number }
marked = in evidenza
no-cards = Nessuna carta
table = Tavolo
your-hand = Le tue carte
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
task-solved = Fatto.
show-me = Fammi vedere
french-key = Qui ♦ sta per denari, ♥ per coppe, ♠ per spade e ♣ per bastoni. J vale 8, Q vale 9 e K vale 10.
