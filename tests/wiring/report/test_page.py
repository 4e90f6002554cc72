"""The HTML report, in Chromium."""

import json

import pytest
from playwright.sync_api import sync_playwright

from pytest_tfacc.commands.main import main
from tests.support import tools

OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
# The least ratio of any visible text to what is behind it, by WCAG's formula.
LEAST_CONTRAST = """() => {
    const luminance = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(part => part / 255)
        .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
    const behind = node => {
        const colour = getComputedStyle(node).backgroundColor;
        return colour.startsWith("rgba") ? behind(node.parentElement) : colour;
    };
    const hasText = node => [...node.childNodes].some(child => child.data?.trim());
    return Math.min(...[...document.body.querySelectorAll("*")].filter(hasText).map(node => {
        const ratio = luminance(getComputedStyle(node).color) / luminance(behind(node));
        return Math.max(ratio, 1 / ratio);
    }));
}"""
OPEN_ALL = "document.querySelectorAll('details').forEach(each => each.open = true)"


@pytest.fixture(scope="module")
def browser():
    program = tools.require("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def show(browser, serial_demo):
    def open_page(file=serial_demo.folder / "report.html", width=1200, scheme="light"):
        page = browser.new_page(viewport={"width": width, "height": 900}, color_scheme=scheme)
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        assert requests == [file.as_uri()]
        return page

    yield open_page
    for context in browser.contexts:
        context.close()


@pytest.mark.parametrize(("width", "scheme"), [(1200, "light"), (360, "dark")])
def test_a_double_restart_is_seen_without_a_click(show, width, scheme):
    page = show(width=width, scheme=scheme)
    step = page.locator(".test.failed .step[open]")

    assert step.locator(".lane .state").all_inner_texts() == ["", "off", "on", "off", "on"]
    bands = [band.bounding_box() for band in step.locator(".state.away").all()]
    bars = [step.locator(f".bar.{action}").bounding_box() for action in ("delete", "update")]
    for band, bar in zip(bands, bars, strict=True):
        assert bar["x"] <= band["x"] < band["x"] + 30 < band["x"] + band["width"] <= bar["x"] + bar["width"]
        assert band["y"] + band["height"] < 900
    assert "power changed 4 times" in step.locator(".finding").inner_text()
    assert "- resource" in step.locator(".plan .remove").first.text_content()


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1200, "dark")])
def test_all_of_it_is_readable(show, width, scheme):
    page = show(width=width, scheme=scheme)
    page.evaluate(OPEN_ALL)

    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.evaluate(LEAST_CONTRAST) >= 4.5
    red = int(page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"))
    assert (red < 128) is (scheme == "dark")


def test_the_filter_and_the_keyboard(show):
    page = show()
    assert page.locator(".test:visible").count() == 3

    page.locator(".filter").get_by_text("Failed").click()
    assert page.locator(".test:visible").count() == 1

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.locator(".step:visible").count() == 0


def test_no_text_of_a_report_becomes_markup(show, serial_demo, tmp_path):
    attack = '"><img src=x onerror=alert(1)></style></pre><script>alert(1)</script>'

    def spoil(fields):
        fixed = {"format", "outcome", "status", "kind"}
        return {k: v + attack if isinstance(v, str) and k not in fixed else v for k, v in fields.items()}

    report = json.loads((serial_demo.folder / "report.json").read_text(), object_hook=spoil)
    (tmp_path / "in.json").write_text(json.dumps(report))
    main(["merge", str(tmp_path / "in.json"), f"--report={tmp_path}/out.html"])

    page = show(tmp_path / "out.html")

    assert page.locator("img, script, [onerror]").count() == 0
    assert attack in page.locator(".finding h3").first.inner_text()
