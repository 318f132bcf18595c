"""A teacher's class and its homework on the built site, in Italian."""

from playwright.sync_api import expect

from tests.browser.axe import serious
from tests.site.guest import visiting
from tests.visitor import Visitor

FILL_STORAGE = """() => {
  for (let size = 1 << 22; size; size >>= 1) {
    try {
      localStorage.setItem(`filler-${size}`, "x".repeat(size));
    } catch {}
  }
}"""


def test_a_homework_goes_from_the_teacher_to_a_pupil_and_back(browser, host):
    with visiting(browser, host, "teach/classes?lang=it") as teacher:
        teacher["typed-new-class"].fill("2B")
        teacher.press("new-class")["typed-names"].fill("Cognome\tNome\nRossi\tNicolò\nNeri\tBea")
        teacher.press("names", "to-homework", "new", "tick-scopa.captures", "set")
        address = teacher["link"].input_value().partition("#")[2] + "&seed=1"

        with visiting(browser, host, address) as pupil:
            guide = Visitor(address).tap("start")
            pupil.press("start")
            for onward in [*["another"] * 4, "next"]:
                pupil.finish_step(guide)
                guide.tap(onward)
                pupil.press(onward)
            pupil.reload().press("hand-in")["typed-sign"].fill("nicolo")
            link = pupil.press("sign")["link"].input_value()
            code = pupil.find("homework-code").inner_text()

        teacher["typed-codes"].fill(f"{link}\nBea {code.lower()}")
        expect(teacher.press("codes").find("done")).to_have_text("Alunni aggiornati: 2.")
        expect(teacher.reload().find("total")).to_have_text(["5 / 5", "5 / 5"])
        assert serious(teacher.page) == []

        teacher.go("teach/classes/1").page.evaluate(FILL_STORAGE)
        teacher["typed-names"].fill("Sofia, Marco, Giulia, Youssef")
        expect(teacher.press("names").find("notice")).to_be_visible()
        expect(teacher.find("done")).to_be_hidden()
