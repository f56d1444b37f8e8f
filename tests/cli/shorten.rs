//! `--shorten`. The sentences are model-written.

use serde_json::{Value, json};

use crate::support::*;

/// The shortest version that the programme is offered.
fn shortest(flags: &str, sentence: &str) -> String {
    let scratch = Scratch::new();
    let call =
        format!("summarise {flags} --preset frequency --one-per-line --shorten --words 60 --export p.jsonl");
    let others = format!("{}\nRoy, A. (2004). On walls.", "Long ".repeat(60));
    scratch.pipe(format!("{sentence}\n{others}"), &words(&call)).text();
    let problem: Value = serde_json::from_str(&scratch.read("p.jsonl")).unwrap();
    let names = problem["sentences"].as_array().unwrap().iter().map(|own| own["name"].as_str().unwrap());
    names
        .filter_map(|name| name.strip_prefix("sentence 0: "))
        .min_by_key(|line| line.len())
        .unwrap()
        .to_owned()
}

#[test]
fn citations_and_cross_references_go() {
    let english = "Lee et al., 2009|Lee et al. 2009a; Ito and Kim, 2011|see Ito & Kim, 2011|Roy, 2004|see Table 2|Fig. 3b|\
                   see also sections 4.1 and 4.2|paragraph 12 above|see below";
    for aside in english.split('|').map(|aside| format!("({aside})")).chain(["[12]".to_owned()]) {
        let whole = format!("Beam search speeds up the old parser {aside}.");
        assert_eq!(shortest("--language en", &whole), "Beam search speeds up the old parser.");
    }
    for aside in ["voir l'annexe 2", "cf. ci-dessus", "tableau 3", "Roux et al., 2010"] {
        let whole = format!("Le mur ({aside}) a cédé pendant la nuit.");
        assert_eq!(shortest("--language fr", &whole), "Le mur a cédé pendant la nuit.");
    }
}

#[test]
fn all_else_stays() {
    let others = [
        "Unemployment fell to a record low (Germany, 2019) during the boom.",
        "Unemployment fell to a record low (England and Wales, 2019) during the boom.",
        "The vaccine causes harm in children (Lee et al., 1998, retracted).",
        "The vaccine causes harm in children (Retracted Lee et al. 1998).",
        "The vaccine causes harm in children (but see Lee et al., 1998).",
        "The vaccine is safe for children (see section 4 for exceptions).",
        "The drug is a controlled substance (Schedule 1) in this country.",
        "The drug cut the rate of deaths (Table 2: 1%) in the trial.",
        "The median age of the patients was 45 [32] in the first trial.",
        "The score of each wine is bounded [1, 10] by the rules.",
        "The learning rate was chosen from the set [2, 4, 8] by a search.",
        "We follow the method of (Lee et al., 1999) in all our tests.",
        "Our parser builds on the work of Lee et al. [4].",
        "The mayor said \"the wall (see Figure 2) is safe\" to the crowd.",
        "However, the council also approved the new plan on Friday.",
    ];
    let harmful = std::fs::read_to_string(fixture("faults/harmful-cuts.txt")).unwrap();
    for sentence in harmful.lines().chain(others) {
        let language = if sentence.starts_with("Le ") { "--language fr" } else { "--language en" };
        assert_eq!(shortest(language, sentence), sentence);
    }
}

const ARTICLE: &str = "The café (see Lee & Ito, 2020) lost its tiled roof (Figure 2). \
                       Six boats sank in the harbour. Ferries stayed in port all week.";

#[test]
fn the_spans_the_page_the_brief_and_the_explanation_show_what_was_cut() {
    let flags = "--preset frequency --shorten --words 6 --include roof";
    let run = |more: &str| summarise(ARTICLE, &format!("{flags} {more}"));
    let summary = run("--format json").json();
    assert_eq!([&summary["summary"], &summary["status"]], ["The café lost its tiled roof.", "optimal"]);
    let sentence = &summary["sentences"][0];
    let kept: Vec<[usize; 2]> = serde_json::from_value(sentence["kept"].clone()).unwrap();
    assert_eq!(
        Vec::from_iter(kept.iter().map(|&[start, end]| &ARTICLE[start..end])),
        ["The café", " lost its tiled roof", "."]
    );
    assert!(sentence["text"].as_str().unwrap().starts_with("The café (see"));
    assert!(run("--format html").text().contains("<del> (see Lee &#38; Ito, 2020)</del>"));
    assert!(run("--format markdown").text().contains("Some sentences are shortened"));
    assert!(run("--explain").text().contains("\"(see Lee & Ito, 2020)\""));
    assert_eq!(summarise(ARTICLE, "--words 12 --format json").json()["sentences"][0].get("kept"), None);
}

#[test]
fn demands_hold_for_what_is_printed_and_what_fits_is_whole() {
    assert!(
        summarise(ARTICLE, "--preset frequency --shorten --words 12 --include Ito").text().contains("Ito")
    );
    assert_eq!(summarise(ARTICLE, "--shorten").text(), summarise(ARTICLE, "").text());
    summarise(ARTICLE, "--shorten --selector lead").fails(2, &["lead"]);
    Scratch::new().pipe(ARTICLE, &words("trim --shorten --words 9")).fails(2, &["--shorten"]);
    assert!(summarise(ARTICLE, "--shorten --language de").stderr.contains("cut nothing in German"));
}

#[test]
fn it_keeps_every_budget_and_never_covers_less() {
    let mut shortened = 0;
    for file in [
        "en-news.txt",
        "en-paper.txt",
        "en-encyclopaedia.md",
        "fr-report.txt",
        "fr-encyclopaedia.md",
        "en-ca9.txt",
    ] {
        let text = std::fs::read_to_string(fixture(&format!("kinds/{file}"))).unwrap();
        let cited = text.replace(". ", " (Figure 2). ");
        for (unit, amount) in [("words", 70), ("bytes", 500), ("chars", 300), ("sentences", 3)] {
            let run =
                |flags: &str| summarise(&cited, &format!("--{unit} {amount} --format json {flags}")).json();
            let (whole, short) = (run(""), run("--shorten --alternatives 1"));
            assert!(
                short["size"][unit].as_u64().unwrap() <= amount && short["status"] == "optimal",
                "{file} {unit}"
            );
            assert!(short["objective"].as_u64() >= whole["objective"].as_u64(), "{file} {unit}");
            let sentences = short["sentences"].as_array().unwrap();
            assert!(sentences.windows(2).all(|pair| pair[0]["start"] != pair[1]["start"]));
            shortened +=
                sentences.iter().filter(|own| own["kept"] != json!([[own["start"], own["end"]]])).count();
        }
    }
    assert!(shortened > 0);
}
