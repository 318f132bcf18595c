match-totals =
    { $over ->
        [yes] Score after round { $round }
       *[no] Score before round { $round }
    }
