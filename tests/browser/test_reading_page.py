"""What a reader does on the page of `covsum serve`. COVSUM_SCREENSHOTS names a folder to keep pictures in."""

import os
import re
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[2]
ARTICLE, KINDS = ROOT / "tests/fixtures/article", ROOT / "tests/fixtures/kinds"
NEWS = sorted((ROOT / "corpora/sample/en/documents/harbour").iterdir())
JUDGMENT = str(KINDS / "en-us-state.txt")
expect.set_options(timeout=30_000)


@pytest.fixture
def visit(browser, serve):
    """Opens a page whose script must not fail, break its content policy or fetch anything from elsewhere."""
    faults, contexts = [], []

    def open_page(*paths, width=1280, **options):
        server, permissions = serve(*paths), ["clipboard-read", "clipboard-write"]
        contexts.append(
            browser.new_context(viewport={"width": width, "height": 800}, permissions=permissions, **options)
        )
        page = contexts[-1].new_page()
        page.server = server
        page.on(
            "dialog", lambda dialog: dialog.accept() if "Remove" in dialog.message else faults.append(dialog.message)
        )
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Failed to load resource" in said.text or faults.append(said.text))
        page.on("request", lambda fetch: f"//127.0.0.1:{server.port}/" in fetch.url or faults.append(fetch.url))
        page.goto(server.address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def lines(page):
    expect(page.locator("#brief")).to_have_attribute("aria-busy", "false")
    return page.locator("#brief a.prose").all_inner_texts()


def pick(page, *files):
    with page.expect_file_chooser() as chooser:
        page.locator("[data-act=pick]:visible").click()
    chooser.value.set_files(files)


def sentence(page, phrase):
    return page.locator("#sources [role=button]", has_text=phrase).first


def slide_to(page, words):
    steps = [25, 40, 60, 80, 100, 125, 150, 200, 250, 300]
    page.locator("#length").fill(str(steps.index(words)))
    expect(page.locator("#length")).to_have_attribute("aria-valuetext", re.compile(f"^{words} "))


def look(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("COVSUM_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def test_the_sample_is_one_click_away_with_its_kind_language_and_outline(visit):
    page = visit()
    expect(page.locator("#welcome")).to_be_visible()
    look(page, "welcome")
    page.get_by_role("button", name="sample").click()
    expect(page.locator("#brief h2")).to_have_text(["Decision", "The case", "Reasons"])
    expect(page.locator("#brief h1")).to_contain_text("SUPREME COURT OF IOWA, 19 April 2024")
    expect(page.locator("#sources h3 + p")).to_contain_text("Judgment · English · SUPREME COURT OF IOWA")
    expect(page.locator("#status")).to_contain_text("No other choice")
    slide_to(page, 80)
    lines(page)
    page.locator("#brief a", has_text="We hold").first.click()
    expect(page.locator(".current")).to_be_in_viewport()
    expect(page.locator(".current")).to_contain_text("We hold")
    look(page, "reading-page")
    page.get_by_text("Outline").click()
    page.locator(".outline a").last.click()
    expect(page.locator(".current")).to_have_text(page.locator(".outline a").last.inner_text())


@pytest.mark.parametrize(
    "files", [[ARTICLE / "article.pdf"], [ARTICLE / "article.docx"], NEWS], ids=["pdf", "docx", "news"]
)
def test_what_is_shown_copied_and_saved_is_what_its_command_prints(visit, command, files):
    page = visit()
    pick(page, *files)
    expect(page.locator("#sources article")).to_have_count(len(files))
    slide_to(page, 60)
    banned = lines(page)[-1]
    page.get_by_role("button", name="Ban").nth(len(lines(page)) - 1).click()
    shown = lines(page)
    assert banned not in shown
    look(page, f"{len(files)}-{files[0].suffix[1:]}")

    page.locator("#how summary").click()
    _, *arguments = shlex.split(page.locator("#command").inner_text())
    printed = lambda *more: command(*arguments, *more, cwd=files[0].parent)  # noqa: E731
    assert printed().splitlines() == shown and "--ban" in arguments
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#status")).to_contain_text("Copied")
    items = lambda text: [line for line in text.splitlines() if line.startswith("- ")]  # noqa: E731
    # The article is French, and so is its brief. The copy is in the language of the page.
    brief = printed("--format=markdown").replace("(paragraphe ", "(paragraph ")
    assert items(page.evaluate("navigator.clipboard.readText()")) == items(brief) != []
    for button, form in [("Markdown", "markdown"), ("web page", "html")]:
        with page.expect_download() as download:
            page.get_by_role("button", name=button).click()
        assert download.value.path().read_text() == printed("--format", form)


def test_files_are_dropped_and_removed_and_text_is_pasted(visit):
    page = visit()
    data = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.txt')); return data }",
        NEWS[0].read_text(),
    )
    page.dispatch_event("#welcome", "drop", {"dataTransfer": data})
    expect(page.locator("#brief")).to_contain_text("Wexmouth")
    page.locator("#brief").get_by_role("button", name="Keep").first.click()
    page.get_by_role("button", name="Paste text").click()
    page.get_by_label("Paste your text").last.fill("The lighthouse keeper counted nine wrecked boats on the beach.")
    page.get_by_role("button", name="Add this text").click()
    expect(page.locator("#sources article")).to_have_count(2)
    expect(page.locator("#choices li")).to_have_count(1)
    page.get_by_role("button", name="Remove a.txt").click()
    expect(page.locator("#brief a")).to_have_text(["The lighthouse keeper counted nine wrecked boats on the beach."])
    page.get_by_role("button", name="Remove text-2.txt").click()
    expect(page.get_by_role("button", name="Choose files")).to_be_focused()
    assert page.server.ask("GET", "/api/files")[1] == {"files": []}


def test_the_summary_follows_the_slider_and_the_question(visit):
    page = visit(JUDGMENT)
    usual = lines(page)
    slide_to(page, 40)
    assert 0 < len(" ".join(lines(page)).split()) <= 40 < len(" ".join(usual).split())
    page.get_by_label("Question").press_sequentially("What did she fracture?")
    expect(page.locator("#brief")).to_contain_text("pelvis")
    page.get_by_label("Question").fill("zebras")
    expect(page.locator(".warning")).to_contain_text("no word of your question")


def test_keeping_and_banning_can_be_undone_and_outlive_a_reload(visit):
    page = visit(JUDGMENT)
    usual = lines(page)
    sentence(page, "checkbooks").click()
    expect(page.locator("#why")).to_contain_text("Left out: it is in a dissent")
    page.locator("#inspector").get_by_role("button", name="Keep").click()
    expect(page.locator("#brief li", has_text="checkbooks")).to_contain_text("[Dissent]")
    expect(page.locator("#why")).to_have_text("In the summary: you kept it.")
    page.locator("#brief li", has_text="We vacate").get_by_role("button", name="Ban").click()
    slide_to(page, 200)
    steered = lines(page)
    look(page, "steered")
    assert not any("We vacate" in line for line in steered)

    page.reload()
    expect(page.locator("#choices b")).to_have_text(["Kept", "Banned"])
    assert lines(page) == steered
    page.get_by_role("button", name="Undo").click()
    page.keyboard.press("Control+z")
    expect(page.locator("#choices b")).to_have_text(["Kept"])
    page.get_by_role("button", name="Clear").click()
    assert lines(page) == usual


def test_a_second_tab_takes_up_the_choices_and_a_copy_names_no_folder(visit):
    page = visit(JUDGMENT, str(NEWS[0]))
    lines(page)
    other = page.context.new_page()
    other.goto(page.url)
    with other.expect_response(lambda answer: re.search(r'"save".*"ban"', answer.request.post_data or "")):
        other.locator("#brief").get_by_role("button", name="Ban").first.click()
    page.bring_to_front()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#choices b")).to_have_text(["Banned"])
    assert lines(page) == lines(other)
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#status")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "(en-us-state.txt, line " in copied and str(ROOT) not in copied


def test_demands_that_cannot_be_met_are_explained_and_the_last_summary_stays(visit):
    page = visit(JUDGMENT)
    for index in range(3):
        lines(page)
        page.locator("#brief").get_by_role("button", name="Keep").nth(index).click()
    good = lines(page)
    slide_to(page, 25)
    expect(page.locator("#unmet")).to_contain_text(re.compile(r"you kept do not fit in 25 words: they have \d\d"))
    assert lines(page) == good
    look(page, "unmet")
    slide_to(page, 200)
    expect(page.locator("#unmet")).to_be_empty()


def test_a_bad_file_is_told_on_the_page_and_the_others_are_read(visit, tmp_path):
    (tmp_path / "old.txt").write_bytes("Le café du port a fermé après la tempête de mardi.".encode("cp1252"))
    page = visit(str(ARTICLE / "encrypted.pdf"))
    expect(page.locator("#faults")).to_contain_text("encrypted.pdf")
    pick(page, tmp_path / "old.txt", NEWS[0])
    expect(page.locator("#sources article")).to_have_count(1)
    look(page, "faults")
    page.get_by_role("button", name="Western European").click()
    expect(page.locator("#sources")).to_contain_text("café du port")
    page.server.process.kill()
    slide_to(page, 60)
    expect(page.locator("#unmet")).to_contain_text("covsum has stopped")


def test_markup_in_a_document_its_name_and_a_question_stays_text(visit):
    page, text = visit(), "The <img src=x onerror=alert(1)> tag & the </span><h1>rest</h1> stay here."
    name = "-<i>'a' $(b).txt"
    pick(page, {"name": name, "mimeType": "text/plain", "buffer": text.encode()})
    expect(page.locator("#brief a")).to_have_text(text)
    expect(page.locator("#sources [role=button]")).to_have_text(text)
    page.get_by_label("Question").fill("-<b>tag</b> `x`")
    expect(page.locator("#command")).to_contain_text("query")
    assert shlex.split(page.locator("#command").text_content())[2:] == [
        f"./{name}",
        "--words",
        "150",
        "--query=-<b>tag</b> `x`",
    ]
    expect(page.locator("main img, main i, main b")).to_have_count(0)


def test_the_keyboard_reaches_everything_and_every_control_has_a_name(visit):
    page = visit(JUDGMENT)
    first = lines(page)[0]
    for key in ["Tab", "Tab", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(page.get_by_role("slider", name="Length")).to_have_attribute("aria-valuetext", "125 words")
    lines(page)
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#sources :focus")).to_have_text(first)
    expect(page.locator("#sources :focus")).to_have_accessible_description("In the summary")
    page.keyboard.press("ArrowUp")
    before = page.locator("#sources :focus").inner_text()
    for key in ["Enter", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(":focus")).to_have_attribute("aria-pressed", "true")
    assert before in lines(page)
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#brief :focus")).to_have_text(before)
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    assert before not in lines(page)
    expect(page.locator("#brief :focus")).to_have_count(1)
    assert not re.search(
        r"- (button|link|slider|searchbox|textbox)(:|$)", page.locator("body").aria_snapshot(), re.MULTILINE
    )


def test_it_speaks_french_and_fits_a_phone_in_the_dark(visit):
    page = visit(width=375, locale="fr-FR", color_scheme="dark")
    page.get_by_role("button", name="exemple").click()
    expect(page.locator("#brief h2").first).to_have_text("Décision")
    expect(page.locator("#sources h3 + p")).to_contain_text("Décision de justice · français")
    expect(page.locator(".under").first).to_contain_text("ligne")
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 25, 31)")
    french = lines(page)
    look(page, "phone")
    page.locator("#brief a").first.click()
    expect(page.locator(".current")).to_be_in_viewport()
    expect(page.locator("#why")).to_be_in_viewport()
    expect(page.locator("#why")).to_contain_text("Dans le résumé")
    look(page, "phone-source")
    page.get_by_role("link", name="English").click()
    expect(page.get_by_label("Length")).to_be_visible()
    assert lines(page) == french


def test_errors_and_notes_are_french_on_the_french_page(visit, tmp_path):
    (tmp_path / "old.txt").write_bytes("Le café du port a fermé.".encode("cp1252"))
    page = visit(str(ARTICLE / "encrypted.pdf"), JUDGMENT, locale="fr-FR")
    expect(page.locator("#faults")).to_contain_text("encrypted.pdf : le PDF est chiffré")
    pick(page, tmp_path / "old.txt")
    expect(page.get_by_role("button", name="texte occidental")).to_be_visible()
    page.get_by_label("Question").fill("zebras")
    expect(page.locator(".warning")).to_contain_text("aucun mot de la question")
    lines(page)
    look(page, "french-notes")
    page.get_by_role("button", name="Fermer").first.click()
    expect(page.locator("#faults p")).to_have_count(1)
