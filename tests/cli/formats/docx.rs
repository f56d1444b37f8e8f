//! Word documents.

use super::make::*;
use crate::support::*;

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", run("", text))
}

#[test]
fn only_what_would_print_is_read() {
    let field = |step: &str| format!("<w:r><w:fldChar w:fldCharType=\"{step}\"/></w:r>");
    let control = |settings: &str, text: &str| {
        format!("<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>", run("", text))
    };
    let form = |data: &str| {
        format!("<w:r><w:fldChar w:fldCharType=\"begin\"><w:ffData>{data}</w:ffData></w:fldChar></w:r>")
            + &field("end")
    };
    let cases = [
        (run("<w:strike/>", "may") + &run("", "must") + &run("<w:dstrike/>", " not"), "must"),
        (form(r#"<w:ddList><w:result w:val="1"/><w:listEntry w:val="may"/><w:listEntry w:val="may not"/></w:ddList>"#), "may not"),
        (form(r#"<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>"#), "☒"),
        (form(r#"<w:checkBox><w:default w:val="0"/></w:checkBox>"#), "☐"),
        (run("<w:rStyle w:val=\"Secret\"/>", "hidden"), ""),
        (run("<w:rStyle w:val=\"Secret\"/><w:vanish w:val=\"0\"/>", "shown"), "shown"),
        (control("<w:showingPlcHdr/>", "Click here") + &control("", "typed"), "typed"),
        ([field("begin"), run("", "IF x"), field("separate"), run("", "result"), field("end")].concat(), "result"),
        (run("", "10") + &["−", "4"].map(|text| run("<w:vertAlign w:val=\"superscript\"/>", text)).concat(), "10⁻⁴"),
        (run("", "CO") + &run("<w:vertAlign w:val=\"subscript\"/>", "2"), "CO2"),
        (run("<w:rFonts w:ascii=\"Symbol\"/>", "a\u{f0b3}5"), "α≥5"),
        ("<m:oMath><m:rad><m:deg/><m:e><m:sSup><m:e><m:t>x</m:t></m:e><m:sup><m:t>n+1</m:t></m:sup></m:sSup></m:e></m:rad></m:oMath>".to_owned(), "√(x^(n+1))"),
    ];
    let styles = r#"<w:style w:styleId="Base"><w:rPr><w:vanish/></w:rPr></w:style><w:style w:styleId="Secret"><w:basedOn w:val="Base"/></w:style>"#;
    for (runs, expected) in cases {
        let body = format!("<w:p>{}{runs}{}</w:p>", run("", "A ["), run("", "]."));
        assert_eq!(read("a.docx", docx_with(&body, styles, "")).text(), format!("A [{expected}]."));
    }
}

#[test]
fn deleted_marks_join_paragraphs_and_deleted_rows_go() {
    let row = |properties: &str, text| {
        format!(
            "<w:tr><w:trPr>{properties}</w:trPr><w:sdt><w:sdtContent><w:tc>{0}</w:tc></w:sdtContent></w:sdt><w:tc>{0}</w:tc></w:tr>",
            paragraph("", text)
        )
    };
    let body = [
        paragraph("<w:rPr><w:del/></w:rPr>", "The tenant shall "),
        paragraph("", "not sublet."),
        format!("<w:tbl>{}{}</w:tbl>", row("<w:del/>", "Old"), row("", "New")),
        format!(
            "<w:p><w:r><w:txbxContent>{}</w:txbxContent></w:r>{}</w:p>",
            paragraph("", "In a box."),
            run("<w:b/>", "Rent")
        ),
    ];
    assert_eq!(
        kinds(&read("a.docx", docx(&body.concat()))),
        [
            "Paragraph: The tenant shall not sublet.",
            "TableRow: New | New",
            "Heading: Rent",
            "Paragraph: In a box."
        ]
    );
}

#[test]
fn automatic_numbers_are_shown_and_cited() {
    let level = |level, format, pattern| {
        format!(
            r#"<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{pattern}"/></w:lvl>"#
        )
    };
    let levels = [
        level(0, "decimal", "%1."),
        level(1, "decimal", "%1.%2"),
        level(2, "lowerLetter", "(%3)"),
        level(3, "lowerRoman", "(%4)"),
    ]
    .concat();
    let list =
        |id, changes| format!(r#"<w:num w:numId="{id}"><w:abstractNumId w:val="7"/>{changes}</w:num>"#);
    let restart = r#"<w:lvlOverride w:ilvl="0"><w:startOverride w:val="20"/></w:lvlOverride>"#;
    let numbering = format!(
        r#"<w:abstractNum w:abstractNumId="7">{levels}</w:abstractNum>{}{}"#,
        list(1, ""),
        list(2, restart)
    );
    let styles =
        r#"<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>"#;
    let item = |list, level, text| {
        paragraph(&format!(r#"<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list}"/></w:numPr>"#), text)
    };
    let body = [
        paragraph("", "A lease."),
        paragraph(r#"<w:pStyle w:val="Clause"/>"#, "Rent is due."),
        item(1, 1, "It is paid:"),
        item(1, 2, "monthly;"),
        item(1, 3, "in advance."),
        item(1, 2, "in full."),
        item(1, 0, "The roof is mended."),
        item(0, 0, "That includes gutters."),
        item(1, 1, "The tenant helps."),
        item(2, 0, "Notices are written."),
        item(2, 0, "English law applies."),
    ];
    let run = Scratch::new()
        .write("a.docx", docx_with(&body.concat(), styles, &numbering))
        .run(&words("read a.docx --cite"));
    let expected = [
        "A lease. [paragraph, before paragraph 1]",
        "1. Rent is due. [list item, paragraph 1]",
        "1.1 It is paid: [list item, paragraph 1.1]",
        "(a) monthly; [list item, paragraph 1.1(a)]",
        "(i) in advance. [list item, paragraph 1.1(a)(i)]",
        "(b) in full. [list item, paragraph 1.1(b)]",
        "2. The roof is mended. [list item, paragraph 2]",
        "That includes gutters. [paragraph, paragraph 2]",
        "2.1 The tenant helps. [list item, paragraph 2.1]",
        "20. Notices are written. [list item, paragraph 20]",
        "21. English law applies. [list item, paragraph 21]",
    ];
    assert_eq!(run.text().trim_end().split("\n\n").collect::<Vec<_>>(), expected);
}

#[test]
fn a_real_judgment_ends_on_its_own_last_number() {
    let Some(path) = shared("documents/uk-lloyd-google.docx") else { return };
    let report = Scratch::new().run(&["read", &path, "--format=json"]).json();
    assert_eq!(
        report["documents"][0]["blocks"].as_array().unwrap().last().unwrap()["location"]["number"],
        "160"
    );
}
