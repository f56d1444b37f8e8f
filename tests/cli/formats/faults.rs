//! Files that were once misread, each with its right result in `expected.jsonl`.

use regex::Regex;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::support::*;

fn spaced(text: &Value) -> String {
    text.as_str().unwrap().nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_known_fault_stays_mended() {
    let scratch = Scratch::copy_of("faults");
    let cases = scratch.read("expected.jsonl");
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let list = |key: &str| {
            case[key].as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect::<Vec<_>>()
        };
        let file = case["file"].as_str().unwrap();
        let result = scratch
            .run(&[vec!["summarise", file, "--explain", "--format=json"], list("flags")].concat())
            .json();
        let (read, said) =
            (spaced(&result["documents"][0]["text"]), result["summary"].as_str().unwrap().to_owned());
        for (key, text, is_wanted) in [
            ("reads", &read, true),
            ("never_reads", &read, false),
            ("says", &said, true),
            ("never_says", &said, false),
        ] {
            for pattern in list(key) {
                assert_eq!(
                    Regex::new(&format!("(?m){pattern}")).unwrap().is_match(text),
                    is_wanted,
                    "{file} {key} {pattern}: {text}"
                );
            }
        }
        let sentences: Vec<_> = result["candidates"]
            .as_array()
            .unwrap()
            .iter()
            .map(|candidate| spaced(&candidate["text"]))
            .collect();
        for pattern in list("sentences") {
            let whole = Regex::new(&format!("^{pattern}$")).unwrap();
            assert!(
                sentences.iter().any(|sentence| whole.is_match(sentence)),
                "{file} {pattern}: {sentences:?}"
            );
        }
    }
    assert_eq!(cases.lines().count(), 47);
}

#[test]
fn one_wrong_bit_is_reported() {
    let run = Scratch::copy_of("faults").run(&words("summarise one-bit-damaged.pdf --format json"));
    let warning = "one-bit-damaged.pdf: page 1 could not be read in full";
    assert!(run.stderr.contains(warning) && run.json()["warnings"][0].as_str().unwrap().starts_with(warning));
}

#[cfg(target_os = "linux")]
#[test]
fn a_figure_of_millions_of_lines_is_read_in_little_memory() {
    let run = super::limits::capped(&Scratch::copy_of("faults"), 300, "summarise large-figure.pdf");
    assert!(run.text().contains("The government will pay") && run.stderr.is_empty(), "{run:?}");
}
