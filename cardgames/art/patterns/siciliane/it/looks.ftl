rule-values = Conta i denari, le coppe, le spade o i bastoni sulla carta. L’asso vale 1. Tra le figure, il fante, che in Sicilia si chiama donna, vale 8. Il cavallo grigio vale 9 e il re con la corona 10.
first-pictures = Le carte vere non hanno numeri: si contano i denari, le coppe, le spade o i bastoni. L’1 si chiama asso. Le figure sono il fante, che qui si chiama donna, il cavallo grigio e il re con la corona.
look-at-picture = Guarda la figura. È una donna, un cavaliere o un re? Aiuta anche il colore della base.
look-at-pictures = Guarda la base di ogni figura: rossa vale 8, gialla 9 e verde 10.
read-ornament =
    { $ornament ->
        [tower] Il castello è solo un ornamento.
        [dog] Il cane è solo un ornamento.
        [house] La casa è solo un ornamento.
        [ship] La barca è solo un ornamento.
        [palm] La palma è solo un ornamento.
        [ship-and-dog] La barca e il cane sono solo ornamenti.
       *[house-and-palm] La casa e la palma sono solo ornamenti.
    } È { $card }, e vale { $value }.
read-ace =
    { $suit ->
        [coins] L’aquila sopra un anello vuoto
        [cups] Il grande vaso col coperchio
        [swords] La spada larga con la fascia rossa
       *[batons] La grossa mazza con le foglie
    } è { $card }, e vale 1.
read-picture =
    { $value ->
        [8] La donna ha la base rossa:
        [9] Il cavallo grigio ha la base gialla:
       *[10] Il re con la corona ha la base verde:
    } è { $card }, e vale { $value }.
look-for-suit =
    { $suit ->
        [coins] I denari sono tondi e gialli, con una stella o un volto al centro.
        [cups] Le coppe sono larghe, col piede verde.
        [swords] Le spade hanno l’elsa e la lama celeste.
       *[batons] I bastoni sono grossi legni, che in Sicilia si chiamano mazze.
    } Guarda anche che cosa tengono in mano le figure.
mistake-eagle-is-two-title = Scambiare l’asso di denari per un re
mistake-eagle-is-two = Hai scambiato l’aquila con la corona per un re.
mistake-jack-is-king-title = Scambiare la donna per una regina
mistake-jack-is-king = Hai scambiato la donna per una regina, ma è la figura più bassa.
