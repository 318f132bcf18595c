"""What every card game shares: cards, rulings, words, matches and records."""
