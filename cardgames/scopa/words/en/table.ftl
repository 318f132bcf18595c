your-pile = Your pile
count-cards = How many cards did you take?
count-cards-look = Count them in fives.
count-coins = How many of your cards are coins?
count-coins-look = Count each card of the coins suit once, whatever it is worth.
count-points = Here is what everyone counted. How many points do you score?
count-points-look = Go line by line. Where are you ahead of everyone else?
points-from = { $rule } ({ $points })
your-round =
    { $points ->
        [0] You score nothing this round.
       *[other] You score { $points }: { $won }.
    }
present-move-takes = { BARE($card) } takes { BARE($take) }.
partner = your partner
pile-label =
    { $cards } taken{ $sweeps ->
        [0] {""}
        [one] , one scopa
       *[other] , { $sweeps } scope
    }
table-is-empty = The table is empty
just-taken = Just taken
taken-by = { $who } took
play = Play
take = Take
lay-down = Lay it down
choose-your-card = First tap a card in your hand. Then tap any table cards that it takes.
choose-what-to-take = It can take in more than one way. Tap the cards that you want.
choose-the-rest = Tap any other cards that it takes, and then tap “{ take }”.
cheer-scopa = Scopa!
look-at-card = Look at your { BARE($card) }, which is worth { $value }. What could it do on this table?
advise-take = Tap { $card } in your hand, then { $take } on the table, then “{ take }”.
advise-lay-down = Tap { $card } in your hand, then “{ lay-down }”.
brief-take = Play { $card } and take { $take }.
brief-lay-down = Lay down { $card }.
