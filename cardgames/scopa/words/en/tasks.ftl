needs-cards = This question needs at least one card.

## Reading the cards

rule-suits-title = The four suits
rule-suits = The deck has 40 cards: ten each of coins (denari), cups (coppe), swords (spade) and batons (bastoni).
rule-values-title = What a card is worth
rule-values = Count the coins, cups, swords or batons on a card. An ace is 1. Of the pictures, the jack in a hat is 8, the horse 9 and the crowned king 10.
rule-french-pack-title = With a 52-card pack
rule-french-pack = Take out the 8s, 9s, 10s and jokers. Then the jack is worth 8, the queen 9 and the king 10. Diamonds stand for coins.

suit-name = { $suit }
row-your-card = Your card
ask-value = What is this card worth?
look-at-signs = Find the suit first. Then count just those, and nothing else in the drawing.
look-at-picture = Look at the figure. Is there a hat, a horse or a crown?
look-at-corner = Read the corner. Three kinds of card were taken out, so the pictures move down.
read-signs = Count them: this is { $card }, worth { $value }.
read-ornament =
    { $ornament ->
        [shield] The shield in the middle is
        [flowers] The red flowers are
        [scenes] The farmer and the dog are
       *[mask] The face in front is
    } only decoration. This is { $card }, worth { $value }.
read-ace =
    { $suit ->
        [coins] The eagle with two empty rings
        [cups] The one big cup with a lid
        [swords] The one sword in its red sheath
       *[batons] The one big leafy branch
    } is { $card }, worth 1.
read-picture =
    { $value ->
        [8] A hat, but no horse and no crown:
        [9] A rider on a horse:
       *[10] A crown and a long cloak:
    } this is { $card }, worth { $value }.
read-stand-in =
    { $value ->
        [8] With no 8s in the pack, { $card } comes straight after the 7. It is worth 8.
        [9] { $card } stands in for the horse, so it is worth 9.
        [10] { $card } is worth 10, just like the Italian king.
       *[other] { $card } is worth { $value }, just as it shows.
    }
ask-suit = Tap every card of { suit-name }, then Check.
look-for-suit =
    { $suit ->
        [coins] Coins are round and yellow, like suns or stars.
        [cups] Cups are pots with two handles.
        [swords] Swords have a hilt and a long blade.
       *[batons] Batons are green and red wooden clubs.
    } Look at what the figures hold, too.
other-suit = That one is { $card }, so it is not one of the { suit-name }.
found-suit = The { suit-name } here: { $cards }.
you-missed = You missed { $cards }.
ask-worth = Tap every card that is worth { $value }, then Check.
look-at-pictures = Look at each figure. Is there a hat, a horse or a crown?
look-at-each-sign = Count card by card, and leave out the decorations.
found-value = Worth { $value }: { $cards }.

## Dealing

choice-0 = None
choice-1 = One
choice-2 = Two
choice-3 = Three
choice-4 = Four
ask-partner =
    Four are playing in pairs. Tap { YOU($who) ->
        [yes] your
       *[no] { $who }’s
    } partner.
look-for-partner = Turns go round the table, and the two pairs take them by turns.
partner-is = { $who } and { $other } sit opposite each other, so they are partners and share one pile.
ask-redeal = You have just dealt, and these cards are face up. What do you do?
look-for-kings = Count the crowns.
look-at-kings-rule = Some tables count the kings. Do your rules care how many there are?
choice-play-on = Play on
choice-deal-again = Deal again
ask-new-hands = Every hand is empty, so new cards are dealt. How many go on the table?
look-at-new-hands = This is not a new round. The cards on the table are still in play.
ask-last-deal = The last { $left } cards of the stock are dealt. How many do you get?
ask-short-deal = Only { $left } cards are left to deal. How many do you get?
look-at-last-deal = Start beside the dealer and share them out in your head, one at a time.
you-get = You get { $count }.
ask-time-to-deal = Look at everyone’s hand. Is it time to deal new cards?
look-at-hands = Go round the table. Does anyone still hold a card?
not-yet =
    Not yet: { $who } still { YOU($who) ->
        [yes] hold
       *[no] holds
    } a card. New cards come only when every hand is empty.

## Playing a card

goal-plays = Your turn. Make any move that the rules allow.
goal-plays-card = Your turn. Play { $card }, and take what the rules allow.
goal-captures = Your turn. Play a card that takes something.
goal-takes = Your turn. Take { $cards }.
goal-lays-down = Your turn. Lay a card down without taking anything.
goal-every-move = Your turn. Try every move that is allowed, one by one.
goal-round = You and Owl are partners. Play out the round, a card each turn.
look-for-takes = Try your cards one at a time. Check each against single table cards, then against sums.
look-with-card = Work out what { $card } needs. Look for it in one table card first, then in several together.
look-at-prize = Look at { $cards }. Which card of yours could do it, perhaps with other table cards?
look-at-each-card = Go through your hand card by card. What can each one take, if anything?
no-passing = Nobody may pass. There is always a move: a card that cannot take is laid down on the table.
but-other-card = But this time the card to play is { $card }.
but-takes-nothing = But { $card } takes nothing. Try another card.
but-takes = But { $card } takes something. Find a card that cannot.
but-leaves = But it leaves { $cards } on the table. Try another way.
ask-what-it-takes = Tap what your card takes, if anything, then Check.
it-can-take = There is something to take.

## Catching Fox

row-fox-plays = Fox plays
row-fox-takes = Fox takes
row-left-on-table = Left on the table
ask-is-it-fair =
    Fox’s turn. Fox { $takes ->
        [yes] makes this capture
       *[no] takes nothing
    }. Is that allowed?
ask-which-rule =
    Fox { $takes ->
        [yes] makes this capture
       *[no] takes nothing
    }. Is it allowed? If not, which rule says so?
look-at-fox = Pretend that the card is yours, and put back anything Fox took. What could it take?
choice-fair = Allowed
choice-unfair = Not allowed
choice-one-card = One card a turn
choice-equal = Right value
choice-sum = Exact sum
choice-single-first = Equal card first
choice-choice = Which capture
choice-ace = The ace
choice-must-take = Must take
fox-was-fair = Fox played fair.
fox-cheated = Fox cheated!
fox-hand-cards-added = { $cards } both came from Fox’s hand. A turn is just one card.
fox-must-take = { $card } can take { $take }, so Fox may not just lay it down.
fox-not-equal = { $card } is worth { $value }, but { $take } is worth { $total }.
fox-wrong-sum = { $sum } makes { $total }, but { $card } is worth { $value }.
fox-not-fifteen = With { $card } that is { $sum } = { $total }, not 15.
fox-only-one-equal = { $take } are each worth { $value }, and { $card } may take only one of them.
fox-single-first = { $equal } is on the table, so { $card } must take it, not { $sum }.
fox-fewest-cards = { $sum } adds up, but Fox must take as few cards as possible, such as { $fewer }.
fox-ace-must-take-all = { ace-why }, so { $card } takes the whole table, not a part of it.
fox-ace-takes-ace = { $ace } is on the table, so { $card } takes just one ace.

## Sweeps and leftovers

goal-sweeps = Your turn. Make a scopa: take every card on the table.
goal-sweeps-or-cannot = Your turn. Make a scopa, or tap “I can’t” if there is none.
look-at-total = Add up the whole table. Does one of your cards fit that total?
can-sweep = You can! The table adds up to { $total }, and { $card } takes it all.
cannot-sweep = The table adds up to { $total }, and none of your cards makes a scopa of that.
row-you-took = You took
ask-mark = Now mark your scopa. Tap what stays face up in your pile, then Check.
look-at-mark = At the end you will count the face-up cards to see how many sweeps you made.
marked = { $card } lies face up and the rest go face down. Any one of them would do.
mark-just-one = Turn up exactly one card for each scopa, not { $count }. That is how you count them at the end.
ask-scopa-middle = You play { $card } and take the whole table. Is it a scopa?
ask-scopa-hand = Your last card takes the whole table. The stock has more cards. Is it a scopa?
ask-scopa-round = You play the round’s very last card and take the whole table. Is it a scopa?
ask-scopa-empty = You lay { $card } on the empty table. Is it a scopa?
look-at-stock = Look at the stock and the hands. Will any more cards be played in this round?
no-stock-to-refill = The stock has run out, so no new cards came after the last sweep.
look-at-cleared-table = Does your card leave anything on the table? And do your rules care which card it is?
look-at-taken = Does your card take anything?
more-to-come = The round goes on.
ask-after-scopa = You are the dealer, and Fox has made a scopa. Tap where new cards go, if any do.
look-after-scopa = Everyone who is still to play has a card. What do your rules say about the empty table?
choice-nowhere = No new cards
stays-empty = No cards are dealt after a scopa. The table stays empty, and the next player has to lay a card there.
ask-leftovers = { $took } made the last capture. { $played } played the last card. Tap who gets these.
look-at-leftovers = The round is over. Do your rules reward the last capture or the last card?

## Scoring

row-took = { $who } took
choice-you =
    { $teams ->
        [yes] Your side
       *[no] You
    }
choice-fox =
    { $teams ->
        [yes] Fox’s side
       *[no] Fox
    }
choice-both = A point each
choice-nobody = Nobody
ask-point-cards = The round is over. Who scores for the most cards?
ask-point-coins = The round is over. Who scores for the most coins?
ask-point-settebello = The round is over. Who scores for the settebello?
ask-point-primiera = The round is over. Who scores for the primiera?
ask-point-re-bello = The round is over. Who scores for the re bello?
ask-point-napola = The round is over. Who scores for the napola?
look-at-cards = Count one pile. There are 40 cards in all, so half is 20.
look-at-coins = Count only the cards of coins. There are 10 in all, so half is 5.
look-at-settebello = Look through the coins in each pile for one special card.
look-at-re-bello = Look through the coins in each pile for a crown.
look-at-napola = Find the ace of coins, the eagle. Which coins are in the same pile?
look-at-primiera = In each pile, find the best card of every suit. Are all four suits there?
look-at-sevens = Find the four sevens.
point-name =
    { $point ->
        [cards] cards
        [coins] coins
        [settebello] the settebello
        [primiera] the primiera
        [re-bello] the re bello
        [napola] the napola
       *[scope] sweeps
    }
ask-fox-claims = Fox says: “I get a point for { point-name }!” Is Fox right?
choice-right = Fox is right
choice-wrong = Fox is wrong
fox-is-right = Fox counted fairly.
fox-is-wrong = Fox miscounted!
line-cards = Cards
line-coins = Coins
line-settebello = Settebello
line-primiera = Primiera
line-tie-break =
    { $rank ->
        [6] Sixes
       *[1] Aces
    }, for a level primiera
line-scope = Sweeps made
line-re-bello = Re bello
line-napola = Napola
line-total = Points
ask-add-up =
    Here is what was counted. How many points { $teams ->
        [yes] does your side
       *[no] do you
    } score in all?
look-line-by-line = Go down the sheet line by line, and ask what each line gives you.
points-for = { $points } for { point-name }
your-points =
    { $points ->
        [0] No line gives you a point, so you score 0.
       *[other] You score { $parts }: { $points } in all.
    }
tied-points = Nobody scores for { $points }: that is a tie.
ask-scope-points = The round is over. How many points do you get for your sweeps?
look-at-scope = Do your rules pay for each sweep, or for making the most?
so-you-score = That gives you { $points }.
ask-who-wins = A round has just been scored, and this is the match so far. What now?
look-at-target = How many points do your rules play to? Has anyone got there, and who is ahead?
choice-you-win = You win
choice-fox-wins = Fox wins
choice-draw = It is a draw

## The primiera

ask-best-card = Tap the card that counts most for the primiera.
look-at-order = Forget what the cards take. The primiera has an order of its own.
counts-most = { $card } counts { $points }, and nothing here beats it.
beaten-by = For the primiera { $card } counts only { $points }, but { $best } counts { $more }.
ask-best-in-suits = Tap your best primiera card in each suit, then Check.
look-suit-by-suit = Take one suit at a time. Look for its 7 first, then for the next best.
one-a-suit = Exactly one card of each suit counts, and you chose { $count } of the { suit-name }.
best-cards = Your best are { $cards }: { $sum } = { $total }.
ask-primiera-total = The round is over. What does your primiera add up to?

## Playing well

goal-most =
    Your turn. Win as many { $prize ->
        [coins] cards of coins
       *[other] { $prize }
    } as you can. The card you play counts too.
goal-best = Your turn. Make the capture that helps your score most.
goal-safe = Your turn. Play so that Fox cannot make a scopa next.
look-for-prizes = Look for the settebello first, in your hand too. Then see what else each card could win.
look-at-what-is-left = For each of your moves, add up what would be left on the table.
but-wins-less =
    { $prize ->
        [settebello] But another move wins the settebello, a whole point.
        [sevens] But count the sevens: it wins { $got }, and another move wins { $most }.
        [coins] But count the coins: it wins { $got }, and another move wins { $most }.
       *[cards] But it wins { $got } cards, and another move wins { $most }.
    }
wins-most = No other move does better.
leaves-total =
    It leaves { $cards ->
        [one] just { $total }
       *[other] { $sum } = { $total }
    } on the table.
but-risks = Fox might hold { $card } and sweep that.
no-risk = No card that Fox might hold can sweep that.
row-seen = You have seen these
row-still-out = Which are still to come?
ask-still-out = Tap the cards that you have not seen yet in this round, then Check.
look-for-value = Find each { $value } among the cards you have seen, and note its suit.
still-out = There is one in each suit. Still to come: { $cards }.
already-seen = You have already seen { $card }.
ask-who-can-sweep = Fox plays next. How many cards that you have not seen could sweep this table?
look-for-sweepers = Add up the table. Which value would take it all, and how many of those have you seen?
sweepers =
    The table adds up to { $total }, so it takes a card worth { $value }. { COUNT($out) ->
        [0] You have seen them all, so the table is safe.
       *[other] Still unseen: { $out }.
    }
no-sweepers = The table adds up to { $total }, and no single card can sweep it.
row-fox-might-hold = Which does Fox hold?
ask-last-hand = The stock is empty. Tap the cards that Fox must hold, then Check.
look-for-gaps = The cards you have seen are in order, suit by suit. Look for the gaps.
fox-must-hold = You have seen every card but { $cards }. The stock is empty, so they can only be in Fox’s hand.
row-same-cards = The same cards for both
ask-luck = After { $rounds } rounds like that, who has more points? Make a guess.
look-at-luck = Each gets the good cards equally often. What else could make a difference?
choice-you-by-far = You, clearly
choice-level = About level
choice-fox-by-far = Fox, clearly
luck-result = The computer played those { $rounds } rounds. Choosing with care scored { $yours } points, and playing at random scored { $foxs }.
