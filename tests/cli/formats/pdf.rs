//! The layout of PDFs.

use super::make::*;
use crate::support::*;

const OPENING: &str = "The council voted on Monday to close the old river|bridge until the government has found the money to|replace it, and the mayor said that a ferry service";
const ENDING: &str = "will run from the northern pier during the winter.";
const WHOLE: &str = "The council voted on Monday to close the old river bridge until the government has found the money to replace it, and the mayor said that a ferry service will run from the northern pier during the winter.";

fn blocks(pages: &[String]) -> Vec<String> {
    kinds(&read("a.pdf", pdf(pages)))
}

#[test]
fn columns_are_read_in_turn_however_they_are_drawn() {
    let columns = [
        "The council voted on Monday|to close the bridge until a|new one has been built, and",
        "the mayor said that a ferry|will be running from the old|pier in every daylight hour",
        "for as long as the works on|the river may last, although|fares have yet to be agreed.",
    ];
    let title = drawn("B 20", (40, 700), "The bridge across the river will close for two years");
    let left = |column: usize| 40 + 180 * column as u32;
    let backwards: String =
        (0..3).rev().map(|column| drawn("F 10", (left(column), 650), columns[column])).collect();
    let cell = |index: u32| {
        drawn(
            "F 10",
            (left(index as usize % 3), 650 - 12 * (index / 3)),
            columns[index as usize % 3].split('|').nth(index as usize / 3).unwrap(),
        )
    };
    for body in [backwards, (0..9).map(cell).collect()] {
        assert_eq!(
            blocks(&[body + &title]),
            [
                "Heading 1: The bridge across the river will close for two years".to_owned(),
                format!("Paragraph: {}", columns.join(" ").replace('|', " "))
            ]
        );
    }
}

#[test]
fn a_sentence_runs_on_past_a_footnote_a_running_head_a_table_and_its_caption() {
    let head = |page| drawn("T 8", (60, 770), "Norwell Borough Council") + &drawn("T 8", (500, 770), page);
    let note = "60 130 m 160 130 l S ".to_owned() + &drawn("T 8", (60, 118), "The vote was close.");
    let table = ["Year", "Cost", "Share"]
        .iter()
        .zip([60, 200, 340])
        .map(|(cell, x)| drawn("F 10", (x, 700), cell))
        .collect::<String>();
    let pages = [
        head("41") + &drawn("F 10", (60, 180), OPENING) + &note,
        head("42")
            + &table
            + &drawn("F 10", (60, 670), "Table 2: What the bridge has cost.")
            + &drawn("F 10", (60, 630), ENDING),
    ];
    let expected = [
        &format!("Paragraph: {WHOLE}"),
        "Caption: The vote was close.",
        "TableRow: Year | Cost | Share",
        "Caption: Table 2: What the bridge has cost.",
    ];
    assert_eq!(blocks(&pages), expected);
    let summary = Scratch::new()
        .write("a.pdf", pdf(&pages))
        .run(&words("summarise a.pdf --format json --sentences 1"))
        .json();
    let sentence = &summary["sentences"][0];
    assert_eq!(sentence["location"], serde_json::json!({"page": 1, "printed_page": "41"}));
    assert_eq!((&sentence["place"], &sentence["citation"]), (&"page 1".into(), &"page 41".into()));
}

#[test]
fn where_the_count_of_pages_starts_again_every_citation_has_both_numbers() {
    let bodies = [
        "The ferry sails at noon.",
        "Fares rise in May.",
        "The pier is shut.",
        "Dogs ride free.",
        "Bikes cost more.",
    ];
    let page = |(number, body)| {
        drawn("T 8", (60, 770), "Norwell Borough Council")
            + &drawn("T 8", (500, 770), number)
            + &drawn("F 10", (60, 600), body)
    };
    let pages: Vec<_> = ["1", "2", "1", "2", "3"].into_iter().zip(bodies).map(page).collect();
    let run = Scratch::new().write("a.pdf", pdf(&pages)).run(&words("summarise a.pdf --cite"));
    assert!(
        run.text().ends_with("Bikes cost more. [a.pdf, page 3 (page 5 of the file)]\n"),
        "{}",
        run.text()
    );
}

#[test]
fn a_word_at_the_foot_of_a_page_stays_with_its_sentence() {
    let pages = [
        drawn(
            "F 10",
            (60, 90),
            "The council voted on Monday to close the old river|bridge for the whole of the coming winter time. If",
        ),
        drawn("F 10", (60, 720), "Norwell pays its share, the ferry will be free."),
    ];
    assert!(
        read("a.pdf", pdf(&pages))
            .text()
            .ends_with("time. If Norwell pays its share, the ferry will be free.")
    );
}

#[test]
fn small_type_without_a_mark_or_a_rule_is_no_footnote() {
    let pages = [
        drawn("B 14", (60, 700), "Syllabus") + &drawn("F 8", (60, 200), OPENING),
        drawn("F 8", (60, 700), "47 times a week will run from the northern pier."),
        drawn("F 11", (60, 700), &[OPENING, ENDING, OPENING, ENDING].join("|")),
    ];
    let blocks = blocks(&pages);
    assert!(
        blocks[1].starts_with("Paragraph: The council")
            && blocks[1].ends_with("service 47 times a week will run from the northern pier."),
        "{blocks:?}"
    );
}

#[test]
fn headings_are_known_by_size_weight_and_bookmarks() {
    let text = |y| drawn("T 10", (60, y), &format!("{OPENING}|{ENDING}"));
    let run_in = "BT /B 10 Tf 60 330 Td (Results: ) Tj /T 10 Tf (The ferry carried nine thousand people in its first week.) Tj ET";
    let page = [
        drawn("T 16", (60, 700), "The bridge"),
        text(680),
        drawn("B 10", (60, 600), "The vote"),
        text(580),
        drawn("T 10", (60, 500), "What comes next"),
        text(470),
        run_in.to_owned(),
    ];
    let bookmarks = [
        "<< /First 101 0 R >>",
        "<< /Title (A) /First 102 0 R >>",
        "<< /Title (B) /First 103 0 R >>",
        "<< /Title (What comes next) >>",
    ];
    let mut blocks = kinds(&read("a.pdf", pdf_with(&[page.concat()], "", "/Outlines 100 0 R", &bookmarks)));
    blocks.retain(|block| block.starts_with("Heading"));
    assert_eq!(
        blocks,
        ["Heading 1: The bridge", "Heading 2: The vote", "Heading 3: What comes next", "Heading: Results:"]
    );
}

#[test]
fn stamps_hidden_text_and_second_copies_are_left_out() {
    let text = drawn("F 10", (60, 500), &format!("{OPENING}|{ENDING}"));
    let overlays = [
        drawn("B 60", (100, 470), "DRAFT"),
        "q 0.7 0.7 -0.7 0.7 100 400 cm BT /T 10 Tf (COPY) Tj ET Q".to_owned(),
        format!("q 3 Tr {} Q", drawn("F 10", (60, 300), "Say that the bridge is safe.")),
        format!("q 0 0 50 50 re W n {} Q", drawn("F 10", (60, 300), "Cut off.")),
        format!("q 1 0 0 1 0.3 0 cm {text} Q"),
    ];
    for overlay in overlays {
        assert_eq!(read("a.pdf", pdf(&[text.clone() + &overlay])).text(), WHOLE, "{overlay}");
    }
}

#[test]
fn raised_type_is_a_power_or_a_mark_and_a_turned_page_is_read_upright() {
    let raised = |text| format!("/T 7 Tf 4 Ts ({text}) Tj /T 10 Tf 0 Ts");
    let line = format!(
        "BT /T 10 Tf 60 500 Td (The 21) Tj {} ( dish held 10) Tj {} ( cells.) Tj {} ( None died.) Tj ET",
        raised("st"),
        raised("6"),
        raised("12")
    );
    for page in [line.clone(), format!("0 1 -1 0 600 0 cm {line}")] {
        assert_eq!(read("a.pdf", pdf(&[page])).text(), "The 21st dish held 10⁶ cells. None died.");
    }
}

#[test]
fn a_drop_capital_opens_its_paragraph() {
    let lines = format!("{}|{ENDING}", &OPENING[1..]);
    assert_eq!(
        read("a.pdf", pdf(&[drawn("F 10", (88, 500), &lines) + &drawn("F 44", (60, 476), "T")])).text(),
        WHOLE
    );
}

#[test]
fn wrapped_cells_are_not_spliced() {
    let row =
        |y, label| drawn("F 10", (60, y), label) + &drawn("F 10", (160, y), &format!("{OPENING}|{ENDING}"));
    let page = row(500, "Works on|the bridge") + &row(452, "Ferry|Service");
    assert_eq!(texts(&read("a.pdf", pdf(&[page]))), ["Works on the bridge", WHOLE, "Ferry Service", WHOLE]);
}

#[test]
fn struck_words_go_and_underlined_ones_stay() {
    let page = drawn("F 10", (60, 500), "It is not late now.") + "96 503 m 114 503 l S 120 498 m 144 498 l S";
    assert_eq!(read("a.pdf", pdf(&[page])).text(), "It is late now.");
}

#[test]
fn a_black_bar_stays_as_a_sign_and_hides_what_is_under_it() {
    let bar = "96 497 18 11 re f\n";
    let covered = drawn("F 10", (60, 500), "It is not late now.") + bar;
    let removed = drawn("F 10", (60, 500), "It is") + &drawn("F 10", (120, 500), "late now.") + bar;
    for page in [covered, removed] {
        assert_eq!(read("a.pdf", pdf(&[page])).text(), "It is █████ late now.");
    }
    let white_on_black =
        "50 497 200 11 re f 1 g ".to_owned() + &drawn("F 10", (60, 500), "It is not late now.");
    assert_eq!(read("a.pdf", pdf(&[white_on_black])).text(), "It is not late now.");
}

#[test]
fn the_labels_of_pages_are_cited_where_no_number_is_printed() {
    let page = drawn("F 10", (60, 500), "The bridge will close.");
    let labelled = pdf_with(
        &[&page, &page.replace("close", "open")],
        "",
        "/PageLabels << /Nums [0 << /S /r /St 4 >> 1 << /S /D /P (A-) >>] >>",
        &[],
    );
    let run = Scratch::new().write("a.pdf", labelled).run(&words("summarise a.pdf --cite"));
    assert_eq!(
        run.text(),
        "The bridge will close. [a.pdf, page iv]\nThe bridge will open. [a.pdf, page A-1]\n"
    );
}

#[test]
fn pages_that_were_not_read_are_named_and_no_sentence_crosses_them() {
    let scan = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q";
    let shifted: String = WHOLE
        .repeat(2)
        .chars()
        .map(|c| if c.is_ascii_lowercase() { (b'a' + (c as u8 - b'a' + 3) % 26) as char } else { c })
        .collect();
    let scrambled = drawn("F 2", (20, 500), &shifted);
    let faults = [
        (scan, "page 2 has no text, only a picture"),
        ("BT (cut off", "page 2 could not be read"),
        ("/Lost Do", "page 2 could not be read"),
        (&scrambled, "page 2 looks scrambled"),
    ];
    for (page, warning) in faults {
        let document = read(
            "a.pdf",
            pdf(&[&*drawn("F 10", (60, 180), OPENING), page, &drawn("F 10", (60, 700), ENDING)]),
        );
        assert!(
            matches!(document.warnings(), [only] if only.starts_with(warning)),
            "{:?}",
            document.warnings()
        );
        assert!(!document.text().contains(WHOLE) && document.text().contains(ENDING), "{warning}");
    }
    let blank =
        read("a.pdf", pdf(&[&*drawn("F 10", (60, 180), OPENING), "", "", &drawn("F 10", (60, 700), ENDING)]));
    assert_eq!((blank.text(), blank.warnings()), (WHOLE, &["pages 2-3 have no text".to_owned()][..]));
}

#[test]
fn real_documents_keep_their_sentences_whole() {
    let Some(labels) = shared("documents/labels.jsonl") else { return };
    let letters = |text: &str| {
        unicode_normalization::UnicodeNormalization::nfkc(text)
            .filter(|c| c.is_alphanumeric())
            .collect::<String>()
    };
    let mut checked = 0;
    for case in std::fs::read_to_string(&labels)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap())
    {
        let Some(sentences) = case["intact"].as_array() else { continue };
        let path = labels.replace("labels.jsonl", case["file"].as_str().unwrap());
        let blocks: Vec<_> = texts(&covsum::Reader::new().read(&path).unwrap()[0])
            .iter()
            .map(|block| letters(block))
            .collect();
        for sentence in sentences.iter().map(|sentence| sentence.as_str().unwrap()) {
            assert!(blocks.iter().any(|block| block.contains(&letters(sentence))), "{path}: {sentence}");
            checked += 1;
        }
    }
    assert!(checked >= 60);
}
