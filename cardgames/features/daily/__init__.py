"""Five minutes a day: a short session picked from the learner's history."""
