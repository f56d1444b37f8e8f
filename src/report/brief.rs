//! A summary as Markdown that also reads well as plain text, so that it can be pasted into an email.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::groups::{groups, subtitle, title};
use super::locale::{Locale, citation};
use super::text::evidence;
use crate::text::printed;
use crate::{Budget, Sentence, Summary};

pub(crate) fn summary_brief(summary: &Summary, budget: Budget) -> String {
    let mut blocks = vec![format!("# {}", escaped(title(summary)))];
    blocks.extend(subtitle(summary).map(|line| escaped(&line)));
    let lines = items(summary, &summary.text, &summary.sentences);
    for group in groups(summary) {
        blocks.extend(group.heading.map(|heading| format!("## {}", escaped(&heading))));
        blocks.push(group.lines.iter().map(|&line| &*lines[line]).collect::<Vec<_>>().join("\n"));
    }
    let note = Locale::of_summary(summary).text("note");
    blocks.extend(summary.warnings.iter().map(|warning| format!("> {note} {}.", escaped(warning))));
    for (number, alternative) in (1..).zip(&summary.alternatives) {
        blocks.push(format!("## Alternative {number}"));
        blocks.push(items(summary, &alternative.text, &alternative.sentences).join("\n"));
    }
    if let Some(explanation) = &summary.explanation {
        let evidence = evidence(summary, explanation, budget).join("\n");
        let indented: Vec<_> = evidence.trim().lines().map(|line| format!("    {line}")).collect();
        blocks.extend(["## Evidence".to_owned(), indented.join("\n")]);
    }
    if let [only] = &*summary.documents {
        blocks.push(format!("Source: {}", escaped(&only.name)));
    }
    if summary.sentences.iter().any(Sentence::is_shortened) {
        blocks.push(format!("*{}*", summary.language.labels().shortened));
    }
    blocks.push(format!("*{}*", summary.language.labels().colophon));
    blocks.join("\n\n") + "\n"
}

fn items(summary: &Summary, text: &str, sentences: &[Sentence]) -> Vec<String> {
    let item = |(line, sentence): (&str, &Sentence)| {
        let place = citation(sentence, Locale::of_summary(summary));
        let citation = match &*summary.documents {
            [_] => place,
            several => format!("{}, {place}", several[sentence.document].name),
        };
        format!("- {}", escaped(&format!("{line} ({citation})")))
    };
    text.lines().zip(sentences).map(item).collect()
}

/// Puts a backslash only before what Markdown would take for markup, so `[2021] UKSC 50` and `R&D` stay as they are.
fn escaped(text: &str) -> String {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        let opens_block = r"^(?:\d{1,9}[.)]|#+|[-+])(?: |$)|^>|^--|^\[[ xX]\]";
        let inline = r"[\\`*~]|\b_+|_+\b|<[^ \d=]|<\S+@|&#?\w+;|\][(:\[]|#+$";
        Regex::new(&format!("{opens_block}|{inline}")).expect("the pattern is valid")
    });
    let with_backslashes = |found: &Captures| {
        let escape = |c: char| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]);
        found[0].chars().flat_map(escape).collect::<String>()
    };
    MARKUP.replace_all(&printed(text), with_backslashes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_prose_gets_no_backslash() {
        let prose =
            "[Ruling] See Lloyd v Google [2021] UKSC 50 (R&D, p < 0.05, $4.5m, my_file.txt) - No. #3.";
        assert_eq!(escaped(prose), prose);
    }

    #[cfg(feature = "formats")]
    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            cases: 4000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(15),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn any_text_is_still_that_text_in_a_list_and_a_heading(
            text in r"([-+*_`~#<>\[\]()!&;:.\\=|/@ a1]|<b>|&amp;|\]\(x\)|a@b\.c>){1,12}"
        ) {
            use pulldown_cmark::{Event, Options, Parser};
            let text = printed(&text);
            proptest::prop_assume!(!text.is_empty());
            for (opening, tags) in [("- ", 2), ("# ", 1)] {
                let markdown = format!("{opening}{}", escaped(&text));
                let (mut shown, mut opened) = (String::new(), 0);
                for event in Parser::new_ext(&markdown, Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS) {
                    match event {
                        Event::Text(piece) => shown.push_str(&piece),
                        Event::End(_) => {}
                        _ => opened += 1,
                    }
                }
                proptest::prop_assert_eq!((&shown, opened), (&text, tags), "{}", markdown);
            }
        }
    }
}
