## Tasks that speak of tapping cards, as they are put to a class that votes for a letter

ballot-ask-find-meld = Quali carte formano un gioco?
ballot-ask-fits = Quali sono tutte le tue carte che vanno bene per un gioco in tavola?
ballot-ask-completes = Quale carta forma un gioco con le tue?
ballot-ask-who-is-winning = Questi sono i punti finora. Chi sta vincendo?
ballot-ask-best-discard = Quale scarto ti lascia più carte buone da pescare per fare un gioco?
ballot-ask-safe-discard = Volpe cala subito ogni gioco. Quale scarto è meno probabile che le serva?
