"""`tfacc init`: settings and a workflow for the provider in a folder, and a first test if it has none."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), help="the provider's repository")
    parser.add_argument(
        "--provider",
        type=Path,
        metavar="PATH",
        help="its binary, or the folder of its Go main package (default: look for one)",
    )
    parser.add_argument(
        "--install-from",
        metavar="SOURCE",
        help="the git URL or path from which CI installs pytest-tfacc (default: where this copy came from)",
    )
    parser.add_argument(
        "--upstream", metavar="URL", help="an emulator to record against, in place of the real API"
    )


def run(arguments: argparse.Namespace) -> int:
    from pytest_tfacc.commands.starter.writing import write_starter_files

    write_starter_files(arguments.folder, arguments.provider, arguments.install_from, arguments.upstream)
    return 0
