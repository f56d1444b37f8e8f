//! Each kind of document is recognised, and its summary says what that kind's reader looks for.

use covsum::{Budget, Document, Kind, Role, Settings, Summariser};
use serde::Deserialize;

use crate::support::*;

#[derive(Deserialize)]
struct Case {
    file: String,
    kind: String,
    main_point: Vec<String>,
    #[serde(default)]
    misleading: Vec<String>,
    #[serde(default)]
    clutter: Vec<String>,
}

fn cases() -> Vec<Case> {
    let lines = std::fs::read_to_string(fixture("kinds/expected.jsonl")).unwrap();
    let mut cases: Vec<Case> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    cases.retain(|case| cfg!(feature = "formats") || case.file.ends_with(".txt"));
    cases
}

fn holds(text: &str, phrase: &str) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    letters(text).contains(&letters(phrase))
}

#[test]
fn each_document_has_its_kind_and_its_main_point_and_nothing_misleading() {
    for Case { file, kind, main_point, misleading, .. } in cases() {
        for budget in ["--words 100", "--words 150", "--words 300", "--sentences 5", "--chars 900"] {
            let result = summarise_kind(&file, &format!("{budget} --format json")).json();
            let said = result["summary"].as_str().unwrap();
            assert_eq!(result["documents"][0]["kind"], kind, "{file}");
            let has_point = main_point.is_empty() || main_point.iter().any(|phrase| holds(said, phrase));
            assert!(has_point, "{file} {budget}:\n{said}");
            for line in said.lines().filter(|line| !line.starts_with('[')) {
                assert!(!misleading.iter().any(|phrase| holds(line, phrase)), "{file} {budget}: {line}");
            }
        }
    }
}

#[test]
fn short_summaries_leave_out_nearly_all_clutter() {
    let mut printed = Vec::new();
    for Case { file, clutter, .. } in cases() {
        let run = summarise_kind(&file, "--words 100");
        printed.extend(clutter.into_iter().filter(|phrase| holds(run.text(), phrase)));
    }
    assert!(printed.len() <= 2, "{printed:?}");
}

#[test]
fn no_larger_budget_loses_the_outcome_and_other_voices_stay_in_the_minority() {
    for case in cases().into_iter().filter(|case| case.kind == "judgment") {
        let documents =
            [Document::new(std::fs::read_to_string(fixture(&format!("kinds/{}", case.file))).unwrap())];
        let mut had_outcome = false;
        for words in [12, 20, 30, 45, 60, 80, 120, 200, 350, 550] {
            let summariser = Summariser::new(Settings::new().budget(Budget::Words(words))).unwrap();
            let summary = summariser.summarise(&documents).unwrap();
            let has_outcome = summary.sentences.iter().any(|sentence| sentence.role == Role::Outcome);
            assert!(has_outcome || !had_outcome, "{} at {words}", case.file);
            let says_so = summary.warnings.iter().any(|warning| warning.contains("outcome"));
            assert_ne!(has_outcome, says_so, "{} at {words}", case.file);
            had_outcome = has_outcome;

            let is_anothers = |role| {
                use Role::*;
                matches!(
                    role,
                    Argument | EarlierDecision | Quotation | Dissent | SeparateOpinion | AnnexedGrounds
                )
            };
            let others: Vec<_> = summary.sentences.iter().filter(|own| is_anothers(own.role)).collect();
            assert!(others.iter().all(|other| other.label.is_some()), "{} at {words}", case.file);
            let of_others: usize = others.iter().map(|other| other.text.split_whitespace().count()).sum();
            assert!(2 * of_others < summary.size.words || !has_outcome, "{} at {words}", case.file);
        }
        assert!(had_outcome, "{}", case.file);
    }
}

#[test]
fn a_judgment_without_an_outcome_says_so() {
    let text = std::fs::read_to_string(fixture("kinds/en-supreme-majority.txt")).unwrap();
    let run = summarise(text.split("5. Conclusion").next().unwrap(), "--words 60 --kind judgment");
    assert!(run.stderr.contains("no outcome was found in this judgment"), "{run:?}");
    assert!(!run.text().contains("allow the appeal"), "the court below is quoted as saying that");
}

#[test]
fn a_kind_can_be_given_and_the_baselines_know_none() {
    let read = |flags: &str| {
        let result = summarise_kind("en-us-state.txt", &format!("--format json {flags}")).json();
        let sentences = result["sentences"].as_array().unwrap();
        (result["documents"][0]["kind"].to_string(), sentences.iter().any(|own| own["role"] != "body"))
    };
    for flags in ["--kind text", "--preset paper", "--preset frequency", "--selector lead"] {
        assert_eq!(read(flags), ("\"text\"".to_owned(), false), "{flags}");
    }
    for flags in ["", "--kind judgment", "--preset paper --kind auto"] {
        assert_eq!(read(flags), ("\"judgment\"".to_owned(), true), "{flags}");
    }
    summarise_kind("en-us-state.txt", "--kind poem").fails(2, &["--kind", "judgment"]);

    let text = std::fs::read_to_string(fixture("kinds/en-story.txt")).unwrap();
    let summariser = Summariser::new(Settings::new().kind(Kind::Report)).unwrap();
    assert_eq!(summariser.summarise(&[Document::new(text)]).unwrap().documents[0].kind, Kind::Report);
}

#[test]
fn any_document_can_be_read_as_any_kind() {
    use Kind::*;
    let kinds =
        [Text, News, Judgment, Paper, Report, Contract, Legislation, Transcript, Email, Encyclopaedia];
    let files = cases().into_iter().filter(|case| case.file.ends_with(".txt"));
    let mut texts: Vec<_> = files
        .map(|case| std::fs::read_to_string(fixture(&format!("kinds/{}", case.file))).unwrap())
        .collect();
    texts.extend(
        ["Held:", "must be interpreted as void.", "PAR CES MOTIFS", "A.\n\nB:\n\n(a)"].map(String::from),
    );
    for kind in kinds {
        let summariser = Summariser::new(Settings::new().kind(kind).budget(Budget::Words(40))).unwrap();
        for text in &texts {
            let summary = summariser.summarise(&[Document::new(text.clone())]).unwrap();
            assert!((1..=40).contains(&summary.size.words), "{kind}: {text:.40}");
        }
    }
}

#[test]
fn demands_and_queries_come_before_the_main_point() {
    let excluded = summarise_kind("en-us-state.txt", "--words 60 --exclude vacate --exclude remanded");
    assert!(
        !excluded.text().contains("vacate") && excluded.stderr.contains("the outcome is not in the summary")
    );
    let asked = summarise_kind("en-us-state.txt", "--words 15 --query pelvis");
    assert_eq!(asked.text(), "Eleven-year-old M.K. fractured her pelvis when a zip line brake failed.\n");
    let dissent = summarise_kind("en-us-state.txt", "--words 60 --include checkbooks");
    assert!(dissent.text().contains("[Dissent] Today the court decides"), "{dissent:?}");
}

#[test]
fn the_outline_is_shown_by_read_and_in_the_results() {
    let path = fixture("kinds/en-us-district.txt");
    let shown = Scratch::new().run(&["read", &path, "--outline"]);
    assert!(shown.text().starts_with(&format!("{path}: judgment\n")), "{shown:?}");
    assert!(shown.text().contains("\n  III. ANALYSIS\n    A. Breach of Contract\n"), "{shown:?}");
    let read = Scratch::new().run(&["read", &path, "--format=json", "--kind=report"]).json();
    assert_eq!(read["documents"][0]["kind"], "report");

    let result = summarise_kind("en-us-district.txt", "--sentences 1 --format json").json();
    assert_eq!(result["sentences"][0]["section"], serde_json::json!(["IV. CONCLUSION"]));
    let explained = summarise_kind("en-us-district.txt", "--sentences 1 --explain");
    for phrase in
        ["was read as judgment", "role: outcome; under: IV. CONCLUSION", "does not show that the summary"]
    {
        assert!(explained.text().contains(phrase), "{phrase}: {explained:?}");
    }
}

#[test]
fn a_contract_gives_its_payment_term_liability_and_law() {
    let result = summarise_kind("en-contract.txt", "--words 120 --format json").json();
    for role in ["payment", "term", "liability", "governing-law"] {
        assert!(result["sentences"].as_array().unwrap().iter().any(|own| own["role"] == role), "{role}");
    }
}

#[test]
fn explanations_list_content_words() {
    for (file, little) in
        [("en-high-court.txt", ["of the", "the", "would"]), ("fr-appel.txt", ["a", "sans", "de la"])]
    {
        let explained = summarise_kind(file, "--words 60 --explain").text().to_lowercase();
        assert!(explained.contains("heaviest concepts left out"));
        for word in little {
            assert!(
                ![", ", ": "].iter().any(|before| explained.contains(&format!("{before}{word} ("))),
                "{word}"
            );
        }
    }
}
