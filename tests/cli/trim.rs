//! Cutting a source to a budget in its own form.

use covsum::{Budget, Document, ErrorKind, Settings, Summariser, Trimmed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const MANUAL: &str = include_str!("../fixtures/manual.md");

fn trimmed(texts: &[&str], settings: Settings) -> covsum::Result<Trimmed> {
    Summariser::new(settings)?.trim(&Vec::from_iter(texts.iter().map(|&text| Document::new(text))))
}

fn asked(query: &str, words: usize) -> String {
    trimmed(&[MANUAL], Settings::new().budget(Budget::Words(words)).query(query)).unwrap().text
}

#[test]
fn what_fits_comes_back_unchanged() {
    for text in [MANUAL, &MANUAL.replace('\n', "\r\n"), "  Twice.  Twice.", "---", ""] {
        assert_eq!(Scratch::new().pipe(text, &["trim", "--words=500", "--query=zebra"]).stdout, text);
    }
    let without =
        trimmed(&[MANUAL], Settings::new().budget(Budget::Words(500)).exclude("birds")).unwrap().text;
    assert!(
        !without.contains("Birds") && without.contains("need no upkeep.") && without.contains("[notes]: "),
        "{without}"
    );
}

#[cfg(feature = "tokens")]
#[test]
fn a_long_text_is_whole_at_just_its_own_tokens_and_cut_below_that() {
    // A row of hyphens has many bytes for each token.
    for text in [MANUAL.repeat(9), format!("{MANUAL}\n{}\n\n", "-".repeat(800)).repeat(9)] {
        let within = |tokens| trimmed(&[&text], Settings::new().budget(Budget::Tokens(tokens))).unwrap();
        let all = within(1_000_000).size.tokens.unwrap();
        assert_eq!((within(all).text, within(all).size.tokens), (text.clone(), Some(all)));
        for fewer in [all - 1, all / 2, all / 20] {
            assert!(!within(fewer).is_whole && within(fewer).size.tokens <= Some(fewer));
        }
    }
}

#[cfg(feature = "formats")]
#[test]
fn a_markdown_file_is_cut_as_it_was_written() {
    let run = Scratch::new().run(&["trim", &fixture("manual.md"), "--words=90", "--format=json"]).json();
    assert_eq!(run["text"], trimmed(&[MANUAL], Settings::new().budget(Budget::Words(90))).unwrap().text);
    let text = run["text"].as_str().unwrap();
    for wanted in [
        "predicts tides",
        "```sh\npip install tidewatch\n\n# Check",
        "### A first forecast",
        "import tidewatch",
    ] {
        assert!(text.contains(wanted), "{wanted}: {text}");
    }
    assert!(!text.contains("build.svg") && run["size"]["words"].as_u64() > Some(82), "{run}");
}

#[test]
fn an_answer_comes_with_its_headings_and_its_whole_table() {
    let table = &MANUAL[MANUAL.find("### Options").unwrap()..MANUAL.find("\n\nGauges").unwrap()];
    let expected = format!("[…]\n\n# tidewatch\n\n[…]\n\n## Using it\n\n[…]\n\n{table}\n\n[…]\n");
    assert_eq!(asked("What is the datum?", 51), expected);
    assert!(!asked("What is the datum?", 40).contains('|'));
}

#[test]
fn a_nested_item_stays_in_its_list() {
    let text = asked("When is the rusty wire replaced?", 34);
    assert!(
        text.contains("1. Float gauges write one line a minute. They drift in cold weather.\n\n   […]\n\n   - Replace the wire"),
        "{text}"
    );
}

#[test]
fn an_item_comes_with_the_lead_in_of_its_list() {
    let filler = "The yard has room for nine cars and a trailer. ".repeat(9);
    let text =
        format!("# Club\n\nNever bring these:\n\n- petrol\n- glass\n- your dog\n\n## Parking\n\n{filler}");
    let result = trimmed(&[&text], Settings::new().budget(Budget::Words(16)).query("dog")).unwrap();
    assert!(
        result.text.contains("Never bring these:") && result.text.contains("- your dog"),
        "{}",
        result.text
    );
    let result = trimmed(&[&text], Settings::new().budget(Budget::Words(30)).exclude("Never")).unwrap();
    assert!(!result.text.contains("- "), "{}", result.text);
}

#[test]
fn text_between_rules_is_no_front_matter() {
    let text = "# Notes\n\n---\nBoats sank in the night. The baker lost two ovens and a van.\n\n---\n";
    let result = trimmed(&[text], Settings::new().budget(Budget::Words(10)).query("boats")).unwrap();
    assert!(result.text.contains("Boats sank") && !result.text.contains("baker"), "{}", result.text);
}

#[test]
fn overlapping_passages_are_kept_once() {
    let passages = [
        "Oysters are farmed upstream. Fares rose in May.",
        "The mayor opened a library.",
        "Fares rose in May. Fares for dogs were scrapped.",
    ];
    let result = trimmed(&passages, Settings::new().budget(Budget::Words(13)).query("fares")).unwrap();
    assert_eq!(result.text, "[…] Fares rose in May.\n\n[…] Fares for dogs were scrapped.");
    assert_eq!(
        Vec::from_iter(result.passages.iter().map(|own| (own.document, own.start))),
        [(0, 29), (2, 19)]
    );
}

#[test]
fn demands_are_met_or_refused() {
    let settings = || Settings::new().budget(Budget::Words(40));
    assert!(trimmed(&[MANUAL], settings().include("aground")).unwrap().text.contains("> A gauge that"));
    let kind = |settings| trimmed(&[MANUAL], settings).unwrap_err().kind();
    assert_eq!(kind(settings().include("datum")), ErrorKind::Infeasible);
    assert_eq!(kind(settings().alternatives(1)), ErrorKind::Setting);
    assert_eq!(kind(Settings::new().budget(Budget::Words(2))), ErrorKind::NothingFits);
}

#[test]
fn two_demands_are_met_by_one_passage_if_the_cheapest_for_each_would_not_fit() {
    let filler = "The yard has room for nine cars and a trailer. ".repeat(9);
    let text = format!(
        "Apples grow well here.\n\n{filler}\n\nPears grow badly here.\n\n{filler}\n\nWe sell apples and pears daily."
    );
    let settings = Settings::new().budget(Budget::Words(7)).include("apples").include("pears");
    assert_eq!(trimmed(&[&text], settings).unwrap().text, "[…]\n\nWe sell apples and pears daily.");
}

#[test]
fn front_matter_goes_first() {
    for front in ["---\ntitle: Harbour tides\n---", "+++\ntitle = 'Harbour tides and the boats'\n+++"] {
        let text = format!(
            "{front}\n\n{}",
            "Tides lift the boats twice a day in this harbour. ".repeat(2) + &"Gulls cry. ".repeat(20)
        );
        for settings in [Settings::new(), Settings::new().query("harbour tides")] {
            let cut = trimmed(&[&text], settings.budget(Budget::Words(25))).unwrap().text;
            assert!(cut.starts_with("[…]\n\nTides lift"), "{cut}");
        }
    }
}

#[test]
fn a_passage_that_ends_in_code_does_not_swallow_the_next() {
    let passages = [
        "Start the gauge:\n\n````sh\ngauge run\n```\n",
        "Dogs bark at the gauge. Cats sleep on the warm pier all day.",
    ];
    for words in [16, 100] {
        let settings = Settings::new().budget(Budget::Words(words)).include("gauge run").include("Dogs");
        let text = trimmed(&passages, settings).unwrap().text;
        assert!(text.contains("gauge run\n```\n````\n\nDogs bark"), "{text}");
    }
}

#[test]
fn a_table_in_html_is_whole_or_gives_way_to_what_fits() {
    let table = "<table>\n<tr><td>Apple tart</td></tr>\n\n<tr><td>Walrus price</td></tr>\n\n<tr><td>Pear jam</td></tr>\n</table>";
    let text = format!("# Menu\n\nAll are welcome.\n\n{table}\n\nDogs must wait outside in the yard.");
    let within =
        |words| trimmed(&[&text], Settings::new().budget(Budget::Words(words)).query("walrus")).unwrap();
    assert!(within(13).text.contains(table));
    let short = within(8);
    assert!(short.text.contains("welcome") && !short.text.contains('<'), "{}", short.text);
    assert!(short.warnings.iter().any(|warning| warning.contains("left out")));
}

#[test]
fn it_says_when_all_is_excluded() {
    let error = trimmed(&["# Pets\n\nCats sleep all day."], Settings::new().exclude("Pets")).unwrap_err();
    assert!(error.to_string().contains("under a heading that is excluded"), "{error}");
}

#[test]
fn its_help_lists_no_flag_that_it_refuses() {
    let help = Scratch::new().run(&["trim", "--help"]).stdout;
    assert!(help.contains("--query") && !help.contains("--alternatives") && !help.contains("--explain"));
}

#[test]
fn its_source_is_not_written_over() {
    let scratch = Scratch::new();
    scratch.write("a.txt", MANUAL).run(&["trim", "a.txt", "-o", "a.txt"]).fails(2, &["--overwrite"]);
    assert_eq!(scratch.read("a.txt"), MANUAL);
}

#[test]
fn every_budget_holds_and_no_markup_is_broken() {
    for (text, amount) in [MANUAL, &MANUAL.replace('\n', "\r\n")]
        .into_iter()
        .flat_map(|text| (25..190).step_by(7).map(move |amount| (text, amount)))
    {
        let mut budgets = vec![
            Budget::Words(amount),
            Budget::Bytes(7 * amount),
            Budget::Chars(7 * amount),
            Budget::Sentences(amount / 6),
        ];
        budgets.extend(cfg!(feature = "tokens").then_some(Budget::Tokens(2 * amount)));
        for budget in budgets {
            let Trimmed { text, size, .. } = trimmed(&[text], Settings::new().budget(budget)).unwrap();
            let (used, allowed) = match budget {
                Budget::Words(words) => (text.split_whitespace().count(), words),
                Budget::Bytes(bytes) => (text.len(), bytes),
                Budget::Chars(chars) => (text.chars().count(), chars),
                Budget::Tokens(tokens) => (size.tokens.unwrap(), tokens),
                _ => (size.sentences, amount / 6),
            };
            assert!(used <= allowed && 3 * used >= 2 * allowed, "{used} of {budget}: {text}");
            assert!(text.matches("```").count() % 2 == 0 && text.matches("**").count() % 2 == 0, "{text}");
            assert_eq!(text.contains("[the notes."), text.contains("short][notes]"), "{text}");
            assert!([0, 15].contains(&text.matches('|').count()), "{text}");
            assert!(
                !text.contains("import tidewatch")
                    || text.contains("## Using it") && text.contains("### A first")
            );
        }
    }
}

/// The HTML that a reader of the trimmed text would get.
fn rendered(markdown: &str) -> String {
    let mut page = String::new();
    pulldown_cmark::html::push_html(
        &mut page,
        pulldown_cmark::Parser::new_ext(markdown, pulldown_cmark::Options::ENABLE_FOOTNOTES),
    );
    page
}

fn at_every_budget(text: &str, query: &str) -> Vec<String> {
    let within = |words| trimmed(&[text], Settings::new().budget(Budget::Words(words)).query(query)).ok();
    (5..text.split_whitespace().count()).filter_map(within).map(|own| own.text).collect()
}

#[test]
fn a_link_and_a_footnote_come_with_their_definitions_and_no_other() {
    let text = std::fs::read_to_string(fixture("faults/reference-links.md")).unwrap();
    let cuts =
        [at_every_budget(&text, "install"), at_every_budget(&text, "root"), at_every_budget(&text, "team")]
            .concat();
    for cut in &cuts {
        let (page, has_sentence) = (rendered(cut), cut.contains("Install it"));
        let links = [r#"href="https://example.org/releases""#, "footnote-reference", "Never run it"];
        assert!(
            links.iter().all(|link| page.contains(link) == has_sentence) && !cut.contains("guide"),
            "{cut}"
        );
    }
    assert!(
        cuts.iter().any(|cut| cut.contains("Install it"))
            && cuts.iter().any(|cut| !cut.contains("Install it"))
    );
}

#[test]
fn an_item_keeps_the_number_that_it_is_shown_with() {
    let things = "anchor bell cable deck engine flag galley hatch island jetty keel lamp".split(' ');
    let item = |thing| format!("1. Check the {thing} with care.\n   - Note the {thing} in the log.\n");
    let text = format!("# Steps\n\n{}", things.clone().map(item).collect::<String>());
    for (number, thing) in (1..).zip(things).skip(2) {
        let settings =
            Settings::new().budget(Budget::Words(22)).query(thing).include(format!("Note the {thing}"));
        let cut = trimmed(&[&text], settings).unwrap();
        let page = rendered(&cut.text).replace('\n', "");
        assert!(
            page.contains(&format!("<ol start=\"{number}\"><li>Check the {thing} with care.<ul><li>Note")),
            "{}",
            cut.text
        );
        assert!(
            cut.passages
                .iter()
                .all(|own| text[own.start..own.end] == own.text && cut.text.contains(&own.text))
        );
    }
}

#[test]
fn a_warning_a_formula_and_an_element_of_html_are_not_cut_open() {
    let text = std::fs::read_to_string(fixture("faults/numbered-steps.md")).unwrap();
    for cut in ["server running", "advanced archive", "mc"]
        .into_iter()
        .flat_map(|query| at_every_budget(&text, query))
    {
        assert_eq!(cut.contains("while the server is running"), cut.contains("Never use it"), "{cut}");
        assert_eq!(cut.contains("<details>"), cut.contains("</details>"), "{cut}");
        assert!([0, 2].contains(&cut.matches("$$").count()), "{cut}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_markdown_is_cut_within_the_budget_into_its_own_slices(
        texts in prop::collection::vec(prop::collection::vec(prop::sample::select(Vec::from_iter(
            "# ¦## ¦\n¦\n¦\n\n¦\n\n¦\r\n¦\r¦```¦- ¦1. ¦> ¦    ¦\t¦| a | b |\n¦|---|---|\n¦===¦---¦**¦`¦[¦](x)¦[r]: u¦<div>¦\n<table>\n\n¦</table>¦\n```\n¦[^1]¦[^1]: ¦[r]¦> [!NOTE]\n> ¦$$¦</div>¦:¦\\¦ ¦é¦\u{a0}¦Boats sank here. ¦It rained. ¦Cats nap ¦新桥开工。".split('¦')
        )), 1..60), 1..3),
        bytes in 1..200usize,
        is_asked: bool,
    ) {
        let texts: Vec<_> = texts.iter().map(|pieces| pieces.concat()).collect();
        let settings = Settings::new().budget(Budget::Bytes(bytes));
        match trimmed(&Vec::from_iter(texts.iter().map(String::as_str)), if is_asked { settings.query("boats") } else { settings }) {
            Err(error) => prop_assert!(matches!(error.kind(), ErrorKind::NothingFits | ErrorKind::NoSentences), "{error}"),
            Ok(result) => {
                prop_assert!(result.text.len() <= bytes);
                let mut rest = &*result.text;
                for passage in &result.passages {
                    prop_assert_eq!(&texts[passage.document][passage.start..passage.end], &passage.text);
                    rest = rest.split_once(&*passage.text).expect("the passages are printed in order").1;
                }
                prop_assert!(result.passages.is_sorted_by(|a, b| (a.document, a.end) <= (b.document, b.start)));
            }
        }
    }
}
