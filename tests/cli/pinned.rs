//! The default preset's summaries of the samples, so that none changes unnoticed.
//!
//! After a change that is meant, run with `COVSUM_REPIN=1`, read the difference, and raise the preset's revision.

use crate::support::*;

const PINNED: &str = "pinned/default.txt";

#[test]
fn the_default_summaries_of_the_samples_are_as_pinned() {
    let sources = [
        "corpora/sample/en/documents/harbour",
        "corpora/sample/en/documents/library",
        "corpora/sample/fr/documents/pont",
        "corpora/sample/fr/documents/verger",
        "tests/fixtures/cluttered.txt",
        "tests/fixtures/jugement.txt",
    ];
    let mut summaries = String::new();
    for source in sources {
        for budget in ["--words=40", "--words=100", "--sentences=3"] {
            let summary =
                Scratch::new().run(&["summarise", &project(source), budget, "--format=json"]).json();
            let [status, text] = ["status", "summary"].map(|field| summary[field].as_str().unwrap());
            summaries += &format!("# {source} {budget}: {status} at {}\n{text}\n\n", summary["objective"]);
        }
    }
    if std::env::var_os("COVSUM_REPIN").is_some() {
        std::fs::write(fixture(PINNED), &summaries).unwrap();
    }
    let pinned = std::fs::read_to_string(fixture(PINNED)).unwrap();
    summaries.split("\n\n").zip(pinned.split("\n\n")).for_each(|(now, then)| assert_eq!(now, then));
    assert_eq!(summaries, pinned);
}
