"""What a teacher's own exercises store."""

from cardgames.features.exercises.sets import VERSION, ExerciseSet
from cardgames.ui.speech import words
from cardgames.ui.stores import Store, keep_both

PREFIX = "exercises-"
STORES = [
    Store(
        f"{PREFIX}*",
        VERSION,
        words("store-exercises"),
        ExerciseSet.read,
        keep_both,
        in_link=True,
        page="teach/exercises",
    )
]
