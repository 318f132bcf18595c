"""Record the README's animation from the running tutor, with real clicks: `make pictures`."""

from io import BytesIO

from PIL import Image, ImageDraw

from tests.browser.harness import ROOT, chromium, served
from tests.browser.tab import Tab, opened
from tests.visitor import Visitor

ANIMATION = ROOT / "docs" / "pictures" / "tutor.gif"
WINDOW = {"width": 900, "height": 540}
# How long a frame stays, in milliseconds.
GLIDE, TAP, LOOK, READ = 50, 350, 1600, 3200
GLIDE_FRAMES, POINTER, COLOURS = 5, 14, 255


class Film:
    """Still frames with a pointer drawn on them, so that a busy machine does not slow the film."""

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.frames: list[tuple[Image.Image, int]] = []
        self._pointer = (WINDOW["width"] / 2, WINDOW["height"] / 2)

    def look(self, milliseconds: int) -> None:
        self.tab.page.mouse.move(0, 0)
        self._screen = Image.open(BytesIO(self.tab.page.screenshot())).convert("RGB")
        self.frames.append((self._screen, milliseconds))

    def tap(self, name: str, then: int = TAP) -> None:
        box = self.tab.offers(name)[name].bounding_box()
        # Only the left edge of a card in a hand is sure to show.
        to = (box["x"] + min(box["width"] / 2, 24), box["y"] + box["height"] / 2)
        for step in range(1, GLIDE_FRAMES + 1):
            way = step / GLIDE_FRAMES
            x, y = (a + (b - a) * way for a, b in zip(self._pointer, to, strict=True))
            frame = self._screen.copy()
            ImageDraw.Draw(frame, "RGBA").circle((x, y), POINTER, "#ffffff99", "#000000", 2)
            self.frames.append((frame, TAP // 2 if way == 1 else GLIDE))
        self._pointer = to
        self.tab.press(name)
        self.look(then)

    def save(self) -> None:
        """With one palette for all, a frame holds only what changed, and the file stays small."""
        pictures, times = zip(*self.frames, strict=True)
        width, height = pictures[0].size
        stills = pictures[:: GLIDE_FRAMES + 1]
        sheet = Image.new("RGB", (width, height * len(stills)))
        for place, picture in enumerate(stills):
            sheet.paste(picture, (0, height * place))
        palette = sheet.quantize(COLOURS, Image.Quantize.FASTOCTREE)
        first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
        first.save(ANIMATION, save_all=True, append_images=rest, duration=times, loop=0)


def follow_the_hints(film: Film, address: str) -> None:
    guide = Visitor(address)
    while not guide.runner.done:
        name = guide.runner.next_tap()[0]
        guide.tap(name)
        film.tap(name, READ if guide.runner.done else LOOK if name == "lay" else TAP)


def record(film: Film) -> None:
    """A wrong capture is explained and put right, and then a hand is opened."""
    film.tab.go(scopa := "scopa/4/tempting-sum")
    film.look(LOOK)
    for name in ("hand-8c", "table-6d", "table-2d"):
        film.tap(name)
    film.tap("play", READ)
    follow_the_hints(film, scopa)
    film.tab.go(scala := "scala40/4/alone")
    film.look(LOOK)
    follow_the_hints(film, scala)


if __name__ == "__main__":
    with (
        served() as server,
        chromium() as browser,
        opened(browser, server.url, viewport=WINDOW) as tab,
    ):
        record(film := Film(tab))
    film.save()
    print(f"{ANIMATION.name}: {ANIMATION.stat().st_size // 1000} kB")
