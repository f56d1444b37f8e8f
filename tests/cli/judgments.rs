//! A judgment's heading, and what is claimed of its outcome, however it is saved. No weight was fitted on these fixtures.

use serde_json::{Value, json};

use crate::support::*;

fn text_of(file: &str) -> String {
    std::fs::read_to_string(fixture(file)).unwrap()
}

/// As it is, on one line, wrapped, and with a line for each sentence.
fn forms(text: &str) -> [String; 4] {
    let wrap = |paragraph: &str| {
        let words: Vec<_> = paragraph.split_whitespace().collect();
        words.chunks(11).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n")
    };
    let explained = summarise(text, "--explain --format json").json();
    let sentences = explained["candidates"].as_array().unwrap().iter();
    let lines: Vec<_> = sentences.map(|own| own["text"].as_str().unwrap().replace('\n', " ")).collect();
    [
        text.to_owned(),
        text.split_whitespace().collect::<Vec<_>>().join(" "),
        text.split("\n\n").map(wrap).collect::<Vec<_>>().join("\n"),
        lines.join("\n"),
    ]
}

fn outcome(result: &Value) -> String {
    let sentences = result["sentences"].as_array().unwrap().iter().filter(|own| own["role"] == "outcome");
    sentences.flat_map(|own| own["text"].as_str().unwrap().split_whitespace()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_outcome_is_the_courts_in_every_form() {
    for (file, courts, anothers) in [
        ("faults/dissent-first.txt", "We would allow the appeal", "I would"),
        ("kinds/en-supreme-majority.txt", "We would allow the appeal", "I would"),
        ("kinds/en-us-state.txt", "reverse", "I would affirm"),
        ("kinds/fr-cassation-ancien.txt", "REJETTE le pourvoi", "grief"),
    ] {
        for (form, text) in forms(&text_of(file)).iter().enumerate() {
            let said = outcome(&summarise(text, "--words 120 --format json").json());
            assert!(said.contains(courts) && !said.contains(anothers), "{file}, form {form}: {said}");
        }
    }
}

#[test]
fn the_heading_comes_from_the_cover_and_not_from_the_decision_below() {
    for (file, title, court, date, reference) in [
        (
            "en-high-court.txt",
            "ORWENNA SEAFOODS LIMITED v BRAXHOLME COLD STORAGE LIMITED",
            "HIGH COURT OF JUSTICE",
            "2023-11-17",
            "[2023] EWHC 3418 (Comm)",
        ),
        (
            "en-ca9.txt",
            "MARISOL QUINTANAR v CASCADE RIDGE LOGISTICS",
            "NINTH CIRCUIT",
            "2024-02-06",
            "22-36914",
        ),
        ("en-echr.txt", "v ROMANIA", "European Court of Human Rights", "2024-05-14", "68914/19"),
        ("fr-cassation.txt", "", "COUR DE CASSATION", "2024-05-15", "22-38.605"),
        ("fr-appel.txt", "", "COUR D'APPEL DE LYON", "2024-06-07", "21/08432"),
    ] {
        let found = &summarise_kind(file, "--format json").json()["documents"][0];
        for (key, wanted) in [("title", title), ("court", court), ("date", date), ("reference", reference)] {
            assert!(found[key].as_str().is_some_and(|own| own.contains(wanted)), "{file}, {key}: {found}");
        }
    }
}

#[test]
fn a_case_without_named_parties_is_titled_by_its_court_date_and_number() {
    let text = text_of("kinds/fr-appel.txt").replace("S.A.S. FORÉZIA LOGISTIQUE", "Mme [R] [T]");
    let brief = summarise(&text, "--format markdown");
    assert!(brief.text().starts_with("# COUR D'APPEL DE LYON, 7 juin 2024, 21/08432\n\n## "), "{brief:?}");
}

#[test]
fn a_judgment_without_its_cover_takes_no_heading_from_a_case_that_it_cites() {
    let result = summarise(&text_of("faults/us-citations.txt"), "--kind judgment --format json").json();
    let found = &result["documents"][0];
    assert_eq!([&found["court"], &found["date"], &found["reference"]], [&Value::Null; 3]);
    assert!(
        !["Ostrava", "Tolland"].iter().any(|cited| found["title"].to_string().contains(cited)),
        "{found}"
    );
}

#[test]
fn the_brief_the_page_and_read_show_the_heading_unless_it_is_excluded() {
    for format in ["markdown", "html"] {
        let run = summarise_kind("en-high-court.txt", &format!("--format {format}"));
        assert!(run.text().contains(", 17 November 2023, [2023] EWHC 3418 (Comm)"), "{run:?}");
    }
    let read = Scratch::new().run(&["read", &fixture("kinds/en-high-court.txt"), "--outline"]);
    assert!(read.text().contains("\nDate: 2023-11-17\nReference: [2023] EWHC 3418 (Comm)\n"), "{read:?}");

    let flags = "--exclude November --exclude 3418";
    let found =
        &summarise_kind("en-high-court.txt", &format!("{flags} --format json")).json()["documents"][0];
    assert_eq!([&found["date"], &found["reference"]], [&Value::Null; 2]);
    assert!(
        !summarise_kind("en-high-court.txt", &format!("{flags} --format markdown"))
            .text()
            .contains("November")
    );
}

#[test]
fn an_outcome_that_is_not_sure_is_printed_under_no_claim() {
    let text = text_of("kinds/en-supreme-majority.txt");
    let (reasons, _) = text.split_once("5. Conclusion").unwrap();
    let unsure = format!("{reasons}10. Accordingly Norhaven is entitled to succeed.\n");
    let result = summarise(&unsure, "--words 80 --format json").json();
    assert!(result["summary"].as_str().unwrap().contains("entitled to succeed"), "{result}");
    assert_eq!(outcome(&result), "");
    assert_eq!(
        result["warnings"],
        json!(["standard input: the outcome is not sure, so no sentence is marked as the decision"])
    );
    let brief = summarise(&unsure, "--words 80 --format markdown");
    assert!(!brief.text().contains("## Decision") && !brief.text().contains("[Ruling]"), "{brief:?}");
}

#[test]
fn a_bare_confirmation_comes_with_what_was_decided_below() {
    let text = text_of("kinds/fr-appel.txt");
    let (reasons, _) = text.split_once("PAR CES MOTIFS").unwrap();
    let confirmed = format!("{reasons}PAR CES MOTIFS\n\nConfirme le jugement en toutes ses dispositions.\n");
    let run = summarise(&confirmed, "--words 150");
    assert!(
        run.text().contains("[Décision] Confirme") && run.text().contains("[Décision antérieure]"),
        "{run:?}"
    );
}

#[test]
fn a_kept_sentence_goes_under_its_likeliest_part() {
    let brief = summarise_kind("en-us-state.txt", "--words 70 --include pelvis --format markdown");
    let part = brief.text().split("\n## ").find(|part| part.contains("pelvis")).unwrap();
    assert!(part.starts_with("The case"), "{brief:?}");
}

#[test]
fn nothing_is_claimed_in_a_language_that_the_models_do_not_know() {
    let text = "Landgericht Nordhafen\n\nUrteil vom 3. Mai 2021, 4 O 17/20\n\nDie Klägerin verlangt Ersatz für ein \
        undichtes Dach. Die Beklagte hat das Dach sorgfältig gebaut.\n\nDie Klage wird abgewiesen.";
    let result = summarise(text, "--kind judgment --language de --words 12 --format json").json();
    assert_eq!((outcome(&result).as_str(), &result["documents"][0]["date"]), ("", &Value::Null));
}

#[test]
fn a_partys_brief_is_no_judgment() {
    let text = text_of("kinds/en-us-district.txt").replace("OPINION AND ORDER", "Brief for Defendant")
        + "\nRespectfully submitted,\n";
    assert_ne!(summarise(&text, "--format json").json()["documents"][0]["kind"], "judgment");
}
