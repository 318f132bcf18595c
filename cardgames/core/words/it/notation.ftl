## The cards as read

read-cards = { BARE($cards) }
read-stand-in = jolly che sostituisce { $cards }
read-the-cards = { $cards }
read-the-stand-in = un jolly che sostituisce { $cards }
read-groups = { $first } / { $second }
read-field =
    { $field ->
        [table] In tavola
        [play] Carta giocata
        [take] Carte prese
        [hand] In mano
        [pile] Mazzetto { $number }
        [mine] Le tue prese
        [theirs] Le sue prese
       *[other] Carte lette
    }: { $cards }.
read-any-court = Per le figure ho scelto un nome qualsiasi, perché valgono tutte lo stesso.
read-either-way = “{ $typed }” si può leggere anche in un altro modo, ma la risposta non cambia.

## Words that cannot be read

read-unknown-word = Nessuna carta e nessun seme si chiama “{ $typed }”. Volevi dire “{ $near }”?
read-stray = Qui “{ $typed }” non torna. Manca forse una carta lì accanto?
read-no-rank = “{ $typed }” è un seme. Quale carta di quel seme intendi?
read-two-suits = In “{ $typed }” non si capisce di che seme è ogni carta. Scrivi ogni carta con il suo seme.
read-which-cards = Non capisco quali carte sono “{ $typed }”, né quante. Scrivile una per una.
read-count-or-card = “{ $typed }” è una carta? Se sì, scrivila tra due virgole. Se no, scrivi solo le carte, una per una.
read-which-court = Quale figura intendi con “{ $typed }”? Qui può contare, quindi scrivi il suo nome.
read-star = Qui “{ $typed }” è un jolly? Se sì, scrivi “jolly”. Se no, toglilo.
read-too-many-alike = Con “{ $typed }” le carte di quel valore sono più di quante ne esistono.
read-bad-range = “{ $typed }” deve andare da una carta a un’altra dello stesso seme. Se intendi solo quelle due carte, separale con una virgola.
read-not-in-deck = In questo gioco la carta “{ $typed }” non esiste. { $how }

## Words with more than one reading

read-no-suit =
    Manca il seme in “{ $typed }”: qual è? Scrivi ogni carta con il suo seme, per esempio “{ $example }”.{ $number ->
        [yes] { " " }Se un numero serve solo a contare le carte, toglilo.
       *[no] { "" }
    }
read-ambiguous = “{ $typed }” si può leggere in più modi, e la risposta cambia.
read-offer = Se intendi { $cards }, scrivi “{ $text }”.
