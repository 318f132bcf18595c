match-totals =
    { $over ->
        [yes] Punteggio dopo la smazzata { $round }
       *[no] Punteggio prima della smazzata { $round }
    }
