"""`tfacc merge`: one verdict and one report from the JSON reports of several shards."""

import argparse
from pathlib import Path

from pytest_tfacc.reports.files import check_percentage, check_report_path, write_report
from pytest_tfacc.reports.text import without_control_codes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shards", nargs="+", type=Path, metavar="REPORT.json")
    parser.add_argument(
        "--report",
        action="append",
        type=Path,
        default=[],
        metavar="FILE",
        help="Write the merged report as .json, .html or .md. May be repeated.",
    )
    parser.add_argument(
        "--fail-under", type=float, metavar="N", help="Fail when attribute coverage is below N percent."
    )
    parser.add_argument(
        "--coverage-types",
        action="append",
        default=[],
        metavar="PATTERN",
        help="Count only the types that match, such as 'aws_s3_*'. May be repeated.",
    )
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="List all findings and unset attributes."
    )


def run(arguments: argparse.Namespace) -> int:
    from pytest_tfacc.reports.documents import read_document
    from pytest_tfacc.reports.grouping import group_failures
    from pytest_tfacc.reports.merging import merge_reports
    from pytest_tfacc.reports.record import Report
    from pytest_tfacc.reports.terminal import format_coverage, format_explored, format_findings, format_stale
    from pytest_tfacc.reports.verdict import Verdict

    check_percentage("--fail-under", arguments.fail_under)
    for path in arguments.report:
        check_report_path(path)
    report = merge_reports([read_document(path, Report) for path in arguments.shards])
    verdict = Verdict(report, arguments.fail_under, arguments.coverage_types)
    for path in arguments.report:
        write_report(path, verdict)
    failures = [
        f"FAILED {test.id} - {' '.join(reason.strip().splitlines()[:1])}"
        for test in report.tests
        if test.outcome == "failed"
        for reason in list(map(str, test.failures)) or [test.message]
    ]
    groups = group_failures(report.tests)
    parts = [
        "\n".join(failures),
        format_findings(groups, verbose=arguments.verbose) if groups else "",
        format_explored(verdict, verbose=arguments.verbose),
        format_coverage(verdict, verbose=arguments.verbose),
        format_stale(report.stale) if report.stale else "",
        "\n".join([*verdict.reasons, f"{'Failed' if verdict.reasons else 'Passed'}: {verdict.tally}."]),
    ]
    print(without_control_codes("\n\n".join(filter(None, parts))))
    return 1 if verdict.reasons else 0
