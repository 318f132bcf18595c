## Tasks that speak of tapping cards, as they are put to a class that votes for a letter

ballot-ask-suit = Which are all the cards of { suit-name }?
ballot-ask-worth = Which are all the cards that are worth { $value }?
ballot-ask-what-it-takes = It is your turn. What does your card take, if anything?
ballot-ask-mark = Now mark your scopa. What stays face up in your pile?
ballot-ask-after-scopa = You are the dealer, and Fox has made a scopa. Where do new cards go, if any do?
ballot-ask-leftovers = { $took } made the last capture. { $played } played the last card. Who gets these?
ballot-ask-best-card = Which card counts most for the primiera?
ballot-ask-best-in-suits = Which is your best primiera card in each suit?
ballot-ask-still-out = Which cards have you not seen yet in this round?
ballot-ask-last-hand = The stock is empty. Which cards must Fox hold?
ballot-ask-odd-values = Which values have been taken an odd number of times?
ballot-ask-last-cards = Which cards must still be in another hand?
ballot-ask-quarantotto =
    Values taken an odd number of times: { $odd }. { $count ->
        [one] One card is still hidden. What is its value?
       *[other] { $count } cards are still hidden. What are their values?
    }
