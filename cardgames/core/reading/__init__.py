"""The reader of cards as people write them. `core.notation` is its front door.

A text goes through `tokens` (words), `senses` (what each word means where it stands), `phrases`
(which ranks go with which suits) and `question` (all the fields together).
"""
