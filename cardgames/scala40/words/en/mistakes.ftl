## Skills

skill-dealing = Dealing
skill-sets = Sets
skill-runs = Runs
skill-values = What melds are worth
skill-opening = Opening with 40
skill-jokers = Jokers
skill-discards = The discard pile
skill-attaching = Attaching and closing
skill-counting = Counting a hand
skill-match = Keeping the score

## Mistakes. $answer is 0 where the learner’s answer was no number.

# Only a number shows how the learner counted. Anything else is a guess, and is worded as one.
you-did =
    { $answer ->
        [0] Perhaps you
       *[other] You
    }
and-got =
    { $answer ->
        [0] {"."}
       *[other] {" "}and got { $answer }.
    }

mistake-wrong-way-title = Going round the wrong way
mistake-wrong-way = Perhaps you went round the wrong way.
mistake-pair-title = Laying only two cards
mistake-pair = Perhaps you took two cards for a meld.
mistake-suit-twice-title = A suit twice in a set
mistake-suit-twice = Perhaps you let one suit into a set twice.
mistake-same-colour-title = Same colour taken for same suit
mistake-same-colour = Perhaps you went by colour, not by suit.
mistake-seven-then-jack-title = Jumping from the 7 to the jack
mistake-seven-then-jack = Perhaps you went from the 7 to the jack, as in an Italian pack.
mistake-round-the-corner-title = A run that goes K-A-2
mistake-round-the-corner = Perhaps you let the run go on from the ace to the 2.
mistake-pictures-count-up-title = Counting pictures as 11, 12 and 13
mistake-pictures-count-up = { you-did } counted the pictures as 11, 12 and 13{ and-got }
mistake-low-ace-11-title = Counting the low ace as 11
mistake-low-ace-11 = { you-did } counted the low ace as 11{ and-got }
mistake-ace-always-1-title = Counting every ace as 1
mistake-ace-always-1 = { you-did } counted the ace as 1{ and-got }
mistake-joker-25-title = Counting a joker in a meld as 25
mistake-joker-25 = { you-did } counted the joker as 25{ and-got }
mistake-over-40-title = Wanting more than 40 to open
mistake-over-40 = Perhaps you thought that exactly 40 was too little.
mistake-one-meld-title = Counting only one meld toward 40
mistake-one-meld = { you-did } counted only one meld{ and-got }
mistake-biggest-first-title = Always laying the biggest meld first
mistake-biggest-first = { you-did } kept the biggest meld whole{ and-got }
mistake-card-twice-title = Using one card in two melds
mistake-card-twice = { you-did } used one card in two melds{ and-got }
mistake-two-jokers-title = Two jokers in one meld
mistake-two-jokers = Perhaps you let two jokers into one meld.
mistake-swap-any-suit-title = Freeing a joker with the wrong suit
mistake-swap-any-suit = Perhaps you matched the number, but not the suit.
mistake-swap-unopened-title = Swapping a joker before opening
mistake-swap-unopened = Perhaps you thought that a swap could come before opening.
mistake-keep-joker-title = Keeping a freed joker
mistake-keep-joker = Perhaps you thought that a freed joker could be kept.
mistake-take-to-keep-title = Taking the discard to keep it
mistake-take-to-keep = Perhaps you thought that a taken discard could be kept.
mistake-take-unopened-title = Taking the discard before opening
mistake-take-unopened = Perhaps you thought that the discard was free to anyone.
mistake-one-card-takes-title = Taking the discard with one card left
mistake-one-card-takes = Perhaps you forgot the rule for the last card.
mistake-discard-fitting-title = Discarding a card that fits
mistake-discard-fitting = Perhaps you missed that the card fits a meld.
mistake-attach-unopened-title = Attaching before opening
mistake-attach-unopened = Perhaps you thought that attaching could come first.
mistake-forty-again-title = Wanting 40 again after opening
mistake-forty-again = Perhaps you asked for 40 a second time.
mistake-no-last-discard-title = Closing with no discard
mistake-no-last-discard = Perhaps you forgot the last discard.
mistake-ace-costs-1-title = Counting an ace in the hand as 1
mistake-ace-costs-1 = { you-did } counted the ace as 1{ and-got }
mistake-joker-is-free-title = Counting nothing for a joker in the hand
mistake-joker-is-free = { you-did } counted nothing for the joker{ and-got }
mistake-unopened-counts-title = Adding up a hand that never opened
mistake-unopened-counts = { you-did } added up the cards{ and-got }
mistake-high-score-wins-title = Taking the highest score for the best
mistake-high-score-wins = You chose the highest score.
mistake-limit-is-safe-title = Staying in on exactly the limit
mistake-limit-is-safe = Perhaps you thought that you must go past the limit to be out. Reaching it is enough.
mistake-always-return-title = Buying back in when the match is won
mistake-always-return = Perhaps you thought that there is always a way back in.
mistake-return-on-lowest-title = Buying back in on the lowest score
mistake-return-on-lowest = You took the lowest score.
