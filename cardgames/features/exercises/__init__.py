"""A teacher's own sets of exercises: kept, presented, printed and shared."""
