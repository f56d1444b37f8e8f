"""The two HTML pages in a real browser. COVSUM_SCREENSHOTS names a folder to keep pictures in."""

import os
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[2]
COVSUM = os.environ.get("COVSUM", ROOT / "target/release/covsum")
SIZES = {"desktop": {"width": 1280, "height": 760}, "phone": {"width": 375, "height": 740}}


@pytest.fixture(params=SIZES)
def page(browser, request):
    """A page that must log no error and fetch nothing but itself."""
    page, faults = browser.new_page(viewport=SIZES[request.param]), []
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda fetch: fetch.is_navigation_request() or faults.append(fetch.url))
    yield page
    assert faults == []


def check_layout(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("COVSUM_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}-{page.viewport_size['width']}.png", full_page=True)


def test_the_summary_page_works_by_keyboard_and_in_print(page, tmp_path):
    topic = ROOT / "corpora/sample/en/documents"
    subprocess.run([COVSUM, "summarise", "harbour", "--words=60", "-o", tmp_path / "s.html"], check=True, cwd=topic)
    page.goto((tmp_path / "s.html").as_uri())
    check_layout(page, "summary")

    page.keyboard.press("Tab")
    sentence = page.locator(":focus").inner_text()
    page.keyboard.press("Enter")
    expect(page.locator("mark:target")).to_have_text(sentence)
    expect(page.locator("mark:target")).to_be_in_viewport()
    for key in ["Tab", "Enter", "Tab"]:
        page.keyboard.press(key)
    expect(page.locator(".concepts").first).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator(".concepts").first).to_be_visible()
    expect(page.locator("figure svg")).to_be_visible()

    page.emulate_media(media="print")
    assert page.evaluate("[...document.querySelectorAll('section')].every(s => s.scrollHeight <= s.clientHeight + 1)")


def test_markup_in_a_document_and_its_name_stays_text(page, tmp_path):
    text = "The <img src=x> tag & the </mark><h1>rest</h1> stay here."
    (tmp_path / "<i>a.txt").write_text(text)
    subprocess.run([COVSUM, "summarise", "<i>a.txt", "-o", "s.html"], check=True, cwd=tmp_path)
    page.goto((tmp_path / "s.html").as_uri())
    expect(page.locator("mark")).to_have_text(text)
    expect(page.locator("h3")).to_have_text("<i>a.txt")


def test_the_experiment_report_has_its_heat_map_plots_and_summaries(page, tmp_path):
    subprocess.run([COVSUM, "experiment", ROOT / "configs/diagonal.toml", "--out", tmp_path], check=True)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("td.bold[style*=background]")).to_have_count(2 * 3 * 4)
    expect(page.locator("figure svg")).to_have_count(2 * (4 + 2))
    page.get_by_text("harbour", exact=True).click()
    expect(page.get_by_text("Reference 2").first).to_be_visible()
    check_layout(page, "report")
