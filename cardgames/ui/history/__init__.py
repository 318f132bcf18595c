"""What a learner has done, and all that is computed from it."""
