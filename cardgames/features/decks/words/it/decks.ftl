deck-by-picture = Ogni parte d’Italia ha le sue carte. Tocca quelle che somigliano alle loro, o scegli la zona qui sotto.
deck-by-region = Oppure scegli la zona
deck-chosen = Usi le carte { $deck }, in tutte le lezioni e le partite.
deck-chosen-french = Giochi a Scopa con i semi francesi: il fante vale 8, la donna 9 e il re 10, e i quadri fanno da denari.
deck-nearest = Lì si usano le { $own }. Tra le nostre carte le più simili sono le { $deck }, e ora usi quelle.
deck-drill-start = Prova di 2 minuti
deck-to-tonight = Stasera si gioca
deck-drill-title = Carte { $deck }
deck-drill-of = Domanda { $number } di { $count }
deck-drill-again = Ancora una volta
deck-drill-done = Fine
deck-region =
    { $region ->
        [abruzzo] Abruzzo
        [aosta] Valle d’Aosta
        [basilicata] Basilicata
        [bergamo] Bergamo
        [brescia] Brescia
        [calabria] Calabria
        [campania] Campania
        [emilia] Emilia
        [friuli] Friuli
        [lazio] Lazio
        [liguria] Liguria
        [marche] Marche
        [milan] Lombardia (Milano)
        [molise] Molise
        [piedmont] Piemonte
        [puglia] Puglia
        [romagna] Romagna
        [sardinia] Sardegna
        [sicily] Sicilia
        [trentino] Trentino
        [trieste] Trieste
        [tuscany] Toscana
        [umbria] Umbria
       *[veneto] Veneto
    }
