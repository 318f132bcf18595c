## Pieces of sentences

coach-a-rank =
    { $rank ->
        [1] an { coach-rank }
       *[other] a { coach-rank }
    }
coach-rank =
    { PACK($face) ->
        [borrowed] { $rank ->
            [1] asso
            [8] fante
            [9] cavallo
            [10] re
           *[other] { $rank }
        }
       *[other] { $rank ->
            [1] ace
            [8] jack
            [9] { PACK($face) ->
                [french] queen
               *[other] horse
            }
            [10] king
           *[other] { $rank }
        }
    }
coach-ranks =
    { PACK($face) ->
        [borrowed] { $rank ->
            [1] assi
            [8] fanti
            [9] cavalli
            [10] re
           *[other] { $rank }s
        }
       *[other] { coach-rank }s
    }
coach-the-ranks = the { coach-ranks }
coach-coin =
    { PACK($face) ->
        [french] diamond
       *[other] coin
    }
coach-coins = { coach-coin }s
coach-left-one = just { coach-a-rank }
coach-left-sum = { $sum } = { $total }
coach-left-total = cards adding up to { $total }
coach-still-out =
    { $out ->
        [1] one is
        [2] two are
        [3] three are
       *[4] all four are
    }
coach-any =
    { $race ->
        [coins] { coach-coins }
       *[cards] cards
    }
coach-laying =
    Laying { $what }{ $instead ->
        [yes] {" "}instead
       *[no] {""}
    }
coach-taking =
    Taking { $what }{ $instead ->
        [yes] {" "}instead
       *[no] {""}
    }
coach-also = It also
coach-how-many =
    { $race ->
        [coins] { $count ->
            [0] no { coach-any }
            [1] one { coach-coin }
           *[other] { $count } { coach-coins }
        }
       *[cards] { $count ->
            [0] no { coach-any }
            [1] one card
           *[other] { $count } cards
        }
    }
coach-part =
    { $part ->
        [cards] the point for cards
        [coins] the point for coins
        [settebello] the settebello
        [primiera] the primiera
        [re-bello] the king of { coach-coins }
        [napola] the napola
       *[scope] a point for sweeps
    }

## What to notice

coach-see-total =
    The table adds up to { $total }. { $topic ->
        [sweep] Now look at your hand.
       *[safety] What would it add up to after each play?
    }
coach-see-empty-table = The table is empty, so the card you lay will be all alone. Which card could take it?
coach-see-card =
    Keep an eye on { $card }, { $held ->
        [yes] in your hand.
       *[no] on the table.
    }
coach-see-race = Your pile has { coach-how-many } so far, with { $left } still to be won. Which play adds the most?
coach-see-next = { $who } plays next. Picture the table after each of your plays: what could be taken from it?
coach-see-hand = You hold { $count } cards. What could the ones you keep take on your next turn?
coach-see-rivals = Look at what you could take. Could anyone else take it before your next turn?
coach-see-no-stock = There are no more cards to deal, so the round is nearly over.
coach-see-last-hand = There are no more cards to deal, so { $who } must hold what you have not seen: { $cards }.
coach-see-takers =
    { $count ->
        [0] Nothing in your hand can take a card.
        [1] One card in your hand can take something.
       *[other] { $count } cards in your hand can take something.
    }

## The principle

coach-think-sweep =
    { $point ->
        [yes] Taking the whole table is a sweep, worth a point. Look for one first.
       *[no] Taking the whole table is a sweep, and the most sweeps wins a point. Look for one first.
    }
coach-think-safety =
    { $fifteen ->
        [yes] A table of 5 to 14 can be swept by one card. Leave another total,
       *[no] A table of 10 or less can be swept by one card. Leave more than 10,
    } or one that needs a card the others are unlikely to hold.{ $ace ->
        [yes] {" "}An ace sweeps any table that has no ace.
       *[no] {""}
    }
coach-think-prize = { $card } is a point all by itself. Get it into your pile when you can.
coach-think-primiera =
    { $primiera ->
        [sevens] The most sevens wins the primiera, so every seven counts.{ $sixes ->
            [yes] {" "}Sixes break a tie.
           *[no] {""}
        }
       *[points] The primiera counts your best card in each suit. Sevens are best, then sixes, then aces.
    }
coach-think-coins = The most { coach-coins } wins a point, and 6 make sure of it. Take { coach-coins } when you can.
coach-think-cards = The most cards wins a point, and 21 cards make sure of it. Every extra card helps.
coach-think-napola =
    The ace, 2 and 3 of { coach-coins } score 3 points together{ $grows ->
        [yes] , and each next { coach-coin } adds one
       *[no] {""}
    }. Collect them, or take one to stop the others.
coach-think-guard =
    { $primiera ->
        [none] The { coach-coins } win points, above all the 7.
       *[other] Sevens and { coach-coins } win points.
    } Do not leave them where they are easy to take.
coach-think-offer = Leave a table that few cards can take from. It helps to remember which cards are gone.
coach-think-plan = Think one turn ahead: the card you play now can prepare a capture for a card you keep.
coach-think-wait = A capture that nobody else can make will usually keep. Play your awkward card while it is safe.
coach-think-ace = An ace takes the whole table, so it can pay to keep it for a richer one.
coach-think-last = Whoever captures last also gets the cards left on the table. It can pay to save a capture.
coach-think-endgame = When you know every card, try each play in your head, right to the end, and count the points.
coach-think-match = Near the end of a match, count the totals too. Winning the match matters more than winning the round.
coach-think-only = With just one play, there is nothing to decide. Use the time to remember which cards are gone.
coach-think-plain = Ask two things of each play: what does it win, and what does it leave for the next player?

## For a play

coach-sweeps =
    { $point ->
        [yes] It clears the table: a sweep, and a point!
       *[no] It clears the table: one more sweep for you!
    }
coach-wins-prize = It wins { $card }, a point by itself.
coach-wins-more =
    { $race ->
        [coins] It wins { coach-how-many }, and whoever has most { coach-coins } scores a point.
       *[cards] It adds { coach-how-many } to your pile, and the biggest pile scores a point.
    }
coach-settles = That makes { coach-how-many } in your pile, so the point for { $race } is yours.
coach-wins-seven = It wins { $card }, and sevens count most in the primiera.
coach-wins-six = It wins { $card }, and sixes decide the primiera if the sevens are level.
coach-wins-best-of-suit = It wins { $card }, your best of that suit for the primiera.
coach-wins-napola = It wins { $card }, which counts towards the napola.
coach-plans = Next turn your { BARE($card) } may get to take { $take }.
coach-can-wait = Taking { $take } can wait, because nobody else has a card for it now.
coach-may-wait = Taking { $take } can wait, because { $who } probably has no card for it.
coach-keeps-ace = It keeps { $card }, which can take a whole table later.
coach-saves-capture = Save { $card }: whoever takes last also gets the cards left on the table.
coach-too-high = It leaves { $leaves } on the table, too much for a sweep.
coach-too-low = It leaves { $leaves } on the table, too little to make 15 with one card.
coach-none-out = It leaves { $leaves }, and you have seen every { coach-rank }, so there is no sweep to fear.
coach-few-out =
    It leaves { $leaves }, and { $fifteen ->
        [yes] making 15
       *[no] a sweep
    } needs { coach-a-rank }: only { coach-still-out } still hidden.
coach-passed-over = It leaves { $leaves }, but { $who } probably has no { coach-rank }, or it would have been used to capture earlier.
coach-risks-sweep =
    It leaves { $leaves }, which { coach-a-rank } could sweep, but { $worth ->
        [unavoidable] no play is safe from a sweep.
        [prize] the point that it wins is sure.
        [primiera] its help in the primiera is worth the risk.
        [coins] the point for { coach-coins } is worth the risk.
        [cards] the cards that it wins are worth the risk.
       *[other] the safe plays give away more.
    }
coach-keeps =
    It keeps { $card } off the table, { $what ->
        [prize] and that card is a whole point.
        [seven] and sevens are precious.
       *[coin] and { coach-coins } count.
    }
coach-shields = Then the next player cannot take { $card }.
coach-no-sums = Then the next player can take one card at most.
coach-no-takers = Then the next player cannot take anything.
coach-few-takers = Then the next player needs { $ranks } to take anything.
coach-plays-out =
    Play it through to the end: this way you can { $scores ->
        [yes] win { coach-part }.
       *[no] keep { coach-part } from your opponent.
    }
coach-for-match =
    { $wins ->
        [yes] Play it right from here, and you win the match.
       *[no] Play it right from here, and you stay in the match.
    }
coach-only-play = It is your only play.
coach-takes = It puts { $count } cards in your pile.
coach-lays =
    { $forced ->
        [yes] You cannot take anything, so one card has to go on the table.
       *[no] It keeps your capture for later. You may always lay a card that cannot take.
    }{ $spare ->
        [yes] {" "}{ $sevens ->
            [yes] Keep sevens and { coach-coins }, and let this one go.
           *[no] Keep { coach-coins }, and let this one go.
        }
       *[no] {""}
    }

## Against a play

coach-misses-sweep = It misses a sweep: { $card } could take the whole table.
coach-misses-prize = It misses the chance to win { $card }, a point by itself.
coach-wins-fewer =
    It wins { coach-how-many }, when you could have won { $more ->
        [1] one
       *[other] { $more }
    }.
coach-misses-seven = It misses { $card }, and sevens count most in the primiera.
coach-misses-six = It misses { $card }, and sixes decide the primiera if the sevens are level.
coach-misses-best-of-suit = It misses { $card }, which would be your best of that suit for the primiera.
coach-misses-napola = It misses { $card }, which counts towards the napola.
coach-misses-plan = Another card would have set up { $take } for your { BARE($card) } to take.
coach-hurries =
    { $play } could have waited: { $sure ->
        [yes] nobody else had a card for it.
       *[no] { $who } probably has no card for it.
    }
coach-spends-ace = { $play } uses up an ace, which could take a whole table later.
coach-takes-early = { $play } comes too soon: whoever takes last also gets the cards left over.
coach-leaves-sweep =
    { $play } leaves { $leaves }, so { coach-a-rank } could { $fifteen ->
        [yes] make 15
       *[no] sweep it
    }, and { coach-still-out } still hidden.
coach-gives-away =
    { $play } offers { $what ->
        [prize] a whole point
        [seven] a precious seven
       *[coin] a { coach-coin }
    } to anyone with { $ranks }.
coach-exposes = { $play } lets { $ranks } take { $card }.
coach-offers-sums = { $play } lets { $ranks } take several cards at once.
coach-offers-more = { $play } leaves a capture for anyone with { $ranks }.
coach-answered = { $play } lets { $who } answer with { $card }, and that can cost you { coach-part }.
coach-against-match =
    { $play } { $loses ->
        [yes] can lose you the match.
       *[no] lets slip a sure way to win the match.
    }
coach-ends-worse = { $play } can cost you { coach-part } in the end.

## The principles of Scopone

coach-see-dealer =
    { $ours ->
        [yes] Your side dealt, so it plays the last card.
       *[no] The other side dealt, so it plays the last card.
    } Would you rather take one card, or a sum?
coach-see-doubles = Look at your hand. Do you hold any number more than once?
coach-see-partner = Think back. Which card did { $who }, your partner, just lay? Why that one?
coach-think-pariglio = When your side deals, take like with like, to make the last capture yours. This is the pariglio.
coach-think-spariglio = When the others deal, take sums: cards lose their pairs, and the dealer may not take last. This is the spariglio.
coach-think-quarantotto = Remember which cards have lost their pair, and pair them up again if your side dealt. This is the quarantotto.
coach-think-doppia = Lay a number that you hold twice: it is harder to match, and your partner learns what you hold. This is the doppia.
coach-think-compagno = If your partner’s card is taken, lay that number again: your partner probably has the last one.
coach-think-mulinello = After a sweep, the next player must lay a card. Take it, and the other opponent must lay one too. This is the mulinello.
coach-think-sette = Sevens decide the primiera, so do not lay your only one.
coach-think-franca = A table card that only you can match gets in the way of a sweep. It is called a carta franca.
coach-pariglio = Your side dealt, so take like with like and keep the pairs whole: a pariglio.
coach-spariglio = This sum breaks up { $odd }, so the dealer may not get to take last: a spariglio.
coach-quarantotto = This sum pairs up { $odd } again, which helps your side to take last.
coach-doppia = You hold another { coach-rank }, so it is harder for anyone to match this one.
coach-compagno = Your partner laid { coach-a-rank } and probably has another, so lay yours for them to take.
coach-mulinello = Another sweep, and the next player must lay on an empty table again: a mulinello!
coach-sette = It keeps { $card }, your only seven, safe in your hand.
coach-franca = Then only you can match the { coach-rank } on the table, and nobody can sweep: a carta franca.
coach-unpairs = { $play } breaks up { $odd }, and the dealer’s side wants its pairs whole.
coach-misses-spariglio = Taking { $take } would have broken up the pairs that the dealer wants.
coach-misses-doppia = One of your { $double } would have been harder to match than your only { coach-rank }.
coach-misses-compagno = Your partner laid { coach-a-rank } and probably has another, so yours was the card to lay.

## The referee’s advice

coach-advice-take = Play { $card } and take { $take }.
coach-advice-lay = Lay { $card } on the table.
coach-advice-equal = About as good: { $move }
coach-advice-exact =
    Every card is known. With the best play on both sides, you end the round { $result ->
        [ahead] { coach-points } ahead.
        [behind] { coach-points } behind.
       *[level] level.
    }
coach-points =
    { $points ->
        [one] one point
       *[other] { $points } points
    }

## Bad input

coach-round-over = The round is over, so there is no move to choose.
coach-not-your-turn = It is another player’s turn, so there is no move to choose.
coach-one-move = A turn of Scopa is one move, not { $count }.
coach-empty-hand = Name at least one card in your hand, as in --hand "7c 2b".
coach-two-players = Advice is for a game of two players, and these rules are for four.
