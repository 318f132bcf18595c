"""What each game puts on paper. A new game is one more entry here."""

from cardgames.printing.kits import scala40, scopa

KITS = {kit.game: kit for kit in (scopa.KIT, scala40.KIT)}
