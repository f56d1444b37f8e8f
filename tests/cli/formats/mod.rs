//! The kinds of file, as users save them.

mod docx;
mod faults;
#[cfg(target_os = "linux")]
mod hidden;
mod limits;
mod mail;
pub mod make;
mod markup;
mod pdf;
mod subtitles;

use make::{docx, epub, pdf, pdf_with, zipped};
use unicode_normalization::UnicodeNormalization;

use crate::support::*;

fn article(name: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("article/{name}"))).unwrap()
}

fn text_of(name: &str, contents: impl AsRef<[u8]>) -> String {
    let explained =
        Scratch::new().write(name, contents).run(&["summarise", name, "--explain", "--format=json"]).json();
    explained["documents"][0]["text"].as_str().unwrap().to_owned()
}

#[test]
fn one_article_gives_one_summary_in_every_form() {
    let text = String::from_utf8(article("article.txt")).unwrap();
    let page: String = text.split("\n\n").map(|paragraph| format!("<p>{paragraph}</p>")).collect();
    let mut forms: Vec<_> = ["article.md", "article.html", "article.docx", "article.pdf", "columns.pdf"]
        .map(|name| (name, article(name), ""))
        .into();
    forms.extend([
        ("a.txt.gz", gzipped(&text), ""),
        ("a.PDF.gz", gzipped(article("article.pdf")), ""),
        ("a.epub", epub("a", [&page, ""]), ""),
        ("a.eml", format!("Subject: {text}").into(), "--kind news"),
        ("crlf.txt", text.replace('\n', "\r\n").into(), ""),
        ("bom.txt", format!("\u{feff}{text}").into(), ""),
        ("utf16.txt", utf16(&text), ""),
        ("utf16.md", utf16(&String::from_utf8(article("article.md")).unwrap()), ""),
        ("decomposed.txt", text.nfd().collect::<String>().into(), ""),
        ("latin.txt", windows_1252(&text), "--encoding windows-1252"),
    ]);
    for budget in [40, 90] {
        for (name, contents, flags) in &forms {
            let kind = if flags.starts_with("--kind") { flags } else { "" };
            let expected = summarise(&text, &format!("--words {budget} {kind}"));
            let run = Scratch::new()
                .write(name, contents)
                .run(&words(&format!("summarise {name} --words {budget} {flags}")));
            assert_eq!(run.text().nfc().collect::<String>(), expected.text(), "{name}");
        }
    }
}

#[test]
fn a_pdf_loses_its_headers_page_numbers_and_hyphens() {
    for name in ["article.pdf", "columns.pdf"] {
        assert_eq!(
            text_of(name, article(name)) + "\n",
            String::from_utf8(article("article.txt")).unwrap(),
            "{name}"
        );
    }
    let cited = Scratch::new()
        .write("a.pdf", article("article.pdf"))
        .run(&words("summarise a.pdf --cite --include scierie --include Douze"));
    assert!(
        cited.text().contains("minutes. [a.pdf, page 1]")
            && cited.text().contains("embranchement. [a.pdf, page 2]")
    );
}

#[test]
fn headings_lists_and_tables_keep_their_meaning() {
    let paragraph = |style: &str, text: &str| {
        format!(
            "<w:p><w:pPr><w:pStyle w:val=\"{style}\"/></w:pPr><w:r><w:t>{text}</w:t></w:r><w:del><w:r><w:t>gone</w:t></w:r></w:del></w:p>"
        )
    };
    let [heading, item, prose] = [
        "The bridge will close for two years.",
        "buses take the north road",
        "The council voted on Monday to close the bridge.",
    ];
    let cell = format!("<w:tc>{}</w:tc>", paragraph("", "Cost"));
    let files = [
        ("a.md", format!("# {heading}\n{prose}\n- {item}\n- {item} too\n\n| Cost | Cost |\n|---|---|\n").into_bytes()),
        ("a.html", format!("<h2>{heading}</h2><p>{prose}<ul><li>{item}<li>{item} too</ul><table><tr><th>Cost<th>Cost</table>").into_bytes()),
        ("a.docx", docx(&format!("{}{}{}{}<w:tbl><w:tr>{cell}{cell}</w:tr></w:tbl>", paragraph("Heading1", heading), paragraph("", prose), paragraph("List", item), paragraph("List", &format!("{item} too"))))),
    ];
    for (name, contents) in files {
        let explained = Scratch::new()
            .write(name, contents)
            .run(&["summarise", name, "--words=12", "--explain", "--format=json"])
            .json();
        assert_eq!(
            (reason(&explained, heading), reason(&explained, "Cost | Cost")),
            ("headline", "table"),
            "{name}"
        );
        assert_eq!(
            (explained["candidates"][2]["text"].as_str(), explained["sentences"][0]["place"].as_str()),
            (Some(item), Some("paragraph 2"))
        );
    }
}

#[test]
fn a_folder_of_mixed_kinds_is_read_and_the_rest_is_named() {
    let scratch = Scratch::new();
    scratch
        .write("f/a.html", article("article.html"))
        .write("f/a_files/frame.html", "<p>An advert.")
        .write("f/sub/b.docx", article("article.docx"));
    let run = scratch
        .write("f/photo.jpg", [0xff, 0xd8, 0])
        .write("f/.hidden", [0])
        .run(&words("summarise f --format json"));
    assert_eq!(names(&run.json()), ["f/a.html", "f/sub/b.docx"]);
    assert!(run.stderr.contains("photo.jpg"));
}

#[test]
fn unreadable_files_say_why() {
    let files = [
        ("scan.pdf", pdf(&["0 0 600 800 re f"]), "no text layer"),
        ("locked.pdf", article("encrypted.pdf"), "encrypted"),
        ("cut.pdf", article("article.pdf")[..3000].to_vec(), "incomplete"),
        ("login.pdf", b"<!DOCTYPE html><p>Please sign in.".to_vec(), "a web page"),
        ("rich.txt", b"{\\rtf1 The cats nap.}".to_vec(), "RTF"),
        ("picture.docx", b"\x89PNG\r\n\x1a\n\0\0\0\r".to_vec(), "PNG"),
        ("cut.epub", epub("a", ["", ""])[..200].to_vec(), "damaged"),
        ("none.srt", b"The cats nap.".to_vec(), "no cue"),
        ("none.eml", b"The cats nap.".to_vec(), "no email"),
        ("loop.pdf", pdf_with(&["/Form Do"], "/Form Do", "", &[]), "nest"),
        ("cut.docx", article("article.docx")[..3000].to_vec(), "damaged"),
        ("locked.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "encrypted"),
        ("cut.txt.gz", gzipped(article("article.txt"))[..300].to_vec(), "damaged"),
    ];
    let scratch = Scratch::new();
    for (name, contents, cause) in &files {
        scratch
            .write(&format!("c/{name}"), contents)
            .run(&["summarise", &format!("c/{name}")])
            .fails(1, &[name, cause]);
    }
    let batch = scratch.write("c/sound.pdf", article("article.pdf")).run(&["batch", "c"]);
    assert!(batch.code == Some(1) && !batch.stderr.contains("panicked"));
    assert_eq!(batch.json_lines().iter().filter(|result| result["summary"].is_string()).count(), 1);
}

#[test]
fn other_kinds_are_refused_by_name() {
    let scratch = Scratch::new();
    let files = [
        ("a.odt", zipped(&[("content.xml", "")]), "OpenDocument"),
        ("a.pptx", zipped(&[("ppt/presentation.xml", "")]), "PowerPoint"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0".to_vec(), "old Word"),
        ("archive", zipped(&[("a.txt", "The cats nap.")]), "ZIP"),
        ("a.json", b"{}".to_vec(), "JSON"),
    ];
    for (name, contents, kind) in files {
        scratch.write(name, contents).run(&["summarise", name]).fails(1, &[name, kind]);
    }
    assert_eq!(
        scratch.write("cars", "BMW sold more cars.").run(&["summarise", "cars"]).text(),
        "BMW sold more cars.\n"
    );
    assert!(
        scratch.write("a.csv", "The cats nap.").run(&["summarise", "a.csv"]).stderr.contains("covsum batch")
    );
}

#[test]
fn a_file_without_text_is_named_and_the_others_are_summarised() {
    let scratch = Scratch::new();
    scratch
        .write("f/a.txt", "The cats nap.")
        .write("f/b.html", "<script>run()</script>")
        .write("f/c.pdf", pdf(&["0 0 600 800 re f"]));
    for command in ["summarise", "read"] {
        let run = scratch.run(&[command, "f"]);
        assert!(run.text().contains("The cats nap."), "{run:?}");
        assert!(
            run.stderr.contains("f/b.html: it has no text")
                && run.stderr.contains("f/c.pdf: the PDF has no text layer"),
            "{run:?}"
        );
    }
}

#[test]
fn read_gives_the_text_that_offsets_point_into_and_its_outline() {
    let scratch = Scratch::new();
    scratch.write("a.md", "# Lease\n\n## Rent\n\nIt is *due* on Monday.");
    assert_eq!(scratch.run(&words("read a.md")).text(), "Lease\n\nRent\n\nIt is due on Monday.\n");
    let report = &scratch.run(&words("read a.md --format json")).json()["documents"][0];
    assert_eq!(
        report["text"],
        scratch.run(&words("summarise a.md --format json --explain")).json()["documents"][0]["text"]
    );
    assert_eq!(
        report["outline"],
        serde_json::json!([{"heading": "Lease", "level": 1, "start": 0}, {"heading": "Rent", "level": 2, "start": 7}])
    );
    assert_eq!(
        (&report["blocks"][2]["kind"], &report["blocks"][2]["start"]),
        (&"paragraph".into(), &13.into())
    );
}
