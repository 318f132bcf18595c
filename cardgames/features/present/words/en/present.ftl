## Choosing what to present

present-title = Present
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
present-follow = Follow me
present-following =
    { $count ->
        [0] Nobody has joined yet.
        [one] This step was sent to 1 phone.
       *[other] This step was sent to { $count } phones.
    }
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
present-vote-phones = On your phone: which is right?
present-which-phones = On your phone: which is allowed?
present-answered =
    { $count ->
        [one] 1 of { $all } has answered
       *[other] { $count } of { $all } have answered
    }
present-votes =
    { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
present-think = What do you think?
present-hand-is-down = Turn the hand face up to see the choices.
present-answer = The answer
present-more-right = One of the right answers
present-cannot = It can’t be done.
present-can = There is a way
present-not-asked = Allowed, but it misses the task
present-cards = { BARE($cards) }

## The link for everyone

present-scan = Scan the square to try these very cards yourself.
present-link = Link

## Setting up a position

present-position = The teacher’s cards
present-bad-link = I can’t open the cards in this link. { $cause }
present-link-part = The part “{ $typed }” is damaged, repeated, or not for this game.
present-link-lacks = A part is missing: { $label }.
present-no-task = The task “{ $typed }” does not fit these cards and rules. These do: { $known }.
present-keep = Keep it in a set
present-own-sets = My exercises
