coach-why = Perché:
worse-in-the-long-run = Non ha un difetto preciso, ma ti lascia meno possibilità nei turni successivi.
doubt-lead = Aspetta!
doubt-ask = Vuoi davvero farlo?
doubt-dropped = Non hai giocato niente. Tocca ancora a te.
think-again = Ci ripenso
play-anyway = Gioca lo stesso
