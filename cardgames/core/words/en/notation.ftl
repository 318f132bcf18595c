## The cards as read

read-cards = { BARE($cards) }
read-stand-in = joker in place of { $cards }
read-the-cards = { $cards }
read-the-stand-in = a joker in place of { $cards }
read-groups = { $first } / { $second }
read-field =
    { $field ->
        [table] On the table
        [play] Card played
        [take] Cards taken
        [hand] In the hand
        [pile] Pile { $number }
        [mine] Your pile
        [theirs] Their pile
       *[other] Cards as read
    }: { $cards }.
read-either-way = “{ $typed }” can be read in another way too, but the answer is the same.

## Words that cannot be read

read-unknown-word = There is no card or suit called “{ $typed }”. Did you mean “{ $near }”?
read-stray = “{ $typed }” does not fit here. Is a card missing next to it?
read-no-rank = “{ $typed }” is a suit. Which card of that suit do you mean?
read-two-suits = In “{ $typed }” it is not clear which cards have which suit. Write each card with its own suit.
read-miscounted = In “{ $typed }” the number of cards does not match the suits. Write each card with its own suit.
read-bad-range = “{ $typed }” must go from one card to another of the same suit. For just those two cards, put a comma between them.
read-not-in-deck = There is no card “{ $typed }” in this game. { $how }

## Words with more than one reading

read-no-suit = Which suit goes with “{ $typed }”? Give each card its suit, as in “{ $example }”.
read-in-suit = { $typed } of { $suit }
read-ambiguous = “{ $typed }” can be read in more than one way, and that changes the answer.
read-offer = If you mean { $cards }, write “{ $text }”.
