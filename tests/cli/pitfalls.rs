//! Inputs that break other summarisers. Those about ROUGE are in `src/rouge/tests.rs`.

use unicode_normalization::UnicodeNormalization;

use crate::support::*;

const PRESETS: [&str; 3] = ["--preset default", "--preset paper", "--preset frequency"];
const MAYOR: &str =
    "The mayor resigned today. The mayor cited poor health. A new mayor will be chosen in May.";

fn sentence(subject: &str, words: usize) -> String {
    format!(
        "The {subject} {}. ",
        (2..words)
            .map(|word| format!("{subject}{}", char::from(b'a' + word as u8 % 26)))
            .collect::<Vec<_>>()
            .join(" ")
    )
}

fn units(text: &str, flags: &str) -> Vec<String> {
    let explained = summarise(text, &format!("--explain --format json {flags}")).json();
    explained["candidates"]
        .as_array()
        .unwrap()
        .iter()
        .map(|unit| unit["text"].as_str().unwrap().to_owned())
        .collect()
}

/// Every concept of a one-sentence text, with its weight.
fn concepts(text: &str, flags: &str) -> Vec<(String, u64)> {
    let explained = summarise(text, &format!("--explain --format json {flags}")).json();
    let concept = |concept: &serde_json::Value| {
        (concept["text"].as_str().unwrap().nfc().collect(), concept["weight"].as_u64().unwrap())
    };
    explained["candidates"][0]["concepts"].as_array().unwrap().iter().map(concept).collect()
}

#[test]
fn the_length_is_honoured() {
    let three = [sentence("cat", 6), sentence("dog", 9), sentence("eel", 30)].concat();
    for preset in PRESETS {
        assert_eq!(
            summarise(&three, &format!("--language en --words 15 {preset}"))
                .text()
                .split_whitespace()
                .count(),
            15
        );
        assert_eq!(
            summarise(&(three.clone() + "Oil rose."), &format!("--language en --sentences 3 {preset}"))
                .text()
                .lines()
                .count(),
            3
        );
    }
}

#[test]
fn short_text_gives_a_summary_and_comes_back_whole_if_it_fits() {
    for preset in PRESETS {
        assert_eq!(summarise(MAYOR, preset).text(), MAYOR.replace(". ", ".\n") + "\n");
        assert!(summarise(MAYOR, &format!("--words 10 {preset}")).text().contains("mayor"));
    }
}

#[test]
fn sentences_with_no_shared_words_are_still_chosen() {
    for preset in PRESETS {
        assert_eq!(
            summarise("Cats nap. Oil rose. Ships sank.", &format!("--words 4 {preset}"))
                .text()
                .lines()
                .count(),
            2
        );
    }
    assert_eq!(
        summarise("Cats nap. Oil rose. Ships sank.", "--words 4 --preset paper").text(),
        "Cats nap.\nOil rose.\n"
    );
}

#[test]
fn nothing_that_fits_and_no_sentences_get_their_messages() {
    summarise(&sentence("eel", 30), "--words 10 --language en").fails(1, &["shortest sentence has 30 words"]);
    summarise("", "").fails(1, &["no sentences"]);
    summarise(" \n*** ---\n", "").fails(1, &["no sentences"]);
    #[cfg(feature = "formats")]
    summarise("<html><body><div><br></div><script>go()</script></body></html>", "")
        .fails(1, &["no sentences"]);
}

#[test]
fn a_sentence_that_comes_twice_is_chosen_once_at_most() {
    let text = format!(
        "The river flooded the old town on Monday. {MAYOR} The river flooded the old town on Monday."
    );
    for flags in
        PRESETS.iter().flat_map(|preset| [format!("{preset} --words 20"), format!("{preset} --words 200")])
    {
        assert_eq!(summarise(&text, &flags).text().matches("The river").count(), 1, "{flags}");
    }
}

#[test]
fn units_are_cut_where_a_reader_would() {
    let cases: [(&str, &str, usize); 9] = [
        ("Prices rose.Wages did not.", "", 2),
        ("Prices at example.com rose 3.5 points.", "", 1),
        ("The council voted to\nclose the bridge.", "", 1),
        ("Bridge to close\nThe council voted on Monday.", "", 2),
        ("Stop. Look. Listen.", "--one-per-line", 1),
        ("Selon l'art. L. 721-3 du C. com., Mme X... a saisi la Cour.", "", 1),
        ("« Nous payons. » Elle partit.", "--language fr", 2),
        ("»Wir zahlen bar.« Dann ging sie.", "--language de", 2),
        ("Le centre d’essai [CEV] est « fermé » depuis mai.", "", 1),
    ];
    for (text, flags, count) in cases {
        let units = units(text, flags);
        assert_eq!(units.len(), count, "{units:?}");
        assert!(units.iter().all(|unit| unit.matches('«').count() == unit.matches('»').count()));
    }
}

#[test]
fn apostrophes_and_accents_give_the_same_concepts_and_print_as_written() {
    let flags = "--language fr --preset frequency";
    assert_eq!(concepts("Il lit l’article.", flags), concepts("Il lit l'article.", flags));
    let (composed, decomposed) = ("Le pêcheur a péché.", "Le pêcheur a péché.".nfd().collect::<String>());
    assert_eq!(summarise(&decomposed, flags).text().trim_end(), decomposed);
    assert_eq!(
        summarise(&format!("{composed} {decomposed}"), &format!("{flags} --format json")).json()["objective"],
        6
    );
}

#[test]
fn french_is_recognised_and_gets_its_own_stop_list() {
    let text = "Le prix de la baguette et de la farine monte.";
    assert_eq!(summarise(text, "--format json").json()["language"], "fr");
    let concepts = concepts(text, "--preset paper");
    assert!(
        concepts.iter().any(|(text, _)| text == "la farine")
            && concepts.iter().all(|(text, _)| text != "de la")
    );
}

#[test]
fn the_source_order_is_kept() {
    assert_eq!(
        summarise("First he left. Then he came back.", "").text(),
        "First he left.\nThen he came back.\n"
    );
}

#[test]
fn a_notice_is_not_chosen_for_coming_first() {
    for preset in ["--preset default", "--preset paper"] {
        assert!(
            !summarise(&format!("Accept our cookies.\n{MAYOR}"), &format!("--words 12 {preset}"))
                .text()
                .contains("cookies"),
            "{preset}"
        );
    }
}

#[test]
fn thousands_of_ties_end_with_a_full_summary() {
    let text: String =
        (0..2000).map(|item| format!("Item {item} was shipped to depot {}.\n", item % 37)).collect();
    for preset in PRESETS {
        assert_eq!(summarise(&text, preset).text().lines().count(), 14, "{preset}");
    }
}
