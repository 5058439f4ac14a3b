"""The page, in Chromium, against a real server."""

import os
import re
import shutil
from urllib.parse import parse_qs, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

STORY = "./?q=Tunisian+revolution"
FLIGHT = "#day-2011-01-14"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def context(browser, server):
    # West of Greenwich, where a careless `new Date("2011-01-14")` is the 13th.
    return browser.new_context(base_url=str(server.base_url), reduced_motion="reduce", timezone_id="America/Lima")


@pytest.fixture
def page(context):
    """Fails the test on a script error, a breach of the content security policy, or a request to another host."""
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: re.search("Security Policy|Trusted", message.text) and faults.append(message))
    page.on("request", lambda request: urlsplit(request.url).hostname != "127.0.0.1" and faults.append(request))
    yield page
    page.close()
    assert not faults


def settled(page):
    page.wait_for_selector("main[aria-busy=false]")
    return page


def address(page):
    return page.evaluate("location.href")  # `page.url` learns of a change some time later


def visit(page, url):
    page.goto(url)
    return settled(page)


def days(page):
    return settled(page).locator(".entry h2 time").evaluate_all("times => times.map(time => time.dateTime)")


def ranked(server, **parameters):
    body = server.get("/api/dates", params={"q": "Tunisian revolution", **parameters}).json()
    return [entry["date"] for entry in body["dates"]]


def press(scope, name):
    scope.get_by_role("button", name=name).first.click()


def test_the_empty_page_describes_the_archive_and_suggests_a_search(page):
    visit(page, "./")
    expect(page.locator("#holdings")).to_contain_text("articles, published 6 August 2010")
    page.locator("#suggestions a").first.click()
    expect(page.locator(".entry").first).to_be_visible()


def test_search_order_count_filters_and_back(page, server):
    visit(page, "./").get_by_label("Topic").fill("Tunisian revolution")
    page.keyboard.press("Enter")
    assert days(page) == sorted(ranked(server))
    expect(page.locator(f"{FLIGHT} .when")).to_contain_text("14 January 2011Friday")
    expect(page.locator(".sentence mark", has_text="revolution").first).to_be_visible()
    page.get_by_label("By importance").check()
    page.get_by_label("How many dates").select_option("5")
    assert days(page) == ranked(server, limit=5)
    page.get_by_text("More filters").click()
    page.get_by_label("Model").select_option("dct")
    assert days(page) == ranked(server, limit=5, model="dct")
    page.go_back()
    expect(page.get_by_label("Model")).to_have_value("full")
    assert days(page) == ranked(server, limit=5)


def test_a_mistake_or_no_match_is_explained(page):
    visit(page, f"{STORY}&published_to=soon")
    expect(page.get_by_role("alert")).to_contain_text("Published to: 'soon'")
    expect(page.get_by_label("Published to")).to_be_focused()
    visit(page, "./?q=xylophone")
    expect(page.locator("#standfirst")).to_contain_text("No article has “xylophone”")
    visit(page, "./?q=Zorblat+Tunisia")
    expect(page.locator("#standfirst")).to_contain_text("No article is about “Zorblat Tunisia”. Try fewer")


def centre(page, name):
    box = page.get_by_role("button", name=re.compile(f"^{name}, number")).locator("circle").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_click_jumps_and_a_drag_zooms(page, server):
    everything = days(visit(page, STORY))
    (start, height), (end, _) = centre(page, "14 January 2011"), centre(page, "23 October 2011")
    page.mouse.move(end, height)
    page.mouse.down()
    page.mouse.move(start, height, steps=3)
    page.mouse.up()
    zoom = {name: value for name, (value,) in parse_qs(urlsplit(address(page)).query).items()}
    assert (zoom["from"], zoom["to"]) == ("2011-01-14", "2011-10-23")
    assert days(page) == sorted(ranked(server, **zoom))
    page.mouse.click(*centre(page, "23 October 2011"))
    expect(page.locator("#day-2011-10-23")).to_be_focused()
    expect(page.locator("#day-2011-10-23")).to_be_in_viewport()
    press(page, "Zoom out")
    assert days(page) == everything


def test_evidence_is_paged_and_read_within_its_article(page, server):
    press(visit(page, STORY).locator(FLIGHT), "Why this date")
    expect(page.locator(".reasons li").first).to_be_visible()
    press(page, "Next")
    expect(page.locator(".evidence")).to_contain_text("7–")
    seventh = server.get("/api/evidence?q=Tunisian+revolution&date=2011-01-14&offset=6").json()["sentences"][0]
    expect(page.locator(".evidence .sentence").first).to_have_text(seventh["text"])
    press(page.locator(".evidence"), "Read article")
    for _ in "opened", "reloaded":
        expect(page.get_by_role("dialog", name=seventh["title"]).locator(".cited")).to_have_text(seventh["text"])
        page.reload()
    settled(page).keyboard.press("Escape")
    page.wait_for_url(lambda url: "read=" not in url)


def test_edits_live_in_the_link_and_reach_every_export(page, server, archive):
    everything = ranked(server)
    dropped, pinned = next(day for day in everything if day != "2011-01-14"), everything[-1]
    press(visit(page, STORY).locator(f"#day-{pinned}"), "Pin")
    press(settled(page).locator(f"#day-{dropped}"), "Drop")
    press(settled(page).locator(FLIGHT), "Why this date")
    other = page.locator(".evidence ol li", has_text="Use this sentence").first
    chosen = other.locator(".sentence").text_content()
    press(other, "Use this sentence")
    page.get_by_label("How many dates").select_option("5")

    visit(page, address(page))
    assert days(page) == sorted([*[day for day in everything if day != dropped][:4], pinned])
    expect(page.locator(f"{FLIGHT} .sentence").first).to_have_text(chosen)
    edits = {"pin": [pinned], "drop": [dropped], "choose": parse_qs(urlsplit(address(page)).query)["choose"]}
    timeline = archive.search("Tunisian revolution", limit=5, sentences=1, **edits)
    assert chosen in [row["text"] for row in timeline.rows()]
    for format in "html", "csv", "markdown", "timelinejs", "json":
        page.get_by_text("Export", exact=True).click()
        with page.expect_download() as download:
            page.locator(f"[data-format={format}]").click()
        assert download.value.suggested_filename.startswith("tunisian-revolution.")
        assert download.value.path().read_bytes().decode() == timeline.export(format, bom=True)
    press(page, "Restore")
    assert dropped in days(page)


def test_by_keyboard_alone(page):
    first, second = days(visit(page, STORY))[:2]
    page.get_by_text("More filters").focus()
    for key in "Tab", "Home", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator(f"#day-{second}")).to_be_focused()
    for key in "Tab", "Enter":
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "read=" not in url)
    for key in "Tab", "Tab", "Enter":
        settled(page).keyboard.press(key)
    expect(page.locator(f"#day-{second}").get_by_role("button", name="Pinned")).to_be_focused()
    for key in "Tab", "Enter":
        settled(page).keyboard.press(key)
    assert days(page)[0] == first
    expect(page.locator(".entry").nth(1)).to_be_focused()
    assert second not in days(page)


def test_hostile_text_stays_text(page):
    visit(page, "./?q=Zorblat <img src=x>&open=2012-03-05")
    entry = page.locator("#day-2012-03-05")
    expect(entry.locator(".sentence").first).to_contain_text("<img src=x onerror=")
    expect(entry.locator(".sentence time").first).to_have_text("5 March 2012")  # after characters beyond UTF-16's range
    press(entry, "Read article")
    expect(page.get_by_role("dialog").get_by_role("heading")).to_contain_text("<script>")
    expect(page.locator("body img, body script, a[href^=javascript]")).to_have_count(0)
    assert page.title().startswith("Zorblat <img")


def test_links_and_plans_are_marked(page):
    visit(page, "./?q=Zorblat")
    expect(page.locator("#day-2012-04-02 a")).to_have_attribute("href", re.compile("^https://example.org/"))
    expect(page.locator("#day-2012-06-09")).to_contain_text("Planned")
    expect(page.locator("#day-2012-04-02")).not_to_contain_text("Planned")


def test_a_private_archive_asks_for_its_token_and_then_opens_the_link(page, private_server):
    page.goto(str(private_server.base_url.join(STORY)))
    page.get_by_label("Token").fill("a guess")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this archive’s token")
    page.get_by_label("Token").fill("open sesame é")
    page.keyboard.press("Enter")
    expect(page.locator(FLIGHT)).to_be_visible()
    assert "token" not in address(page)


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_axe_finds_nothing_serious_and_nothing_overflows(page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    edited = f"{STORY}&limit=5&open=2011-01-14&drop=2011-10-23&pin=2011-01-14&from=2010"
    for address, control in ("./", "More filters"), (edited, "Export"), (edited, "Read article"):
        visit(page, address).get_by_text(control).first.click()
        violations = Axe().run(settled(page)).response["violations"]
        assert [each for each in violations if each["impact"] in ("serious", "critical")] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
