deck-by-picture = Each part of Italy has its own cards. Tap the ones that look like theirs, or choose a region below.
deck-by-region = Or choose where they are from
deck-chosen = You have the { $deck } cards, in every lesson and match.
deck-chosen-french = You play Scopa with French suits: the jack is 8, the queen 9 and the king 10, and diamonds count as coins.
deck-nearest = Their own cards are called { $own }. The { $deck } cards are the nearest that we draw, so you now have those.
deck-drill-start = 2-minute drill
deck-to-tonight = Playing tonight
deck-drill-title = { $deck } cards
deck-drill-of = Question { $number } of { $count }
deck-drill-again = Once more
deck-drill-done = Finish
deck-region =
    { $region ->
        [abruzzo] Abruzzo
        [aosta] Aosta Valley
        [basilicata] Basilicata
        [bergamo] Bergamo
        [brescia] Brescia
        [calabria] Calabria
        [campania] Campania (Naples)
        [emilia] Emilia
        [friuli] Friuli
        [lazio] Lazio (Rome)
        [liguria] Liguria (Genoa)
        [marche] Marche
        [milan] Lombardy (Milan)
        [molise] Molise
        [piedmont] Piedmont (Turin)
        [puglia] Puglia
        [romagna] Romagna
        [sardinia] Sardinia
        [sicily] Sicily
        [trentino] Trentino
        [trieste] Trieste
        [tuscany] Tuscany (Florence)
        [umbria] Umbria
       *[veneto] Veneto (Venice)
    }
