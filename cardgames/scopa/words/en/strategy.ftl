skill-sevens-out = Which sevens are out?
skill-odd-values = Which values are odd?
skill-last-hand = The last hand
skill-scopone = Scopone: pairs, sums and sevens
skill-partners = Scopone: playing with a partner
play-scopone = Scopone, in pairs

## Watching

plays-to-come =
    { $count ->
        [one] One play to go.
       *[other] { $count } plays to go.
    }
watched-take =
    { YOU($who) ->
        [yes] You take
       *[no] { $who } takes
    } { $take } with { $card }.
watched-lay =
    { YOU($who) ->
        [yes] You lay
       *[no] { $who } lays
    } down { $card }.
look-at-each-play = Your cards are played for you. Look at each capture before it goes into a pile.
last-look = Take a last look. Then the cards go away.
from-memory = The cards have gone. Now it is all from memory.

## Counting

watch-sevens =
    Watch, and remember the { $sixes ->
        [yes] sevens and sixes
       *[no] sevens
    }.
look-back-at-sevens = Think back over the captures. Then think of the table, and of your own hand.
maxim-sevens-out = Say the suit to yourself each time one shows. There are only four of each value.
only-these-to-come = You have seen them all but { $cards }.
seen-taken = You saw { $card }: { $who } took it.
seen-in-view =
    You saw { $card }: it is { $table ->
        [yes] on the table
       *[no] in your own hand
    }.
never-seen = You have not seen { $card } yet.
watch-sums = Watch, and remember the sums that are taken.
ask-odd-values = Tap each value that has been taken an odd number of times, then Check.
row-values = One card for each value
look-back-at-sums = Forget the captures of an equal card. Which sums were taken?
maxim-odd-values = Each card in a sum, and the card that takes it, turns its value from even to odd, or back.
taken-of-value =
    Cards worth { $value } taken so far: { $count }. So that value is { $odd ->
        [yes] odd
       *[no] even
    }.
one-sum = { $value } took { $take }.
odd-now =
    That leaves { $odd } odd{ $count ->
        [one] , and no other
       *[other] {""}
    }.
learn-these = The round is nearly over. Learn the cards that you have not seen yet.
row-to-come = Still to come
cross-them-off = Cross each one off in your head when it shows.
watch-last = Watch, and cross off each new card.
ask-last-cards =
    Tap the cards that { $two ->
        [yes] Fox
       *[no] the others
    } must still hold, then Check.
row-were-to-come = These were still to come
look-back-at-last = Which of these were played? Which came into your own hand?
maxim-last-hand = Once the stock is empty, any card that you have not seen is in another hand.
ask-quarantotto =
    Values taken an odd number of times: { $odd }. { $count ->
        [one] One card is still hidden. Tap its value,
        [2] Two cards are still hidden. Tap their values,
       *[other] Three cards are still hidden. Tap their values,
    } then Check.
row-in-view = On the table and in your hand
look-for-partners = Take each value in turn. How many of it can you see?
maxim-quarantotto = An odd value has one or three cards left. An even value has none, two or four.
value-in-view =
    The { $value }s are { $odd ->
        [yes] odd
       *[no] even
    } and you see { $count ->
        [0] none
        [one] one of them
       *[other] { $count } of them
    }, so { $hidden ->
        [yes] one is hidden
       *[no] none is missing
    }.

## Scopone

watch-scopone = Watch. Owl is your partner.
none-does-better = No move does better.
richer-does-as-well = That meets the aim. Taking { $take } with { $card } meets it too, and wins more.
another-does-better = Another move does better.
goal-spariglio = The other side dealt. Capture so that the most values have lost an odd number of cards.
goal-pariglio = Your side dealt. Capture so that the fewest values have lost an odd number of cards.
look-at-pairs-and-sums = Which values have lost one or three cards? Now try each capture: is it an equal card, or a sum?
maxim-spariglio = Spariglio: against the dealer, take sums. Odd values spoil the dealer’s last capture.
maxim-pariglio = Pariglio: on the dealer’s side, take equal cards, or a sum that makes odd values even again.
odd-after =
    { $count ->
        [0] That leaves every value even.
        [one] That leaves one value odd: { $odd }.
       *[other] That leaves { $count } values odd: { $odd }.
    }
goal-sette = Your turn. Play so that Fox cannot win a seven next.
look-for-seven = After each move, would the table hold a seven, or cards that add up to 7?
maxim-sette = Do not lay a lone seven, and leave no sum of 7. Sevens win the primiera and the settebello.
no-seven-to-win = No card that Fox might hold wins a seven from that table.
seven-to-win = Fox might hold { $card } and take { $take }.
goal-doppia = You lead. Lay the card that Fox is least likely to sweep.
goal-compagno = Owl always lays from a pair. Lay a card that Fox cannot sweep.
goal-franca = The table is empty again. Lay a card that Fox cannot sweep.
goal-mulinello = Your turn. Leave Fox nothing to take.
look-at-what-is-out = There are four of each value. Count those in your hand, and those already played.
maxim-doppia = Ballare la doppia: lay a value that you hold twice, or three times. Fewer are left to take it.
maxim-compagno = La carta del compagno: when your partner’s card is taken, play that value again.
maxim-franca = La carta franca: alone on the table, a card that only your side can match is safe.
maxim-mulinello = Il mulinello: leave your safe card there and take what they lay. Then they must lay again.
could-take =
    Fox would need a card worth { $values }, and { $count ->
        [one] one of those is
       *[other] { $count } of those are
    } still out.
only-ours =
    { $partner ->
        [yes] Owl laid from a pair, so Owl has the last { $value }.
       *[no] Every other { $value } has gone or is in your hand.
    } Fox can take nothing.
