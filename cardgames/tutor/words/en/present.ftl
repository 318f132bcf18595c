## Choosing what to present

present-title = Present
present-for-teachers = For teachers
present-keys = Step with the arrow keys, Space or a clicker. A asks the class, H hides the hand, Q shows a QR code, and F fills the screen.
present-set-up = Set up a position
present-no-such-address = There is no page called “{ $typed }”. Choose what to present.

## The controls

present-controls = Presenter’s controls
present-leave = Choose something else
present-change = Change the cards
present-forward = Forward
present-backward = Back
present-skip = Skip to the next step
present-play-out = Play to the end
present-ask = Ask the class
present-hide = Hand face down
present-others = Other hands face up
present-share = Link for everyone
present-full = Full screen
present-full-refused = This browser would not go full screen. Try F11, or its own menu.
present-end = That’s all!
present-hand-of = { $who }’s hand

## Asking the class

present-vote = Hands up! Which is right?
present-which = Hands up! Which is allowed?
present-think = What do you think?
present-hand-is-down = Turn the hand face up to see the choices.
present-answer = The answer
present-more-right = One of the right answers
present-cannot = It can’t be done.
present-can = There is a way
present-not-asked = Allowed, but it misses the task
present-cards = { BARE($cards) }
present-move-takes = { BARE($card) } takes { BARE($take) }.
present-move-draw = Draw from the stock.
present-move-take = Take the discard, { SHORT($card) }.
present-move-back = Take back the last move.

## The link for everyone

present-scan = Scan the square to try these very cards yourself.
present-link = Link
present-only-here = This link works only on this computer. For other devices, see “Let pupils join” on the teachers’ page.

## Setting up a position

present-position = The teacher’s cards
present-hand-label = The hand
present-hand-ask = Which cards are in the hand? Usually there are three at most.
present-hand-13 = Which cards are in the hand? Before opening there are 13, or 14 after drawing.
present-so-far = So far: { $count }.
present-table-label = On the table
present-table-ask = Which cards are on the table?
present-fox-label = Fox’s hand
present-fox-ask = Fox plays next. If you like, choose Fox’s cards too.
present-fox-none = Leave them unknown
present-opened-label = Opened?
present-opened-ask = Has this player already opened?
present-opened-yes = Yes, in an earlier turn
present-opened-no = No, not yet
present-discard-label = The discard
present-discard-ask = If the player has yet to draw, which card is on top of the discard pile?
present-discard-none = Already drawn
present-melds-label = Melds on the table
present-melds-ask = Which melds are on the table? Give one at a time.
present-choose-task = What will you ask the class to do?
present-impossible = These cards need a change.
present-fox-count = With { $yours } in the hand, Fox holds as many cards or one fewer, not { $count }.
present-opened-no-melds = A player who has opened has laid melds, but the table has none.
present-opened-count =
    A player who has opened holds from { $least } to { $most } cards { $drawn ->
        [yes] after
       *[no] before
    } drawing, not { $count }.
present-unopened-count =
    A player who has not opened holds { $drawn ->
        [yes] 14 cards after
       *[no] 13 cards before
    } drawing, not { $count }.
present-too-rich = There are too many ways to play them for me to try every one. Take away a joker or a meld.
present-bad-link = I can’t open the cards in this link. { $cause }
present-link-part = The part “{ $typed }” is damaged, repeated, or not for this game.
present-link-lacks = A part is missing: { $label }.
present-no-task = The task “{ $typed }” does not fit these cards and rules. These do: { $known }.
