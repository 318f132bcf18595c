title = Scopa
pitch = Prendi le carte dal tavolo trovando numeri uguali e facendo le somme.

preset-standard = Regole classiche
preset-alley = Regole del vicolo
preset-scopone = Regole dello scopone
preset-scopone-10 = Regole dello scopone a dieci carte
preset-quindici = Regole della scopa a quindici
preset-asso-piglia-tutto = Regole dell’asso piglia tutto
about-standard = Il modo più diffuso di giocare. Fai un punto ogni volta che svuoti il tavolo, e si vince a 11.
about-house = Una versione di casa, più lunga. Sul tavolo vuoto arrivano quattro carte nuove, e si vince a 21.

caption = Scopa ({ $rules }). Carte nel mazzo: { $stock }.
table = Tavolo
hand-of =
    { YOU($who) ->
        [yes] Le tue carte
       *[no] Le carte di { $who }
    }
pile-of =
    { YOU($who) ->
        [yes] Le tue prese
       *[no] { $who }: le prese
    }

## Bad input

how-to-write = Scrivi un numero da 1 a 10 e poi d (denari), c (coppe), s (spade) o b (bastoni), per esempio 7d.
ace-against-fifteen = “ace_takes_all” non può stare con “capture=fifteen”, dove si prende solo facendo 15.
refill-needs-short-stock = Con “refill” le carte possono non bastare per tutti, quindi serve anche “short_stock=yes”.
deck-too-small = Il mazzo non basta per dare { $each } carte a testa a { $players } giocatori. Cambia “seating”, “hand_size” o “table_size”.
uneven-deal = Dando { $each } carte alla volta, il mazzo non si divide in parti uguali tra { $players } giocatori. Aggiungi “short_stock=yes” o cambia “seating”.
table-of =
    in { $players }{ $partners ->
        [yes] {" "}a squadre
       *[no] {" "}ognuno per sé
    }
no-such-table =
    Con queste regole non si gioca in { $players }{ $partners ->
        [yes] {" "}a squadre
        [no] {" "}ognuno per sé
       *[any] {""}
    }. Si può giocare { $tables }.
needs-a-hand = In una posizione ci vuole “hand” oppure “hands”, come in “hand: 7c 2b; table: 7d 4s”.
hands-against-players = Il numero delle mani ({ $hands }) è diverso da quello dei giocatori ({ $players }).
piles-against-sides = A questo tavolo servono { $sides } mazzetti, uno per ogni giocatore o squadra, non { $piles }.
points-against-sides = Servono { $sides } punteggi, uno per ogni giocatore o squadra, non { $given }.
sweeps-against-sides = Per le scope servono { $sides } numeri, uno per ogni giocatore o squadra, non { $sweeps }.
hand-too-big = Con queste regole si tengono in mano al massimo { $limit } carte, non { $count }.
empty-hand-to-play = Il giocatore di turno non ha carte, ma la smazzata non è finita.
sweeps-not-in-piles = “sweeps” elenca, mazzetto per mazzetto, le carte che hanno fatto scopa. Queste non sono in quei mazzetti.
pile-count = Indica da 1 a { $limit } mazzetti, non { $count }.
