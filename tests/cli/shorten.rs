//! `--shorten`. The sentences are model-written.

use serde_json::{Value, json};

use crate::support::*;

/// The shortest version that the programme is offered.
fn shortest(language: &str, sentence: &str) -> String {
    let scratch = Scratch::new();
    let call = format!(
        "summarise --language {language} --preset frequency --one-per-line --shorten --words 60 --export p.jsonl"
    );
    scratch.pipe(format!("{sentence}\n{}WHO.", "Long ".repeat(60)), &words(&call)).text();
    let problem: Value = serde_json::from_str(&scratch.read("p.jsonl")).unwrap();
    let names = problem["sentences"].as_array().unwrap().iter().map(|own| own["name"].as_str().unwrap());
    names
        .filter_map(|name| name.strip_prefix("sentence 0: "))
        .min_by_key(|line| line.len())
        .unwrap()
        .to_owned()
}

#[test]
fn asides_go_and_the_sentence_stays_well_formed() {
    let english = [
        ("The ferry (a converted trawler) left the harbour at dawn.", "The ferry left the harbour at dawn."),
        (
            "Beam search (Lee and Ito, 2009) speeds up the parser [3, 12].",
            "Beam search speeds up the parser.",
        ),
        ("The wall — built two centuries ago — fell into the sea.", "The wall fell into the sea."),
        ("The wall—built two centuries ago—fell into the sea.", "The wall fell into the sea."),
        ("Ann Lee, 45, said that the boat was old.", "Ann Lee said that the boat was old."),
        ("Ann Lee, aged 45, who owns the boat, was rescued.", "Ann Lee, who owns the boat, was rescued."),
        (
            "The mayor said on Tuesday that the port will not open.",
            "The mayor said that the port will not open.",
        ),
        ("A storm hit the northern coast late on Tuesday night.", "A storm hit the northern coast."),
        ("On Friday, the council approved the new plan.", "The council approved the new plan."),
        (
            "The port will close on Tuesday, March 3 for repairs.",
            "The port will close on March 3 for repairs.",
        ),
        ("However, the council approved the new plan.", "The council approved the new plan."),
        ("The council, however, approved the new plan.", "The council approved the new plan."),
        ("We also show that the parser is fast.", "We show that the parser is fast."),
    ];
    let french = [
        (
            "Le maire a annoncé mardi soir que le pont ne rouvrira pas.",
            "Le maire a annoncé que le pont ne rouvrira pas.",
        ),
        ("Anne Roux, 45 ans, a quitté la ville de Vire (Calvados).", "Anne Roux a quitté la ville de Vire."),
        (
            "Par ailleurs, école et mairie sont restées sous les eaux.",
            "École et mairie sont restées sous les eaux.",
        ),
        ("Le préfet est arrivé hier dans la ville inondée.", "Le préfet est arrivé dans la ville inondée."),
        ("Le préfet a également visité la ville inondée.", "Le préfet a visité la ville inondée."),
    ];
    for (language, pairs) in [("en", &english[..]), ("fr", &french)] {
        pairs.iter().for_each(|(whole, short)| assert_eq!(shortest(language, whole), *short));
    }
}

#[test]
fn no_negation_condition_attribution_number_or_quotation_is_touched() {
    let english = [
        "The drug (which doesn't work in children) was approved by the agency.",
        "The tenant (but not the landlord) pays for all the repairs.",
        "The deposit is returned (if the flat is clean) within a month.",
        "All the staff — except the night porters — received the bonus.",
        "The minister took the money (according to the police) from the fund.",
        "The minister — so his rivals claim — took the money from the fund.",
        "The claim falls under Article 5 (1) of the convention on rights.",
        "Readers may call the office on (020) 7946 0000 during the week.",
        "The score was 3 - 1 at half time and 4 - 2 at the end.",
        "The town lost 2 (two) million pounds in the storm.",
        "The shop will close on Sunday for the whole day.",
        "The shop did not open on Sunday in the town.",
        "The mayor said that the shop opens on Sunday in the town.",
        "The council voted on Sunday trading in the town.",
        "The strike lasted until Tuesday in the northern ports.",
        "The mayor said \"the wall (all of it) fell on Tuesday\" to the crowd.",
        "However hard they tried, the pumps could not keep up.",
        "But for the storm, the ferry would have sailed.",
        "We follow the method of (Lee, 1999) in all our tests.",
        "Our parser builds on the work of Lee et al. (2001).",
        "The parser reaches a high accuracy (92.3%) on the test set.",
        "The World Health Organization (WHO) approved the new vaccine.",
        "The parser is right half the time (in terms of bare links) on the test set.",
        "His son, Tom, 45, said that the boat was old.",
        "Today, the pupils have used thirty hours of lessons.",
    ];
    let french = [
        "Le loyer est dû (sauf en cas de travaux) le premier du mois.",
        "Le ministre (qui n'était pas présent) a signé le décret.",
        "La grève a réuni mille personnes (selon la police) devant la mairie.",
        "Le maire a dit que le musée fermera lundi pour travaux.",
        "Le pont a été fermé depuis mardi par la préfecture.",
        "Aujourd'hui, les élèves ont entre 28 et 32 heures de cours.",
        "En effet, fait-elle valoir, tous les lycéens ont un socle commun.",
        "Dans un communiqué publié hier, la mairie a annoncé des travaux.",
        "Le budget est réparti également entre les trois communes.",
    ];
    for (language, sentences) in [("en", &english[..]), ("fr", &french)] {
        sentences.iter().for_each(|sentence| assert_eq!(shortest(language, sentence), *sentence));
    }
}

const ARTICLE: &str = "Meanwhile, the café (a converted & painted boathouse) lost its tiled roof on Tuesday night. \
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
        ["the café", " lost its tiled roof", "."]
    );
    assert!(sentence["text"].as_str().unwrap().starts_with("Meanwhile, the café (a"));
    assert!(run("--format html").text().contains("<del> (a converted &#38; painted boathouse)</del>"));
    assert!(run("--format markdown").text().contains("Some sentences are shortened"));
    assert!(run("--explain").text().contains("\"(a converted & painted boathouse)\""));
    assert_eq!(summarise(ARTICLE, "--words 12 --format json").json()["sentences"][0].get("kept"), None);
}

#[test]
fn demands_hold_for_what_is_printed_and_what_fits_is_whole() {
    assert!(
        summarise(ARTICLE, "--preset frequency --shorten --words 12 --include boathouse")
            .text()
            .contains("boathouse")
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
        for (unit, amount) in [("words", 70), ("bytes", 500), ("chars", 300), ("sentences", 3)] {
            let run = |flags: &str| {
                summarise_kind(file, &format!("--{unit} {amount} --format json {flags}")).json()
            };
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
