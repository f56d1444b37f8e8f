//! HTML, Markdown and EPUB.

use covsum::Reader;

use super::make::*;
use crate::support::*;

const PROSE: &str = "<p>The council voted on Monday to close the old river bridge, which engineers found to be cracked in March.</p>";

#[test]
fn inline_markup_keeps_its_meaning_in_html_and_markdown() {
    let cases = [
        ("10<sup>-4</sup> m<sup>2</sup>", "10⁻⁴ m²"),
        ("2<sup>n+1</sup> and x<sub>i</sub> and H<sub>2</sub>O", "2^(n+1) and x_i and H2O"),
        ("le 1<sup>er</sup> mai", "le 1er mai"),
        ("the wall,<sup>3,4</sup> in 2019<sup><a href=\"#n\">5</a></sup>", "the wall, in 2019"),
        ("<s>ten</s> <span style=\"display: none\">nine</span> twelve", "twelve"),
        ("<math><mfrac><mn>1</mn><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow></mfrac></math>", "1/(a+b)"),
        (
            "<span class=\"katex\"><span><math><mi>x</mi></math></span><span aria-hidden=\"true\">x</span></span>",
            "x",
        ),
    ];
    for (markup, expected) in cases {
        for name in ["a.html", "a.md"] {
            assert_eq!(
                read(name, format!("It is {markup} now.")).text(),
                format!("It is {expected} now."),
                "{name}"
            );
        }
    }
}

#[test]
fn markdown_keeps_placeholders_and_drops_only_true_front_matter() {
    assert_eq!(
        read("a.md", "---\r\ntitle: A\r\n---\r\nGive <title> a Vec<String>.[^1]").text(),
        "Give <title> a Vec<String>.[^1]"
    );
    assert_eq!(texts(&read("a.md", "---\nIt rained.\n\n---\nIt stopped.")), ["It rained.", "It stopped."]);
    assert_eq!(
        kinds(&read("a.md", "It rained.[^n]\n\n[^n]: In May.")),
        ["Paragraph: It rained.", "Caption: In May."]
    );
}

#[test]
fn a_page_is_decoded_as_it_declares_unless_told_otherwise() {
    let text = "Un café à 2 €.";
    let xhtml = format!(
        r#"<?xml version="1.0" encoding="windows-1252"?><html><head><title/><script src="a"/></head><p>{text}</p></html>"#
    );
    assert_eq!(read("page", windows_1252(&xhtml)).text(), text);
    let page = format!("<!-- <meta charset=koi8-r> --><meta charset=latin1><p>{text}");
    assert_eq!(read("a.html", windows_1252(&page)).text(), text);
    assert_eq!(read("a.html", utf16(&page)).text(), text);
    assert_eq!(Reader::new().encoding("utf-8").read_bytes("a.html", &page).unwrap()[0].text(), text);
}

#[test]
fn an_article_keeps_its_standfirst_and_the_whole_page_can_be_had() {
    let standfirst = "Drivers face a detour of twenty minutes for two years.";
    let comments =
        "<p>I have crossed that bridge every day for thirty years, and I never once saw anybody mend it.</p>"
            .repeat(20);
    let page = format!(
        r#"<nav>Home</nav><div class="header"><h1>Bridge to close</h1><p class="article__standfirst">{standfirst}</p></div>
        <div class="article-body">{}</div><div id="comments"><h2>Comments</h2>{comments}</div>"#,
        PROSE.repeat(6)
    );
    let article = read("a.html", &page);
    assert_eq!(texts(&article)[..2], ["Bridge to close", standfirst]);
    assert!(!article.text().contains("thirty years") && article.warnings()[0].contains("--whole-page"));
    let scratch = Scratch::new();
    let whole = scratch.write("a.html", &page).run(&words("read a.html --whole-page"));
    assert!(
        whole.text().starts_with("Home\n")
            && whole.text().contains("thirty years")
            && whole.stderr.is_empty()
    );
    assert!(
        scratch
            .run(&words("summarise a.html --whole-page --format json"))
            .text()
            .contains("|whole-page:true|")
    );
}

#[test]
fn a_book_follows_its_spine_and_names_what_is_missing() {
    let chapters = [
        r##"<html><head><title/></head><body><h1>One</h1><p>It <span epub:type="pagebreak" title="7"/>began.<a epub:type="noteref" href="#n">1</a> It rained.</p></body></html>"##,
        "<p>A preface.</p>",
    ];
    let book = read("book", epub("b lost a a", chapters));
    assert_eq!(kinds(&book), ["Paragraph: A preface.", "Heading 1: One", "Paragraph: It began. It rained."]);
    assert_eq!(book.warnings(), ["the chapter book/lost.xhtml is missing from the book"]);
    let cited = Scratch::new().write("a.epub", epub("a", chapters)).run(&words("summarise a.epub --cite"));
    assert!(cited.text().ends_with("It rained. [a.epub, page 7]\n"), "{cited:?}");
}
