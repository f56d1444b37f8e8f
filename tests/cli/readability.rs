//! The default preset's rules.

use crate::support::*;

fn explain(name: &str, flags: &str) -> serde_json::Value {
    summarise(&std::fs::read_to_string(fixture(name)).unwrap(), &format!("--explain --format json {flags}"))
        .json()
}

#[test]
fn each_rule_is_named_and_can_be_turned_off() {
    let explained = explain("cluttered.txt", "--words 40");
    let barred = [
        ("We use cookies", "notice"),
        ("Ferry strike enters", "headline"),
        ("By Staff Reporter", "byline"),
        ("Photo:", "caption"),
        ("Route | Sailings", "table"),
        ("He added", "dangling"),
        ("But the company", "dangling"),
        ("The demands are these", "fragment"),
        ("Coastal Courier", "header"),
        ("The strike ballot asked", "annex"),
    ];
    for (phrase, rule) in barred {
        assert_eq!(reason(&explained, phrase), rule, "{phrase}");
        assert_ne!(reason(&explain("cluttered.txt", &format!("--words 40 --without {rule}")), phrase), rule);
    }
}

#[test]
fn prose_that_only_looks_like_clutter_stays() {
    let sentences = [
        "Regulators fined the website for setting cookies without consent.",
        "I accept that the provision relates to reserved matters and to rights.",
        "It is clear that the strike will last until the spring.",
        "This week the union will meet the ferry company again.",
        "By noon the harbour was full of stranded lorries.",
    ];
    let explained = summarise(
        &format!("Ferry crews walked out on Monday over pay. {}", sentences.join(" ")),
        "--words 12 --explain --format json",
    )
    .json();
    for sentence in sentences {
        assert!(["chosen", "outweighed"].contains(&reason(&explained, sentence)), "{sentence}");
    }
}

#[test]
fn an_opening_that_only_looks_like_a_link_does_not_dangle() {
    let cases = [
        ("en", "So far the strike has cost the company two million pounds.", false),
        ("en", "So far, nobody has offered the crews a better deal.", false),
        ("en", "So long as the strike lasts, the island will lack fresh food.", false),
        ("en", "So-called flying pickets have closed the second harbour.", false),
        ("en", "So far, he has refused to meet any of the crews.", true),
        ("en", "So, far fewer lorries reached the island on Tuesday.", true),
        ("en", "So the company has lost two million pounds already.", true),
        ("fr", "Même si la grève prend fin, le port restera fermé lundi.", false),
        ("fr", "ME\u{302}ME S’il faut négocier, le port restera fermé lundi.", false),
        ("fr", "Alors que la grève continue, le port reste fermé aux camions.", false),
        ("fr", "Même si elle prend fin demain, le port restera fermé lundi.", true),
        ("fr", "Même si la facture sera bien lourde pour la compagnie.", true),
        ("fr", "Même constat dans le second port de la région.", true),
        ("de", "Auch wenn der Streik bald endet, bleibt der Hafen noch lange geschlossen.", false),
    ];
    for (language, sentence, dangles) in cases {
        let text = format!("Ferry crews walked out on Monday over pay and long hours. {sentence}");
        let explained =
            summarise(&text, &format!("--language {language} --words 11 --explain --format json")).json();
        assert_eq!(reason(&explained, sentence) == "dangling", dangles, "{sentence}");
    }
}

#[test]
fn only_the_default_preset_has_a_revision_in_its_signature() {
    let signature = |preset| explain("cluttered.txt", &format!("--preset {preset}"))["signature"].to_string();
    assert!(signature("default").contains("|preset:default|revision:3|"));
    assert!(["paper", "frequency"].map(signature).iter().all(|signature| !signature.contains("revision")));
}

#[test]
fn two_sentences_that_say_the_same_are_not_both_chosen() {
    let text = "The council closed the old stone bridge on Monday after floods. On Monday, after floods, the old stone bridge was closed by the council. \
        Buses will take a longer route through the valley. Repairs should be finished by next spring. Shops expect to lose some trade meanwhile.";
    assert_eq!(summarise(text, "--words 27").text().matches("stone bridge").count(), 1);
    let is_barred = |flags: &str| {
        let explained = summarise(text, &format!("--words 27 --explain --format json {flags}")).json();
        [reason(&explained, "council closed"), reason(&explained, "was closed")].contains(&"repeat")
    };
    assert!(is_barred("") && !is_barred("--without repeat"));
}

#[test]
fn thousands_of_repeats_give_one_sentence() {
    let place =
        |n: u32| n.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>() + "ton";
    let text: String = (0..3000)
        .map(|n| format!("The harbour board discussed the revised winter ferry timetable in {}. ", place(n)))
        .collect();
    let summary = summarise(&text, "--percent 50 --effort 0.1 --format json").json();
    assert_eq!(summary["size"]["sentences"], 1);
}

#[test]
fn a_sentence_that_leans_on_another_brings_it_along() {
    let text = "The mayor of the town resigned on Monday. A storm was expected in the hills by evening. The police chief opened an inquiry that day. \
        He said that the mayor of the town resigned over the town budget.";
    let summaries = (14..39).map(|budget| summarise(text, &format!("--words {budget} --without repeat")));
    let leaning: Vec<_> = summaries.filter(|run| run.text().contains("He said")).collect();
    assert!(leaning.len() >= 3, "only {} budgets chose the sentence", leaning.len());
    for run in leaning {
        assert!(run.stdout.contains("inquiry that day.\nHe said"), "{}", run.stdout);
    }
}

#[test]
fn several_documents_open_on_what_happened() {
    let scratch = Scratch::new();
    for (name, source) in [("a.txt", "3.txt"), ("b.txt", "2.txt"), ("c.txt", "1.txt")] {
        scratch.write(name, std::fs::read(format!("{}/{source}", harbour())).unwrap());
    }
    assert!(scratch.run(&words("summarise . --words 70")).text().lines().next().unwrap().contains("storm"));
}

#[test]
fn a_budget_in_sentences_does_not_just_take_the_longest() {
    let length = |flags: &[&str]| {
        let summary = Scratch::new()
            .run(&[&["summarise", &harbour(), "--sentences=3", "--format=json"], flags].concat())
            .json();
        assert_eq!(summary["size"]["sentences"], 3);
        summary["size"]["words"].as_u64().unwrap()
    };
    assert!(length(&[]) + 5 < length(&["--without=length"]));
}

#[test]
fn a_french_judgment_is_summarised_by_its_case_and_not_its_parties() {
    let explained = explain("jugement.txt", "--words 200");
    let summary = explained["summary"].as_str().unwrap();
    assert_eq!(reason(&explained, "demeurant"), "listing");
    assert!(!summary.contains("demeurant"), "{summary}");
    for part in ["fermeture", "reclassement", "Infirme"] {
        assert!(summary.contains(part), "{part}: {summary}");
    }
    assert!(summary.lines().count() >= 4 && explained["size"]["words"].as_u64() > Some(170));
}

#[test]
fn a_dangling_sentence_is_better_than_an_empty_summary() {
    let text = "A great storm from the north closed the old harbour on Tuesday night. It sank six boats in the harbour.";
    assert_eq!(summarise(text, "--words 9 --kind text").text().trim(), "It sank six boats in the harbour.");
}
