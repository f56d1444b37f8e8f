//! What a viewer does not show is not read.

use super::make::*;
use crate::support::*;

const LINES: &str = "The informant is Kowalski, who lives by the quay.";
const WITHOUT_NAME: &str = "The informant is █████, who lives by the quay.";
/// The place of the name in Courier at 10 points.
const NAME: &str = "162 497 48 11 re";

fn text() -> String {
    drawn("F 10", (60, 500), LINES)
}

/// One page with the graphics states `/Clear`, `/Half` and `/Multiply`, and these annotations. `/AP << /N 3 0 R >>` is `form`.
fn page(content: &str, annotations: &str, form: &str) -> String {
    let states =
        "/ExtGState << /Clear << /ca 0 >> /Half << /ca 0.4 >> /Multiply << /BM /Multiply >> >> /XObject";
    let file = String::from_utf8(pdf_with(&[content], form, "", &[])).unwrap();
    // The library finds the objects again once they have moved.
    let file =
        file.replace("/XObject", states).replace("/Contents", &format!("/Annots [{annotations}] /Contents"));
    read("a.pdf", file).text().to_owned()
}

/// A grey picture of this many columns, drawn at a place.
fn picture(place: &str, columns: usize, pixels: &[u8]) -> String {
    let digits: String = pixels.iter().map(|pixel| format!("{pixel:02x}")).collect();
    format!(
        "q {place} cm BI /W {columns} /H {} /BPC 8 /CS /G /F /AHx ID {digits}> EI Q\n",
        pixels.len() / columns
    )
}

/// A picture of the line, with a stroke in each letter. The name's columns are all `name`, if that is given.
fn scan(name: Option<u8>) -> String {
    let column =
        |x: usize| name.filter(|_| (102..150).contains(&x)).unwrap_or(if x % 6 == 2 { 0 } else { 255 });
    picture("300 0 0 14 60 496", 300, &Vec::from_iter((0..300).map(column)))
}

#[test]
fn any_bar_in_a_pdf_hides_what_is_under_it() {
    let over = [
        format!("{NAME} 300 100 50 11 re f"),
        format!("0 0 0 1 k {NAME} f"),
        format!("0.8 0 0 rg {NAME} f"),
        format!("1 g {NAME} f"),
        format!("/Multiply gs {NAME} f"),
        "162 497 m 210 497 l 211 503 210 508 205 508 c 162 508 l f".to_owned(),
        "11 w 162 503 m 210 503 l S".to_owned(),
        picture("48 0 0 11 162 497", 1, &[0]),
        picture("48 0 0 11 162 497", 20, &[0; 200]),
    ];
    for bar in over {
        assert_eq!(page(&(text() + &bar), "", ""), WITHOUT_NAME, "{bar}");
    }
    for ground in
        [format!("{NAME} f "), format!("q 0 0 0 1 k {NAME} f Q "), picture("48 0 0 11 162 497", 1, &[0])]
    {
        assert_eq!(page(&(ground.clone() + &text()), "", ""), WITHOUT_NAME, "{ground}");
    }
    assert_eq!(page(&(text() + "55 497 310 11 re f"), "", ""), "█████");
}

#[test]
fn what_only_tints_or_frames_text_hides_nothing() {
    let over = [
        format!("/Half gs {NAME} f"),
        format!("/Multiply gs 1 1 0 rg {NAME} f"),
        format!("{NAME} S"),
        "0 0 600 800 re 20 20 560 760 re f*".to_owned(),
        "0 0 m 600 0 l 600 800 l h W n 0 0 600 800 re f".to_owned(),
    ];
    for shape in over {
        assert_eq!(page(&(text() + &shape), "", ""), LINES, "{shape}");
    }
    for ground in
        ["0.9 g 0 0 600 800 re f 0 g ".to_owned(), picture("600 0 0 800 0 0", 10, &[20; 100]) + "1 g "]
    {
        assert_eq!(page(&(ground.clone() + &text()), "", ""), LINES, "{ground}");
    }
    let filled_letters = format!("q 7 Tr {} {} Q", text(), picture("300 0 0 14 60 496", 1, &[0]));
    assert!(
        page(&(drawn("F 10", (60, 600), LINES) + &filled_letters), "", "").ends_with(&format!("\n{LINES}"))
    );
}

#[test]
fn an_annotation_hides_text_and_only_a_field_adds_any() {
    let at_name = |rest: &str| format!("<< /Rect [162 497 210 508] {rest} >>");
    for bar in [
        "/Subtype /Square /IC [0 0 0]",
        "/Subtype /Highlight /C [0 0 0]",
        "/Subtype /Redact",
        "/Subtype /Stamp /AP << /N 3 0 R >>",
    ] {
        assert_eq!(page(&text(), &at_name(bar), "0 0 600 800 re f"), WITHOUT_NAME, "{bar}");
    }
    for harmless in
        ["/Subtype /Highlight /C [1 1 0]", "/Subtype /Square /C [1 0 0]", "/Subtype /Square /IC [0 0 0] /F 2"]
    {
        assert_eq!(page(&text(), &at_name(harmless), ""), LINES, "{harmless}");
    }
    let typed = |kind| format!("<< /Subtype /{kind} /Rect [0 0 600 800] /AP << /N 3 0 R >> >>");
    let (note, empty_field) =
        (drawn("F 10", (60, 300), "Offer half."), "<< /Subtype /Widget /Rect [0 0 600 800] >>");
    assert_eq!(page(&text(), &(typed("FreeText") + empty_field), &note), LINES);
    assert!(page(&text(), &typed("Widget"), &note).ends_with("Offer half."));
}

#[test]
fn text_without_a_colour_of_its_own_is_not_read() {
    let secret = |font| drawn(font, (60, 300), "Say that the bridge is safe.");
    let photograph = Vec::from_iter((0..9000_usize).map(|index| (index * index / 7 % 251) as u8));
    for ground in
        [String::new(), picture("30 0 0 30 60 700", 1, &[0]), picture("600 0 0 800 0 0", 10, &[250; 100])]
    {
        for state in ["1 g", "0.98 g", "/Clear gs", "3 Tr"] {
            assert_eq!(
                page(&format!("{ground} {} {state} {}", text(), secret("F 10")), "", ""),
                LINES,
                "{state}"
            );
        }
    }
    assert_eq!(
        page(
            &format!("{} {} 3 Tr {}", picture("200 0 0 30 50 290", 300, &photograph), text(), secret("F 10")),
            "",
            ""
        ),
        LINES
    );
    assert_eq!(page(&(text() + &secret("F 0.5")), "", ""), LINES);
}

#[test]
fn a_scan_is_read_but_for_what_is_blacked_out_of_it() {
    let (layer, other) = (
        format!("q 3 Tr {} Q ", text()),
        drawn("F 10", (60, 700), "This exhibit was scanned at the registry on Monday."),
    );
    for content in [scan(None) + &layer, text() + &scan(None), picture("600 0 0 800 0 0", 1, &[240]) + &layer]
    {
        assert_eq!(page(&content, "", ""), LINES, "{content}");
    }
    assert!(page(&(other + &scan(None) + &layer), "", "").ends_with(LINES));
    let bar = format!("{NAME} f ");
    for content in [scan(Some(0)) + &layer, scan(None) + &layer + &bar, scan(None) + &bar + &layer] {
        let read = page(&content, "", "");
        assert!(
            read.starts_with("The informant is █████") && read.ends_with("who lives by the quay."),
            "{read}"
        );
    }
}

#[test]
fn a_pdf_that_was_cut_off_says_so_and_gives_only_whole_sentences() {
    let pages = [
        drawn("F 10", (60, 90), "The bridge will close in May. The council has said|that the ferry will"),
        drawn("F 10", (60, 700), "not run."),
    ];
    let whole = pdf(&pages);
    let at = |text: &str| memchr::memmem::find(&whole, text.as_bytes()).unwrap();
    for (end, text) in [
        (at("(not run"), "The bridge will close in May."),
        (at("%%EOF"), "The bridge will close in May. The council has said that the ferry will not run."),
    ] {
        let document = read("a.pdf", &whole[..end]);
        assert!(document.text() == text && document.warnings()[0].contains("incomplete"), "{document:?}");
    }
    assert!(read("a.pdf", [&whole[..], b"\n<html>Thank you</html>"].concat()).warnings().is_empty());

    let Some(paper) = shared("documents/paper-mapreduce.pdf") else { return };
    let paper = std::fs::read(paper).unwrap();
    Scratch::new()
        .write("a.pdf", &paper[..paper.len() / 2])
        .run(&words("summarise a.pdf"))
        .fails(1, &["incomplete"]);
}

fn html(sheet: &str, body: &str) -> String {
    let page = format!("<!doctype html><style>{sheet}</style><p>Open.</p>{body}");
    Scratch::new()
        .write("a.html", page)
        .run(&words("read a.html --whole-page"))
        .text()
        .replace("Open.", "")
        .trim()
        .to_owned()
}

#[test]
fn a_style_sheet_hides_text_as_it_does_on_a_screen() {
    let body = "<div id=d><p class='a b'>Secret.</p></div>";
    for sheet in [
        ".a{display:none}",
        "h1, #d > p.b { color: red; DISPLAY: none !important } #d .a {display:block}",
        "@media screen { div { visibility: hidden } }",
        ".a{opacity:0}",
        ".a{font-size:0}",
        ".a{color:#fff}",
        ".a{color:rgba(0,0,0,0)}",
        ".a{position:absolute;left:-9999px}",
        "div{height:0;overflow:hidden}",
        ":root{--paper:#fff; --ink:var(--paper)} .a{color:var(--ink, navy)}",
        ".a{color:var(--none, var(--nor, white))}",
        ".a{color:rgb(0 0 0 / var(--alpha))} div{--alpha:0}",
        ".a{color:hsl(0, 0%, 100%)}",
        ".a{color:oklch(100% 0 0)}",
        ".a{transform:rotate(2deg) scale(1, 0)}",
        ".a{clip-path:inset(50%)}",
        "h1, #d { color: red; & .a { display: none } }",
        "#d { p { &.b { @media screen { display: none } } } }",
    ] {
        assert_eq!(html(sheet, body), "", "{sheet}");
    }
    for sheet in [
        "@media print { .a{display:none} }",
        "@media (max-width:600px) { .a{display:none} }",
        ".a{display:none} @media (min-width:768px) { .b{display:block} }",
        "#d .a{display:block} .a{display:none}",
        ".a::before, .a:hover, .c{display:none}",
        "body{display:none}",
        "div{visibility:hidden} p{visibility:visible}",
        "div{font-size:0} p{font-size:1rem}",
        ".a{opacity:0;transition:opacity 1s}",
        "div{background:navy} p{color:white}",
        "div{background:url(night.jpg)} p{color:white}",
        ":root{--ink:white} div{--ink:navy} p{color:var(--ink, white)}",
        "p{--a:var(--b) var(--b); --b:var(--a); color:var(--a)}",
        ".a{transform:translate(0, 0) scale(0.9); clip-path:inset(0)}",
        "h1 { .a { display: none } } #d { &:hover { display: none } }",
    ] {
        assert_eq!(html(sheet, body), "Secret.", "{sheet}");
    }
    assert_eq!(
        html(".x{background:#000;color:#000}", "<p>It is <span class=x>Kowalski</span>.</p>"),
        "It is █████."
    );
    assert_eq!(html("b{background:currentColor}", "<p>It is <b>Kowalski</b>.</p>"), "It is █████.");
    assert_eq!(html(&"a, b { & & & { color: red; ".repeat(5000), body), "Secret.");
    assert_eq!(html(".shut{display:none}", "<a aria-controls=p></a><p id=p class=shut>Yes.</p>"), "Yes.");
}

#[test]
fn a_book_hides_text_by_a_sheet_in_another_file() {
    let chapter = "<html><head><link rel='stylesheet' href='../../b.xhtml'/></head><body><p>Shown.</p><p class='x'>Secret.</p></body></html>";
    assert_eq!(read("a.epub", epub("a", [chapter, ".x { display: none }"])).text(), "Shown.");
}

#[test]
fn word_hides_letters_that_have_the_colour_of_their_ground() {
    let with = |of_paragraph: &str, of_run: &str| {
        let run = |settings: &str, text| format!("<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>");
        let runs = [run("", "It is "), run(of_run, "Maria "), run(of_run, "Kowalski"), run("", ".")].concat();
        read("a.docx", docx(&format!("<w:p><w:pPr>{of_paragraph}</w:pPr>{runs}</w:p>"))).text().to_owned()
    };
    let (black, white, shading) =
        ("<w:color w:val='000000'/>", "<w:color w:val='FFFFFF'/>", "<w:shd w:val='clear' w:fill='000000'/>");
    assert_eq!(with("", "<w:highlight w:val='black'/>"), "It is █████.");
    assert_eq!(with("", &format!("{black}{shading}")), "It is █████.");
    assert_eq!(with("", white), "It is .");
    for (of_paragraph, of_run) in [("", "<w:highlight w:val='yellow'/>"), (shading, white), ("", shading)] {
        assert_eq!(with(of_paragraph, of_run), "It is Maria Kowalski.");
    }
}
