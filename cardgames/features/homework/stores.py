"""What homework stores in a pupil's browser, beside their history."""

from cardgames.features.course.signature import SIGNATURE

STORES = [SIGNATURE]
