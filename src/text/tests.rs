use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn split(text: &str, language: Language, splitting: Splitting) -> Vec<&str> {
    sentence::split(0, text.into(), language, splitting).into_iter().map(|unit| unit.text).collect()
}

fn stems(text: &str, language: Language) -> Vec<String> {
    let analysis = Analysis::new(&[text.into()], language, Splitting::Sentences, &StopList::BuiltIn);
    analysis.tokens.iter().map(|token| analysis.vocabulary.stem(token.stem).to_owned()).collect()
}

fn assert_all_split(cases: impl Iterator<Item = (Language, String, Vec<String>)>) {
    let mut wrong = Vec::new();
    for (language, text, expected) in cases {
        let found = split(&text, language, Splitting::Sentences);
        if found != expected {
            wrong.push(format!("{found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn hard_boundaries() {
    #[derive(serde::Deserialize)]
    struct Case {
        language: Language,
        text: String,
        sentences: Vec<String>,
    }
    let cases = include_str!("../../tests/data/text/sentences.jsonl").lines().map(|line| {
        let case: Case = serde_json::from_str(line).unwrap();
        (case.language, case.text, case.sentences)
    });
    assert_all_split(cases);
}

#[test]
fn layouts_quotes_citations_and_footnotes() {
    let cases = include_str!("../../tests/data/text/more-sentences.txt").lines().skip(1).map(|line| {
        let (language, marked) = line.split_once(' ').unwrap();
        let marked = marked.replace("\\n", "\n").replace("\\r", "\r");
        let expected = marked.split('¦').map(|sentence| sentence.trim().to_owned()).collect();
        (language.parse().unwrap(), marked.replace('¦', ""), expected)
    });
    assert_all_split(cases);
}

#[test]
fn french_reports_keep_their_spaced_sums_and_numbered_names() {
    let sentences = [
        "Il déclare 25. 866 euros de revenus.",
        "La société SOCIETE1.) SARL paiera en 2020.",
        "300 salariés sont partis (voir la pièce 4.)",
        "La cour confirme.",
    ];
    assert_eq!(split(&sentences.join(" "), Language::French, Splitting::Sentences), sentences);
}

#[test]
fn one_unit_a_line() {
    let units = split("Stop. Look. Listen.\r\n\n and go\n", Language::English, Splitting::Lines);
    assert_eq!(units, ["Stop. Look. Listen.", "and go"]);
}

#[test]
fn a_ruling_is_cut_into_clauses_and_a_plain_sentence_is_not() {
    let ruling = "Attendu que le bail a pris fin ; Attendu que le loyer est dû ; il l'admet.";
    assert_eq!(
        split(ruling, Language::French, Splitting::Clauses),
        ["Attendu que le bail a pris fin ;", "Attendu que le loyer est dû ; il l'admet."]
    );
    assert_eq!(split(ruling, Language::French, Splitting::Sentences), [ruling]);
}

#[test]
fn spellings_of_one_word_give_one_token() {
    let french = |text| stems(text, Language::French);
    assert_eq!(french("l’article"), ["l", "articl"]);
    assert_eq!(french("L'ARTICLE"), french("lʼarticle"));
    assert_eq!(french("Le pêcheur a péché."), french("Le pe\u{302}cheur a pe\u{301}che\u{301}."));
    assert_eq!(french("ﬁn de l'ar\u{ad}ticle²"), french("fin de l'article"));
}

#[test]
fn languages_are_detected() {
    assert_eq!(detect(&["Le prix de la baguette et de la farine monte."]).language, Language::French);
    assert_eq!(detect(&["Der Preis für das Brot und das Mehl steigt."]).language, Language::German);
    assert_eq!(detect(&["12 34", ""]).language, Language::English);
}

#[test]
fn every_row_is_found_by_its_code_and_stems_any_word() {
    let reports = include_str!("../../tests/fixtures/languages/reports.txt");
    for language in Language::all() {
        assert_eq!(language.code().parse::<Language>().unwrap(), language);
        let stop_words =
            stop_words::lookup(language.code()).unwrap_or_default().iter().flat_map(|word| words(word));
        for word in stop_words.chain(words(reports).step_by(5)) {
            assert!(
                !language.stem(&fold(word)).is_empty() || language.script() == Script::Arabic,
                "{language}: {word}"
            );
        }
    }
}

#[test]
fn optional_marks_do_not_make_another_word() {
    for (language, marked, plain) in [
        (Language::Arabic, "الجِسْـر", "الجسر"),
        (Language::Persian, "کتابی", "كتابي"),
        (Language::Hebrew, "גֶּשֶׁר", "גשר"),
        (Language::Greek, "δρόμος", "ΔΡΟΜΟΣ"),
        (Language::Russian, "ёлка", "елка"),
    ] {
        assert_eq!(stems(marked, language), stems(plain, language));
    }
}

#[test]
fn threads_do_not_change_the_analysis() {
    let text: String =
        (0..9000).map(|n| format!("Crate k{} went to the depot d{}. ", n % 977, n / 7)).collect();
    let analyse = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let analysis = Analysis::new(
                &[text.as_str().into()],
                Language::English,
                Splitting::Sentences,
                &StopList::BuiltIn,
            );
            (
                analysis.sentences.iter().map(|sentence| sentence.tokens.clone()).collect::<Vec<_>>(),
                analysis.tokens,
            )
        })
    };
    assert!(analyse(1) == analyse(3));
}

/// Pieces that the rules react to, so that random texts reach them.
const PIECES: [&str; 48] = [
    ".",
    ".",
    ". ",
    "...",
    "…",
    "?",
    "!",
    " ",
    " ",
    "\n",
    "\n",
    "\r\n",
    "\n\n",
    "\u{a0}",
    "\"",
    "''",
    "«",
    "»",
    "“",
    "(",
    ")",
    "[",
    "]",
    "12",
    "1.",
    "A",
    "É",
    "e\u{301}",
    "The",
    "La",
    "word",
    "Mr",
    "art",
    "etc",
    "'s",
    "-",
    "• ",
    ";",
    ":",
    ",",
    "¹",
    "\t",
    "|",
    "==",
    "Attendu",
    "\u{1b}",
    "語",
    "a long line of plain words that wraps",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn units_are_ordered_trimmed_and_lose_no_word(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..60),
        language in prop::sample::select(&[Language::English, Language::French, Language::German, Language::Greek, Language::Hindi][..]),
        splitting in prop::sample::select(&[Splitting::Sentences, Splitting::Clauses, Splitting::Lines][..]),
    ) {
        let text = pieces.concat();
        let units = sentence::split(0, text.as_str().into(), language, splitting);
        prop_assert!(units.windows(2).all(|pair| pair[0].span().end <= pair[1].start));
        let units: Vec<&str> = units.into_iter().map(|unit| unit.text).collect();
        prop_assert!(units.iter().all(|unit| !unit.is_empty() && unit.trim() == *unit));
        prop_assert!(units.iter().flat_map(|unit| words(unit)).eq(words(&text)));
    }
}
