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
read-any-court = Each picture card is named as one of them, since they all count the same.
read-either-way = “{ $typed }” can be read in another way too, but the answer is the same.

## Words that cannot be read

read-unknown-word = There is no card or suit called “{ $typed }”. Did you mean “{ $near }”?
read-stray = “{ $typed }” does not fit here. Is a card missing next to it?
read-no-rank = “{ $typed }” is a suit. Which card of that suit do you mean?
read-two-suits = In “{ $typed }” it is not clear which cards have which suit. Write each card with its own suit.
read-which-cards = I cannot tell which cards “{ $typed }” stands for, or how many. Write each card by itself.
read-count-or-card = Is “{ $typed }” a card? If it is, write it between commas. If not, write only the cards, one by one.
read-which-court = Which picture card is “{ $typed }”? It can matter here, so write its name.
read-star = Is “{ $typed }” a joker here? If it is, write “joker”. If not, leave it out.
read-too-many-alike = “{ $typed }” makes more cards of that kind than there are.
read-bad-range = “{ $typed }” must go from one card to another of the same suit. For just those two cards, put a comma between them.
read-not-in-deck = There is no card “{ $typed }” in this game. { $how }

## Words with more than one reading

read-no-suit =
    Which suit goes with “{ $typed }”? Give each card its suit, as in “{ $example }”.{ $number ->
        [yes] { " " }If a number only counts the cards, leave it out.
       *[no] { "" }
    }
read-ambiguous = “{ $typed }” can be read in more than one way, and that changes the answer.
read-offer = If you mean { $cards }, write “{ $text }”.
