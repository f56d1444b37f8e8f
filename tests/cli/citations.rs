//! Where a sentence is said to be.

use crate::support::*;

/// The citation of each sentence of a text that fits its budget.
fn citations(text: &str) -> Vec<String> {
    let summary = summarise(text, "--format json --words 500").json();
    summary["sentences"]
        .as_array()
        .unwrap()
        .iter()
        .map(|sentence| sentence["citation"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_paragraphs_number_covers_its_quotations_and_their_numbers() {
    let judgment = "Smith against Jones\n\n[11] The lease ended. It was May.\n\n[12] The Act says:\n\n1. Rent is due.\n\n2. Notice is written.\n\n[13] I dismiss the appeal.\n\nSigned by the judge.";
    let expected = [
        "line 1",
        "paragraph 11",
        "paragraph 11",
        "paragraph 12",
        "paragraph 12",
        "paragraph 12",
        "paragraph 13",
        "line 13",
    ];
    assert_eq!(citations(judgment), expected);
    assert_eq!(citations(&judgment.replace('\n', "\r")), expected);
    let sentence = &summarise(judgment, "--format json").json()["sentences"][6];
    assert_eq!(
        (&sentence["place"], &sentence["location"]),
        (&"line 11".into(), &serde_json::json!({"number": "13", "line": 11}))
    );
}

#[test]
fn a_number_may_stand_on_a_line_of_its_own() {
    let cited = citations("7.\n\nThe aid was paid.\n\n8.\n\nIt was unlawful.\n\n9.\n\nIt must be repaid.");
    assert_eq!(cited.last().unwrap(), "paragraph 9");
}

#[test]
fn a_short_list_numbers_nothing_but_a_heading_does() {
    let prose =
        "The council has met many times about the bridge, and has never yet agreed who should pay for it.";
    assert_eq!(
        citations(&format!("{prose}\n1. Tolls.\n2. Taxes.\n3. Loans.")),
        ["line 1", "line 2", "line 3", "line 4"]
    );
    let terms = citations(
        "## B. Accounts\n### 1. Age\nYou must be 13.\n### 2. Names\nGive your own.\n## 14 CFR Part 39\nIt applies.",
    );
    assert_eq!([&terms[2], &terms[4], &terms[6]], ["section B.1", "section B.2", "line 7"]);
}

#[test]
fn newswire_is_cited_by_the_lines_of_its_file() {
    assert_eq!(
        citations(
            "<DOC>\n<DOCNO>1</DOCNO>\n<TEXT>\nThe cats\nnap. Oil &amp; gas\nrose.\nIt rained.\n</TEXT>"
        ),
        ["line 4", "line 5", "line 7"]
    );
}
