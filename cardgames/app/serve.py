"""`cardgames serve`: its flags, and every check that can be made before it starts."""

import argparse
import re
import sys
from contextlib import suppress

from cardgames.app.flags import add_lang
from cardgames.app.teacher_lessons import checked_folder
from cardgames.features.classroom.results import ClassResultsFile
from cardgames.features.library.folder import lessons_folder
from cardgames.games import GAMES
from cardgames.hosts import ports
from cardgames.hosts.classroom.plan import LARGEST_CLASS, USUAL_SIZE, ClassPlan
from cardgames.ui.links import public_site, read_site
from cardgames.ui.settings import Settings
from cardgames.ui.speech import PACKAGE, words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        help=f"the port to listen on (default: the first free one from {ports.DEFAULT_PORT})",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_lang(parser, "the language to start in")
    parser.add_argument("--rules", help="the rules to start under, such as alley,farm")
    parser.add_argument("--lessons", metavar="DIR", help="a folder of your own lessons to add")
    parser.add_argument(
        "--class-size", type=_class_size, metavar="N", help="serve a class of up to N pupils"
    )
    parser.add_argument(
        "--share", action="store_true", help="let in other devices on this computer's network"
    )
    parser.add_argument(
        "--host", type=_host, help="the name or IP address by which pupils reach this computer"
    )
    parser.add_argument("--results", metavar="FILE", help="where to keep the class's results")
    parser.add_argument("--site", metavar="URL", help="your static site, for the links you share")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.rules is not None:
        Settings(GAMES).with_rules(args.rules)  # refuse bad rules here, not on every page
    site = read_site(args.site) if args.site else public_site()
    lessons = checked_folder(args.lessons, args.rules, args.lang)
    results = ClassResultsFile.chosen(args.results)
    plan = None
    if args.class_size or args.share or args.host:
        results.check()
        plan = ClassPlan(args.class_size or USUAL_SIZE, args.share, args.host)
    try:
        listener = ports.listen(args.port)
    except ports.PortError as error:
        print(error, file=sys.stderr)
        return 2
    # Ctrl-C is the way out even before the server is there to hear it.
    with listener, suppress(KeyboardInterrupt):
        # jsonschema does without this parser of IRIs, which is half of the time to start.
        sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
        from cardgames.hosts import already_running, server  # noqa: PLC0415 (only a server pays for it)

        port, lang = listener.getsockname()[1], args.lang or "en"
        moved = args.port is None and port != ports.DEFAULT_PORT
        flags = repr([str(PACKAGE), args.lang, args.rules, lessons, str(results.path), plan, site])
        if moved and (url := already_running.running_address(port, flags)):
            listener.close()
            print(f"{words('serve-already-running').say(lang)}\n\n    {url}\n", flush=True)
            if not args.no_browser:
                server.open_browser(url)
            return 0
        if moved:
            said = words("serve-other-port", usual=str(ports.DEFAULT_PORT), port=str(port))
            print(f"{said.say(lang)}\n")
        notebook = lessons_folder() / "index.ipynb"
        options = server.ServerOptions(
            notebook,
            args.lang,
            args.rules,
            open_browser=not args.no_browser,
            lessons=lessons,
            results=results.path,
            plan=plan,
            site=site,
            busy_port=ports.DEFAULT_PORT if moved else None,
            flags=flags,
        )
        server.serve(listener, options)
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number up to 65535")
    return int(text)


def _class_size(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= LARGEST_CLASS:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a class size: give a number from 1 to {LARGEST_CLASS}"
        )
    return int(text)


def _host(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,252}", host := text.strip().lower()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a host: give a name or an IPv4 address, with no http:// and no port"
        )
    return host
