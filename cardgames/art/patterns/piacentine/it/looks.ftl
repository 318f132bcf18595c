rule-values = Conta i denari, le coppe, le spade o i bastoni sulla carta. L’asso vale 1. Le figure sono a due teste: il fante col cappello vale 8, il cavaliere con mezzo cavallo 9 e il re con la corona 10.
first-pictures = Le carte vere non hanno numeri: si contano i denari, le coppe, le spade o i bastoni. L’1 si chiama asso. Fante, cavallo e re sono le figure, tutte a due teste: il fante ha il cappello, il re la corona.
look-at-picture = Guarda la metà di sopra. C’è un cappello, una testa di cavallo o una corona?
look-at-pictures = Guarda la metà di sopra di ogni figura. C’è un cappello, una testa di cavallo o una corona?
read-ornament =
    { $ornament ->
        [arms] Lo stemma al centro
        [garland] La ghirlanda
        [plant] La pianta
       *[ribbon] Il nastro
    } è solo un ornamento. È { $card }, e vale { $value }.
read-ace =
    { $suit ->
        [coins] L’aquila con la corona
        [cups] L’anfora col coperchio
        [swords] La spada curva retta da un angioletto
       *[batons] Il grosso bastone stretto in una mano
    } è { $card }, e vale 1.
read-picture =
    { $value ->
        [8] Ha il cappello, ma né cavallo né corona:
        [9] Mezzo cavallo è pur sempre un cavallo:
       *[10] Ha la corona e la barba bianca:
    } è { $card }, e vale { $value }.
look-for-suit =
    { $suit ->
        [coins] I denari sono tondi e gialli, con un fiore o un volto al centro.
        [cups] Le coppe sono calici con lo stelo.
        [swords] Le spade hanno l’elsa e la lama azzurra.
       *[batons] I bastoni sono mazze di legno nodose.
    } Guarda anche che cosa tengono in mano le figure.
look-at-napola = Trova l’asso di denari, l’aquila con la corona. Quali denari sono nello stesso mazzetto?
mistake-eagle-is-two-title = Scambiare un asso per una figura
mistake-eagle-is-two = Hai scambiato un asso per una figura, ma le figure hanno due teste.
