skill-best-discard = Which discard?
skill-reading = Reading the next player
skill-shedding = Hold or shed?
skill-when-to-open = When to open

just-as-good = Discarding { $cards } is just as good.
next-best-waits = Any other discard leaves { $count } at most.
next-best-risks = Any other card suits at least { $count } pairs.
next-best-saves =
    { $count ->
        [0] If you break up the pair, no draw can save you.
       *[other] Any other discard has { $count } at most.
    }
another-does-better = Another discard does better.
row-held = Your hand

## Which discard

ask-best-discard = Tap the discard that leaves you the most cards to draw for a meld.
row-gone = Already in the discard pile
look-at-pairs =
    Find your pairs. Which cards does each one wait for{ $gone ->
        [yes] , and how many of those have gone
       *[no] {""}
    }?
maxim-best-discard = Every card has a twin. Two in a row wait for four cards, and so do two of a kind. A gap waits for two.
waits-for = Without { SHORT($card) } you wait for { SHORT($cards) }. With their twins, { $count } are still to come.

## Reading the next player

ask-not-held = Fox has opened, and lays every meld at once. Which pair can Fox not be holding?
row-thrown = Fox has just discarded
a-pair = { SHORT($pair) }
look-with-discard = Put Fox’s discard next to each pair. Would the three make a meld?
maxim-reading = What Fox takes shows what fits next. What Fox throws away shows which pairs Fox does not hold.
would-have-laid = { SHORT($pair) } make a meld with { SHORT($card) }. Fox would have laid it, and kept no such pair.
might-hold = { SHORT($pair) } wait for { SHORT($cards) }, not for { SHORT($card) }. Fox may well hold them.
ask-safe-discard = Fox lays every meld at once. Tap the discard that Fox is least likely to use.
row-fox-laid = Fox took { SHORT($card) } and laid
row-pile = The pile, where Fox then threw { SHORT($card) }
look-at-foxes-turn = What fits Fox’s run? For each other card, which pairs would Fox need, and could Fox have them?
fits-what-fox-laid = { SHORT($card) } fits { SHORT($meld) }, so Fox could use it for certain.
twin-is-safe = Fox has just thrown the other { SHORT($card) } away, so Fox holds no pair that wants it.
pairs-to-fear =
    { $rank ->
        [yes] Fox threw { SHORT($thrown) }, so a set is unlikely.{" "}
       *[no] {""}
    }Of the cards that Fox might hold, { $count } pairs make a meld with { SHORT($card) }.

## Hold or shed

ask-hold-or-shed = You’re on { $total } of { $limit }. Fox closes after your next turn. Which discard best keeps you in?
row-nothing-attaches = Your hand. You have opened, and the table takes no more cards.
look-at-room = You can afford { $room }. You discard now, then draw and discard once more. What would be left?
maxim-pair = Shed high cards when that is enough to stay in. If it is not, hold the pair: only a meld can save you.
sheds-the-pair = That breaks up your high pair.
holds-the-pair = That holds on to { SHORT($pair) }.
draws-that-save =
    You can afford { $room }, and { $count ->
        [0] no draw gets
       *[other] { $count } of the { $of } possible draws get
    } you down to that.
ask-joker-now =
    You will discard { SHORT($card) }. Say { $time ->
        [yes] you are sure to get another turn
       *[no] Fox closes straight after
    }. What about the joker?
row-on-the-table = On the table. You have opened.
choice-hold-joker = Hold it
choice-attach-joker = Attach it now
look-at-time = What would the joker cost if you were caught with it? What could it make next turn?
maxim-joker = Hold a joker while you have time, and attach it before anyone closes.
joker-closes = Hold it, and { $count } cards make a meld with the joker and one of { SHORT($cards) }, so you close. If none comes, you can still attach it.
joker-is-caught = Caught with the joker you pay { $held }. Attach it now, and you pay only { $shed }.

## When to open

ask-open-or-wait = You’re on { $total } of { $limit }, and Fox has one card. How do you best stay in past Fox’s turn?
row-unopened = You have not opened. Nothing here fits Fox’s melds.
choice-open-now = Open now
choice-wait = Wait
choice-cannot-open = I can’t open
look-at-what-stays = Add up your melds. Then add up the other cards, all but the one that you would discard.
maxim-opening = Never opening costs 100, so open. Wait only if the cards left would put you out all the same.
too-few-to-open = Your melds make only { $points }, and you need 40.
opening-saves = Open, and discard your costliest card: { $left } is left. That makes { $after }, under { $limit }. Waiting could cost you 100.
opening-only-helps-fox = Even if you open, { $left } is left. That makes { $after }, so you would be out anyway. And your melds would let Fox close with { SHORT($cards) }.
