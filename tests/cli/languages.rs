//! Other languages and scripts: detection, sentences, budgets, the page and ROUGE.

use covsum::rouge::{Options, Scorer};
use covsum::{Budget, Document, Language, Settings, Summariser, Summary};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

/// Each language's code, and its report with the marks between sentences.
fn reports() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../fixtures/languages/reports.txt")
        .lines()
        .skip(1)
        .map(|line| line.split_once(' ').unwrap())
}

fn report(code: &str) -> String {
    reports().find(|&(own, _)| own == code).unwrap().1.replace('¦', "")
}

fn article(code: &str) -> String {
    std::fs::read_to_string(fixture(&format!("languages/{code}.txt"))).unwrap()
}

fn summary_of(texts: &[&str], budget: Budget) -> Summary {
    let documents: Vec<_> = texts.iter().map(|&text| Document::new(text)).collect();
    Summariser::new(Settings::new().budget(budget)).unwrap().summarise(&documents).unwrap()
}

#[test]
fn each_language_is_detected_and_split_into_its_sentences() {
    let mut wrong = Vec::new();
    for (code, marked) in reports() {
        let summary = summary_of(&[&marked.replace('¦', "")], Budget::Percent(100.0));
        let is_split = summary.text.lines().eq(marked.split('¦').map(str::trim));
        let is_unsure = summary.warnings.iter().any(|warning| warning.contains("uncertain"));
        if summary.language.code() != code || !is_split || is_unsure {
            wrong.push(format!("{code} as {} {:?}: {}", summary.language, summary.warnings, summary.text));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_short_text_keeps_its_language() {
    for (text, code) in [
        ("Six boats sank.", "en"),
        ("Data rates doubled in Europe.", "en"),
        ("Le pont est fermé.", "fr"),
        ("De brug is dicht en er vaart een veerboot.", "nl"),
        ("El puente viejo tiene grietas en dos pilares.", "es"),
        ("我们用 Kubernetes 和 PostgreSQL 来部署这个新的服务。", "zh"),
        (&article("nl"), "nl"),
    ] {
        assert_eq!(summary_of(&[text], Budget::Words(100)).language.code(), code, "{text}");
    }
}

#[test]
fn a_doubt_is_said_unless_the_language_is_named() {
    let text = "Zorp blick quandle. Frim tazzle worp glim. Snerf plonk vrab.";
    assert!(summarise(text, "--words 5").stderr.contains("the language is uncertain"));
    assert_eq!(summarise(text, "--words 5 --language en").stderr, "");
}

#[test]
fn any_other_language_gets_a_plain_profile_and_a_note() {
    for (text, flags, code) in [(report("ka"), "", "ka"), (report("sw"), "--language rw", "und")] {
        let result = summarise(&text, &format!("--words 12 --format json {flags}")).json();
        assert_eq!(result["language"], code);
        assert!(result["warnings"][0].as_str().unwrap().contains("only a plain profile"), "{result}");
    }
    summarise("Six boats sank.", "--language frnech").fails(2, &["frnech", "names no language"]);
    for (label, language) in
        [("zh-TW", Language::Chinese), ("nb", Language::Norwegian), ("Spanish", Language::Spanish)]
    {
        assert_eq!(label.parse::<Language>().unwrap(), language);
    }
}

#[test]
fn each_document_of_a_mixed_topic_is_read_in_its_own_language() {
    let english = report("en")
        + " A free ferry will carry people across the river until the new bridge is open to them.";
    let summary = summary_of(&[&english, &report("fr"), &report("zh")], Budget::Percent(100.0));
    let codes: Vec<_> = summary.documents.iter().map(|source| source.language.code()).collect();
    assert_eq!((summary.language.code(), codes), ("en", vec!["en", "fr", "zh"]));
    assert_eq!(summary.size.sentences, 4 + 3 + 4);
    assert!(summary.warnings[0].contains("several languages (English, French, Chinese)"));
}

#[test]
fn words_without_spaces_are_a_dictionarys() {
    assert_eq!(summary_of(&["我们今天在北京学习中文。"], Budget::Words(100)).size.words, 6);
    for code in ["zh", "ja"] {
        let all = summary_of(&[&article(code)], Budget::Percent(100.0)).size.words;
        let half = summary_of(&[&article(code)], Budget::Percent(50.0)).size.words;
        assert!(all > 80 && (all / 3..=all / 2).contains(&half), "{code}: {half} of {all}");
    }
}

#[test]
fn wrapped_lines_and_loose_accents_change_nothing() {
    use unicode_normalization::UnicodeNormalization;

    for code in ["zh", "ja"] {
        let letters: Vec<_> = article(code).trim().chars().collect();
        let wrapped: Vec<String> = letters.chunks(23).map(String::from_iter).collect();
        for budget in [Budget::Words(40), Budget::Chars(70)] {
            let clean = summary_of(&[&article(code)], budget);
            assert_eq!(summary_of(&[&wrapped.join("\r\n")], budget).text, clean.text);
        }
    }
    for code in ["ja", "ru", "hi", "es"] {
        let loose = summary_of(&[&article(code).nfd().collect::<String>()], Budget::Words(40));
        assert!(loose.text.nfd().eq(summary_of(&[&article(code)], Budget::Words(40)).text.nfd()), "{code}");
    }
}

#[test]
fn a_headline_without_capitals_is_no_part_of_the_first_sentence() {
    for (code, headline) in
        [("zh", "市议会决定重建河上的旧桥并为店主设立基金"), ("hi", "पुराने पुल की जगह नया पुल बनाएगी नगर परिषद")]
    {
        let summary = summary_of(&[&format!("{headline}\n{}", article(code))], Budget::Words(30));
        assert_eq!(summary.documents[0].title.as_deref(), Some(headline));
        assert!(article(code).starts_with(&summary.sentences[0].text), "{}", summary.text);
    }
}

#[test]
fn a_rule_works_where_it_has_its_words() {
    let explained = |text: &str| summarise(text, "--words 30 --explain --format json").json();
    assert_eq!(reason(&explained(&article("es")), "Esto no les parece"), "dangling");
    assert_eq!(reason(&explained(&article("ar")), "كم ستبلغ"), "fragment");
    assert_ne!(reason(&explained(&(report("he") + &report("he"))), "מהנדסי"), "fragment");
    for (code, sentence) in [
        ("pt", "Ele disse que a obra vai durar três longos anos."),
        ("it", "Tuttavia il traghetto resterà gratuito per tutti i residenti."),
        ("nl", "Daarom vaart er voortaan elk uur een gratis veerboot."),
        ("pl", "Jednak prom będzie bezpłatny dla wszystkich mieszkańców miasta."),
        ("ru", "Однако паром останется бесплатным для всех жителей города."),
    ] {
        let result = summarise(&format!("{} {sentence}", report(code)), "--words 12 --explain --format json");
        assert_eq!(reason(&result.json(), sentence), "dangling", "{code}");
    }
}

#[test]
fn a_query_finds_words_inside_a_run_of_letters() {
    assert!(summarise(&article("zh"), "--words 15 --query 公交车怎么走").text().contains("高速公路"));
}

#[test]
fn the_page_runs_from_right_to_left() {
    let page = |code| summarise(&article(code), "--words 30 --format html").stdout;
    assert!(page("ar").contains(r#"<li dir="rtl">"#) && page("ar").contains(r#"lang="ar" dir="rtl""#));
    assert!(!page("hi").contains("rtl"));
}

fn rouge_1(options: Options, summary: &str, reference: &str) -> f64 {
    let scorer = Scorer::new(options).unwrap();
    scorer.scores(&scorer.count(summary, &[reference]).unwrap())[0].r
}

#[test]
fn rouge_reads_every_script() {
    for (code, _) in reports() {
        let options = Options::new().stem().language(code.parse().unwrap());
        assert_eq!(rouge_1(options.clone(), &report(code), &report(code)), 1.0, "{code}");
        assert!(rouge_1(options, "2027 10", &report(code)) < 0.1, "{code}");
    }
    let chinese = || Options::new().language(Language::Chinese);
    // The two share 学, but no word.
    assert_eq!(rouge_1(chinese(), "学生", "学习中文"), 0.25);
    assert_eq!(rouge_1(chinese().word_tokens(), "学生", "学习中文"), 0.0);
    assert_eq!(rouge_1(chinese(), "ＧＰＵ", "新GPU"), 0.5);
    assert_eq!(rouge_1(chinese().words(1), "学习数学", "学习中文"), 1.0);
    assert_eq!(rouge_1(chinese().remove_stop_words(), "学习", "我们学习"), 1.0);
    assert_eq!(rouge_1(Options::new().stem().language(Language::Russian), "мосты", "моста"), 1.0);

    let signature = |options: Options| Scorer::new(options.stem()).unwrap().signature();
    assert!(signature(chinese()).contains("tokens:characters|stem:none"), "{}", signature(chinese()));
    assert!(signature(chinese().word_tokens()).contains("tokens:dictionary"));
}

#[test]
fn english_rouge_says_when_it_drops_most_letters() {
    let folder = Scratch::new();
    folder.write("a.txt", "В 2020 году городской совет решил построить новый мост через реку.");
    folder.write("b.txt", "Летом 2020 года урожай пшеницы был очень хорошим.");
    let run = folder.run(&["rouge", "a.txt", "b.txt"]);
    assert!(
        run.stderr.contains("drops most of the letters of 2 texts") && run.stderr.contains("--language ru"),
        "{run:?}"
    );
    assert_eq!(folder.run(&["rouge", "a.txt", "b.txt", "--language", "ru"]).stderr, "");
}

/// Words and marks of every script, and what may stand between them.
fn pieces() -> Vec<&'static str> {
    let words = reports().flat_map(|(_, text)| text.split([' ', '¦']).skip(1).step_by(4));
    let marks = "。 ． ！ ？ । ؟ ; \u{37e} 「 」 （ ） “ ” 、 . ! \n \n\n \u{3099} \u{301} \u{200d} \u{200f} \u{3000} ຂົວ ស្ពាន ။ 𠀀 ３";
    words.chain(marks.split(' ').chain([" "; 20]).cycle().take(400)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn budgets_and_offsets_hold_in_every_script(
        texts in prop::collection::vec(prop::collection::vec(prop::sample::select(pieces()), 1..80), 1..3),
        language in prop::option::of(prop::sample::select(Vec::from_iter(reports().map(|(code, _)| code).chain(["zh", "ja", "th", "lo", "km", "und"])))),
        (unit, amount) in (0..4, 1..60usize),
    ) {
        let texts: Vec<_> = texts.iter().map(|pieces| pieces.concat()).collect();
        let documents: Vec<_> = texts.iter().map(Document::new).collect();
        let budgets = [Budget::Words(amount), Budget::Chars(4 * amount), Budget::Bytes(9 * amount), Budget::Sentences(1 + amount / 20)];
        let budget = budgets[unit as usize];
        let settings = language.into_iter().fold(Settings::new().budget(budget), |settings, code| settings.language(code.parse().unwrap()));
        let summary = match Summariser::new(settings).unwrap().summarise(&documents) {
            Ok(summary) => summary,
            Err(error) => {
                prop_assert!(matches!(error.kind(), covsum::ErrorKind::NoSentences | covsum::ErrorKind::NothingFits), "{error}");
                return Ok(());
            }
        };
        let (used, allowed) = match budget {
            Budget::Words(words) => (summary.size.words, words),
            Budget::Chars(chars) => (summary.text.chars().count(), chars),
            Budget::Bytes(bytes) => (summary.text.len(), bytes),
            _ => (summary.text.lines().count(), 1 + amount / 20),
        };
        prop_assert!((1..=allowed).contains(&used));
        for (sentence, line) in summary.sentences.iter().zip(summary.text.lines()) {
            prop_assert_eq!(&texts[sentence.document][sentence.start..sentence.end], &sentence.text);
            prop_assert_eq!(String::from_iter(line.split_whitespace()), String::from_iter(sentence.text.split_whitespace()));
        }
    }
}
