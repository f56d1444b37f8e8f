//! Small files of each kind, and what the library reads in them.

use std::io::{Cursor, Write};

use covsum::{Document, Reader};

#[track_caller]
pub fn read(name: &str, contents: impl AsRef<[u8]>) -> Document {
    Reader::new().read_bytes(name, contents).unwrap().remove(0)
}

pub fn texts(document: &Document) -> Vec<String> {
    document.blocks().into_iter().map(|block| block.text).collect()
}

/// Each block as `Heading 2: Costs`.
pub fn kinds(document: &Document) -> Vec<String> {
    let level = |level: Option<u8>| level.map(|level| format!(" {level}")).unwrap_or_default();
    document
        .blocks()
        .iter()
        .map(|block| format!("{:?}{}: {}", block.kind, level(block.level), block.text))
        .collect()
}

/// Pages of 600 by 800 points. Each has the fonts `/F` (Courier), `/T` (Times) and `/B` (bold Times), and a form `/Form`
/// that draws `form`. `catalog` may refer to `others`, which are numbered from 100.
pub fn pdf_with(pages: &[impl AsRef<str>], form: &str, catalog: &str, others: &[&str]) -> Vec<u8> {
    let stream =
        |extra: &str, body: &str| format!("<< {extra} /Length {} >>\nstream\n{body}\nendstream", body.len());
    let font =
        |name| format!("<< /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>");
    let fonts =
        format!("/Font << /F {} /T {} /B {} >>", font("Courier"), font("Times-Roman"), font("Times-Bold"));
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 4 + 2 * page)).collect();
    let mut objects = vec![
        format!("<< /Type /Catalog /Pages 2 0 R {catalog} >>"),
        format!(
            "<< /Type /Pages /Kids [{kids}] /Count {} /MediaBox [0 0 600 800] /Resources << {fonts} /XObject << /Form 3 0 R >> >> >>",
            pages.len()
        ),
        stream("/Subtype /Form /BBox [0 0 600 800]", form),
    ];
    for content in pages {
        objects.push(format!("<< /Type /Page /Parent 2 0 R /Contents {} 0 R >>", objects.len() + 2));
        objects.push(stream("", content.as_ref()));
    }
    objects.resize(99, "null".to_owned());
    objects.extend(others.iter().map(|other| other.to_string()));
    let size = objects.len() + 1;
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), format!("xref\n0 {size}\n0000000000 65535 f \n"));
    for (number, object) in (1..).zip(objects) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{file}{table}trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{}\n%%EOF", file.len()).into()
}

pub fn pdf(pages: &[impl AsRef<str>]) -> Vec<u8> {
    pdf_with(pages, "", "", &[])
}

/// Draws `lines`, which `|` separates, downwards from `(x, y)` in a font such as `F 10`.
pub fn drawn(font: &str, (x, y): (u32, u32), lines: &str) -> String {
    let size: f32 = font[2..].parse().unwrap();
    let shown: String = lines.split('|').map(|line| format!("({line}) Tj T* ")).collect();
    format!("BT /{font} Tf {} TL {x} {y} Td {shown} ET\n", 1.2 * size)
}

pub fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn docx_with(body: &str, styles: &str, numbering: &str) -> Vec<u8> {
    let part = |root: &str, inner: &str| format!("<w:{root} xmlns:w=\"w\" xmlns:m=\"m\">{inner}</w:{root}>");
    zipped(&[
        ("word/document.xml", &part("document", &format!("<w:body>{body}</w:body>"))),
        ("word/styles.xml", &part("styles", styles)),
        ("word/numbering.xml", &part("numbering", numbering)),
    ])
}

pub fn docx(body: &str) -> Vec<u8> {
    docx_with(body, "", "")
}

/// `spine` has the ids of the chapters, which are `a` and `b`.
pub fn epub(spine: &str, chapters: [&str; 2]) -> Vec<u8> {
    let spine: String = spine.split(' ').map(|id| format!("<itemref idref=\"{id}\"/>")).collect();
    let items = r#"<item id="a" href="text/chapter%20a.xhtml"/><item id="b" href="../b.xhtml"/><item id="lost" href="lost.xhtml"/>"#;
    zipped(&[
        ("mimetype", "application/epub+zip"),
        ("META-INF/container.xml", r#"<container><rootfile full-path="book/all.opf"/></container>"#),
        ("book/all.opf", &format!("<package><manifest>{items}</manifest><spine>{spine}</spine></package>")),
        ("book/text/chapter a.xhtml", chapters[0]),
        ("b.xhtml", chapters[1]),
    ])
}
