"""Whether this device can open the tutor with no internet, and whether it may erase the work."""

from cardgames.ui import blocks
from cardgames.ui.builder import ScreenBuilder
from cardgames.ui.built_site import built_site
from cardgames.ui.screen import Block


class DeviceNotes(Block):
    notes: dict[str, str]
    """Only the browser knows which are true, so all are sent, and site.css shows those."""
    licences: str


def device_notes(ui: ScreenBuilder) -> list[Block]:
    """Nothing, under any other host."""
    if not built_site():
        return []
    notes = {
        "offline-yes": ui.say("device-offline-yes"),
        "offline-soon": ui.say("device-offline-soon"),
        "offline-no": ui.say("device-offline-no"),
        "lasting": ui.say("device-lasting"),
        "not-lasting": ui.say("device-not-lasting"),
        "install": ui.say("device-install"),
    }
    shown = DeviceNotes(kind="device", notes=notes, licences=ui.say("site-licences"))
    return [blocks.section("panel.device", blocks.heading(ui.say("device-title")), shown)]


def on_a_computer(ui: ScreenBuilder, about: str, command: str) -> list[Block]:
    """What the site cannot do, and how to do it on a computer."""
    return [
        blocks.text(ui.say(about)),
        blocks.text(command, "command"),
        blocks.text(ui.say("site-how-to-install"), "about"),
    ]
