//! The kinds of file, as users save them, and their limits.

use std::io::Write;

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

/// A one-page PDF whose page draws `content`, and whose form `/Form` draws `form`.
fn pdf(content: &str, form: &str) -> Vec<u8> {
    let stream =
        |extra: &str, body: &str| format!("<< {extra} /Length {} >>\nstream\n{body}\nendstream", body.len());
    let objects = [
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>".to_owned(),
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> /XObject << /Form 6 0 R >> >> >>".to_owned(),
        stream("", content),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>".to_owned(),
        stream("/Subtype /Form", form),
    ];
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "xref\n0 7\n0000000000 65535 f \n".to_owned());
    for (number, object) in (1..).zip(objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{file}{table}trailer\n<< /Size 7 /Root 1 0 R >>\nstartxref\n{}\n%%EOF", file.len()).into()
}

fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, "<w:document xmlns:w=\"w\"><w:body>{body}</w:body></w:document>").unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn one_article_gives_one_summary_in_every_form() {
    let text = String::from_utf8(article("article.txt")).unwrap();
    let mut forms: Vec<_> = ["article.md", "article.html", "article.docx", "article.pdf", "columns.pdf"]
        .map(|name| (name, article(name), ""))
        .into();
    forms.extend([
        ("a.txt.gz", gzipped(&text), ""),
        ("a.PDF.gz", gzipped(article("article.pdf")), ""),
        ("crlf.txt", text.replace('\n', "\r\n").into(), ""),
        ("bom.txt", format!("\u{feff}{text}").into(), ""),
        ("utf16.txt", utf16(&text), ""),
        ("utf16.md", utf16(&String::from_utf8(article("article.md")).unwrap()), ""),
        ("decomposed.txt", text.nfd().collect::<String>().into(), ""),
        ("latin.txt", windows_1252(&text), "--encoding windows-1252"),
    ]);
    for budget in [40, 90] {
        let expected = summarise(&text, &format!("--words {budget}"));
        for (name, contents, flags) in &forms {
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
fn two_columns_drawn_row_by_row_are_read_column_by_column() {
    let rows = [
        ["The council voted on Monday to", "replace it, and a ferry will be"],
        ["close the bridge until the gov-", "running from the old pier every"],
        ["ernment has found the money to", "hour during the whole winter."],
    ];
    let line = |(row, [left, right]): (usize, &[&str; 2])| {
        format!("BT /F 12 Tf 60 {} Td ({left}) Tj 260 0 Td ({right}) Tj ET\n", 600 - 14 * row)
    };
    let text = text_of("a.pdf", pdf(&rows.iter().enumerate().map(line).collect::<String>(), ""));
    assert!(
        text.contains("until the government has found the money to replace it, and a ferry will be running"),
        "{text}"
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
    assert_eq!(run.json()["documents"], serde_json::json!([{"name": "f/a.html"}, {"name": "f/sub/b.docx"}]));
    assert!(run.stderr.contains("photo.jpg"));
}

#[test]
fn unreadable_files_say_why() {
    let files = [
        ("scan.pdf", pdf("0 0 600 800 re f", ""), "no text layer"),
        ("locked.pdf", article("encrypted.pdf"), "encrypted"),
        ("cut.pdf", article("article.pdf")[..3000].to_vec(), "damaged"),
        ("panic.pdf", pdf("BT /Missing 12 Tf (a) Tj ET", ""), "damaged"),
        ("loop.pdf", pdf("/Form Do", "/Form Do"), "nest"),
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

/// The shell's limits end the run if a refusal takes much memory or processor time.
#[cfg(target_os = "linux")]
#[test]
fn input_past_a_limit_is_refused_under_a_cap() {
    let scratch = Scratch::new();
    let gigabytes = gzipped(vec![b'a'; 10_000_000]).repeat(400);
    let mut packer = flate2::write::ZlibEncoder::new(
        b"%PDF-1.4\n1 0 obj << >> stream\n".to_vec(),
        flate2::Compression::fast(),
    );
    packer.write_all(&vec![b' '; 3_000_000]).unwrap();
    scratch
        .write("bomb.txt.gz", &gigabytes)
        .write("bomb.jsonl.gz", &gigabytes)
        .write("bomb.pdf", packer.finish().unwrap());
    scratch
        .write("bomb.docx", docx(&" ".repeat(3_000_000)))
        .write("deep.docx", docx(&"<w:p>".repeat(200_000)))
        .write("deep.html", "<div>".repeat(200_000));
    scratch.write("deep.xml", "<EVAL>".repeat(200_000));
    std::fs::File::create(scratch.path("huge.txt")).unwrap().set_len(1 << 33).unwrap();
    let calls = [
        ("summarise huge.txt", "--max-megabytes"),
        ("summarise bomb.txt.gz", "--max-megabytes"),
        ("batch bomb.jsonl.gz", "--max-megabytes"),
        ("summarise bomb.pdf --max-megabytes 2", "--max-megabytes"),
        ("summarise bomb.docx --max-megabytes 2", "--max-megabytes"),
        ("summarise deep.docx", "--max-nesting"),
        ("summarise deep.html", "--max-nesting"),
        ("rouge -a deep.xml", "--max-nesting"),
    ];
    for (call, flag) in calls {
        let capped = format!("ulimit -d 500000 -t 30; exec \"$0\" {call} --threads 1");
        let output = std::process::Command::new("bash")
            .args(["-c", &capped, env!("CARGO_BIN_EXE_covsum")])
            .current_dir(scratch.path(""))
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(flag),
            "{call}: {output:?}"
        );
    }
    scratch.write("a.html", "<div>".repeat(300) + "The cats nap.");
    assert_eq!(scratch.run(&words("summarise a.html --max-nesting 400")).text(), "The cats nap.\n");
}
