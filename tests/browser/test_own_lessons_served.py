"""A teacher's folder behind a real class server, whose kernels are started ahead of time."""

import json
import re

from tests.browser.harness import served
from tests.browser.pupils import Pupil
from tests.loops import run
from tests.notebooks import IMPORT, TAKE, Text, write


def test_a_class_gets_the_lessons_as_last_saved_and_none_of_the_broken_ones(tmp_path):
    folder = tmp_path / "my lessons"
    write(folder / "sums.ipynb", Text("# Before"), IMPORT, TAKE)
    write(folder / "killer.ipynb", IMPORT, TAKE, "import os\nos._exit(3)")
    flags = ("--class-size=2", f"--lessons={folder}", f"--results={tmp_path / 'class.sqlite'}")
    with served(*flags, env={"XDG_CACHE_HOME": str(tmp_path)}) as server:
        assert "killer.ipynb: FAULT in cell 3" in server.log()
        write(folder / "sums.ipynb", Text("# After"), IMPORT, "print('hello')", TAKE)

        async def visit():
            pupil = Pupil(server.url)
            contents = json.dumps(await pupil.join("scopa"))
            (key,) = set(re.findall(r"scopa/[0-9]{6}", contents))
            return contents, await pupil.send(kind="go", address=key)

        contents, lesson = run(visit())
    assert "killer" not in contents
    assert lesson["title"] == "After"
    assert lesson["stage"]["task"] == "Your turn. Take the 7 of coins."
