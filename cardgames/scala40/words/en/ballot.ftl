## Tasks that speak of tapping cards, as they are put to a class that votes for a letter

ballot-ask-find-meld = Which cards make one meld?
ballot-ask-fits = Which are all the cards of yours that fit a meld on the table?
ballot-ask-completes = Which card makes a meld with yours?
ballot-ask-who-is-winning = These are the scores so far. Who is winning?
ballot-ask-best-discard = Which discard leaves you the most cards to draw for a meld?
ballot-ask-safe-discard = Fox lays every meld at once. Which discard is Fox least likely to use?
