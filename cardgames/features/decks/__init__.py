"""Finding out which cards a family uses, and learning to read them."""
