goal-opens = You have drawn. Open with 40 or more, then discard.
ask-cost = Fox has closed. You had opened. What does your hand cost?
look-cost = Go card by card. Aces and jokers cost the most.
