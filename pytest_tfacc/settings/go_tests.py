"""What the `run` and `args` of `go_tests` may hold, and which tests `run` chooses."""

import re


def selector(run: str, name: str) -> str:
    """The `-run` pattern for one test, with the subtests that `run` chooses. Empty if it is not chosen."""
    fitting = (subtests for test, *subtests in _alternatives(run) if re.search(test, name))
    return "|".join(dict.fromkeys("/".join([f"^{name}$", *each]) for each in fitting))


def check_test_flag(word: str) -> None:
    if own := re.fullmatch(r"(?s)--?test\.(v|run|list)(=.*)?", word):
        hint = "Use `run`" if own[1] == "run" else "Leave it out"
        raise ValueError(
            f"it must not be -test.{own[1]}, since each test is run by name and verbosely. {hint}"
        )


def check_test_pattern(text: str) -> None:
    try:
        for test, *_ in _alternatives(text):
            re.compile(test)
    except re.error as error:
        raise ValueError(f"it must be a regular expression, as for `go test -run`: {error}") from None


def _alternatives(pattern: str) -> list[list[str]]:
    """Splits a pattern as `go test -run` does: at each `|` and `/` outside brackets and parentheses."""
    found, depth = [[""]], 0
    for token in re.findall(r"(?s)\\.|\[(?:\\.|[^]\\])*]|.", pattern):
        depth += (token == "(") - (token == ")")
        if depth or token not in ("|", "/"):
            found[-1][-1] += token
        elif token == "|":
            found.append([""])
        else:
            found[-1].append("")
    return found
