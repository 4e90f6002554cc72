"""`tfacc cleanup`: destroys what live tests have left behind."""

import argparse
import contextlib
import signal
import textwrap
import time
from datetime import timedelta
from pathlib import Path

from pytest_tfacc.cleanup import folders
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError

_INTERRUPTED = 130
_SWEEP_OPTIONS = ("destroy", "type", "query", "prefix", "older_than")
_DYING_SECONDS = 3
"""The CLI of a run that was just killed holds its folder for a moment longer."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        help=f"One test's saved state, or a folder of them. By default, the nearest {folders.ROOT_NAME}.",
    )
    parser.add_argument("--dry-run", action="store_true", help="List the objects, and destroy nothing.")
    sweep = parser.add_argument_group("sweeping by name")
    sweep.add_argument(
        "--sweep",
        action="store_true",
        help="Look for tests' objects through the providers' list resources, and not in saved states.",
    )
    sweep.add_argument(
        "--destroy", action="store_true", help="Destroy what is found. Without it, only show it."
    )
    sweep.add_argument(
        "--type",
        action="append",
        default=[],
        metavar="PATTERN",
        help="Only these resource types. It can be repeated.",
    )
    sweep.add_argument(
        "--query", type=Path, metavar="FILE", help="Run this .tfquery.hcl file, and no other list."
    )
    sweep.add_argument("--prefix", help="What names start with, such as tf-acc-. By default, a tfacc.name.")
    sweep.add_argument(
        "--older-than", type=_hours, metavar="HOURS", help="Only objects known to be this old."
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.folder and not arguments.folder.is_dir():
        raise UsageError(f"{arguments.folder} is not a folder.")
    root = (arguments.folder or folders.root_near(Path.cwd())).resolve()
    if (root / folders.ROOT_NAME).is_dir():
        root /= folders.ROOT_NAME
    if arguments.sweep:
        return _sweep(arguments, root)
    for name in _SWEEP_OPTIONS:
        if getattr(arguments, name) not in (None, False, []):
            raise UsageError(f"--{name.replace('_', '-')} needs --sweep.")
    found = folders.saved_folders(root) or list(filter(folders.is_saved, [root]))
    if not found:
        print(f"Nothing is left in {display_path(root)}.")
        return 0
    deadline = time.monotonic() + _DYING_SECONDS
    with contextlib.ExitStack() as undo:
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) == signal.SIG_DFL:
                undo.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        try:
            outcomes = [_clean(folder, deadline, dry_run=arguments.dry_run) for folder in found]
        except KeyboardInterrupt:
            print("\nInterrupted. What is left stays saved.")
            return _INTERRUPTED
    return 0 if all(outcomes) else 1


def _hours(text: str) -> timedelta:
    with contextlib.suppress(ValueError, OverflowError):
        if (age := timedelta(hours=float(text))) > timedelta():
            return age
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of hours above 0")


def _sweep(arguments: argparse.Namespace, states: Path) -> int:
    from pytest_tfacc.cleanup.ownership import Ownership, name_pattern
    from pytest_tfacc.cleanup.sweeping import Sweep, sweep

    wanted = Sweep(
        ownership=Ownership(name_pattern(arguments.prefix), arguments.older_than),
        states=states,
        types=arguments.type,
        query=arguments.query,
        destroy=arguments.destroy and not arguments.dry_run,
    )
    try:
        return 0 if sweep(wanted, Path.cwd(), lambda text: print(text, flush=True)) else 1
    except KeyboardInterrupt:
        print("\nInterrupted.")
        return _INTERRUPTED


def _clean(folder: Path, deadline: float, *, dry_run: bool) -> bool:
    from pytest_tfacc.cleanup.reading import description

    if folders.is_anothers(folder):
        print(*description(folder))
        return dry_run
    with folders.claimed(folder, exclusively=True, wait_until=deadline) as lock:
        if lock is None:
            if folder.exists():
                print(f"{display_path(folder)} is left alone, since its run is still going.")
            return True
        lines = description(folder)
        print("\n".join(lines) or f"{display_path(folder)} holds no object.", flush=True)
        return dry_run or _destroy(folder, lock, lines)


def _destroy(folder: Path, lock: int, said: list[str]) -> bool:
    from pytest_tfacc.cleanup.destroying import Outcome, destroy_saved

    try:
        outcome = destroy_saved(folder, lock, lambda text: print(f"  {text}", flush=True))
    except (UsageError, OSError) as error:
        if str(error) in said:
            return False
        outcome = Outcome([f"tfacc: {error}"])
    paragraphs = list(outcome.problems)
    if outcome.not_found:
        paragraphs.append(
            f"The provider did not find {', '.join(outcome.not_found)}.\n"
            "That counts as gone, unless these credentials are for another account than the test's."
        )
    if outcome.problems:
        place = display_path(folder / folders.TEST_FILE)
        paragraphs.append(
            f"What is left stays saved. The cleanup takes its settings and config from {place}."
        )
    else:
        paragraphs.append("Nothing else is left." if outcome.not_found else "Destroyed.")
    print(textwrap.indent("\n\n".join(paragraphs), "  "))
    return not outcome.problems
