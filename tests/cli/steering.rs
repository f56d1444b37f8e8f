//! Queries, known text, demands and alternatives.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use covsum::select::Search;
use covsum::{Budget, Document, ErrorKind, Language, Preset, Settings, Summariser};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

fn steer(flags: &[&str]) -> Run {
    Scratch::new().run(&[&["summarise", &harbour(), "--words=45"], flags].concat())
}

#[test]
fn a_query_finds_what_is_said_only_once() {
    for preset in ["--preset=default", "--preset=paper"] {
        assert!(!steer(&[preset]).text().contains("oyster"));
        assert!(
            steer(&[preset, "--query", "Are the oyster beds polluted?"]).text().contains("oyster"),
            "{preset}"
        );
    }
    let unmatched = steer(&["--query", "zebras"]);
    assert!(unmatched.stderr.contains("no word of the query") && unmatched.text() == steer(&[]).text());
    assert_eq!(steer(&["--query", "zebras", "--quiet"]).stderr, "");
}

#[test]
fn what_is_known_is_not_repeated() {
    let first = format!("{}/1.txt", harbour());
    let known = std::fs::read_to_string(&first).unwrap();
    assert!(steer(&[]).text().lines().any(|line| known.contains(line)));
    for budget in ["45", "4000"] {
        let run = Scratch::new().run(&["summarise", &harbour(), "--known", &first, "--words", budget]);
        assert!(run.text().lines().count() > 1 && run.text().lines().all(|line| !known.contains(line)));
    }
}

#[test]
fn every_selector_meets_the_demands() {
    for selector in ["--selector=ilp", "--selector=greedy", "--selector=lead"] {
        let run = steer(&[selector, "--include", "SOUP", "--include", "in  june", "--exclude", "Sea Wall"]);
        assert!(
            run.text().contains("soup") && run.stdout.contains("June") && !run.stdout.contains("sea wall"),
            "{selector}"
        );
    }
}

#[test]
fn an_impossible_demand_names_the_conflict() {
    steer(&["--include", "zebra"]).fails(1, &["zebra", "no sentence"]);
    steer(&["--include", "soup", "--exclude", "dawn"]).fails(1, &["soup", "dawn"]);
    steer(&["--include", "forty-metre", "--include", "counting their", "--include", "soup"])
        .fails(1, &["forty-metre", "soup", "45 words"]);
    steer(&["--min-per-document", "40"]).fails(1, &["--min-per-document", "1.txt"]);
    steer(&["--min-per-document", "2", "--max-per-document", "1"]).fails(2, &["--max-per-document"]);
}

#[test]
fn a_duplicate_counts_for_each_document_that_holds_it() {
    let scratch = Scratch::new();
    scratch.copy(&harbour(), "f");
    let article = scratch.read("f/1.txt");
    scratch.write("f/copy.txt", &article).write("f/retitled.txt", format!("Storm latest\n\n{article}"));
    for flags in ["", "--selector greedy", "--selector lead", "--preset paper", "--max-per-document 1"] {
        let run = scratch.run(&words(&format!("summarise f/1.txt f/copy.txt --min-per-document 1 {flags}")));
        run.fails(0, &["--min-per-document", "copy.txt", "duplicate"]);
        assert_eq!(run.stdout.lines().collect::<HashSet<_>>().len(), run.stdout.lines().count());
    }
    let summarise =
        |paths: &str| scratch.run(&words(&format!("summarise {paths} --min-per-document 1 --words 60")));
    let (with_copies, without) = (summarise("f"), summarise("f/1.txt f/2.txt f/3.txt"));
    assert!(with_copies.stderr.contains("copy.txt and 1 more") && without.stderr.is_empty());
    assert!(!with_copies.text().contains("Storm latest"));
    for name in ["f/1.txt", "f/2.txt", "f/3.txt"] {
        assert!(with_copies.text().lines().any(|line| scratch.read(name).contains(line)), "{name}");
    }
    scratch
        .run(&words("summarise f/1.txt f/copy.txt --min-per-document 2 --words 4000"))
        .fails(0, &["duplicate"]);
}

#[test]
fn an_interruption_holds_whether_the_search_is_set_before_or_after() {
    let flag = |is_set| Arc::new(AtomicBool::new(is_set));
    let outcome = |settings: Settings| {
        let documents = covsum::Reader::new().read(harbour()).unwrap();
        Summariser::new(settings).unwrap().summarise(&documents).err().map(|error| error.kind())
    };
    let interrupted = Some(ErrorKind::Interrupted);
    assert_eq!(
        outcome(Settings::new().interrupted_by(flag(true)).search(Search::new().no_limit())),
        interrupted
    );
    assert_eq!(
        outcome(Settings::new().search(Search::new().no_limit()).interrupted_by(flag(true))),
        interrupted
    );
    assert_eq!(
        outcome(Settings::new().interrupted_by(flag(true)).search(Search::new().interrupted_by(flag(false)))),
        None
    );
}

#[test]
fn alternatives_differ_and_fall_in_value() {
    let summary = steer(&["--alternatives=3", "--format=json"]).json();
    let all: Vec<_> = [&summary].into_iter().chain(summary["alternatives"].as_array().unwrap()).collect();
    let lines = |index: usize| all[index]["summary"].as_str().unwrap().lines().collect::<HashSet<_>>();
    assert_eq!(all.len(), 4);
    for later in 1..4 {
        assert!(all[later]["objective"].as_u64() <= all[later - 1]["objective"].as_u64());
        assert!((0..later).all(|earlier| 2 * lines(earlier).intersection(&lines(later)).count() <= lines(earlier).len()));
    }
}

/// Sentences of made-up words, so that the `frequency` objective can be counted here.
#[test]
fn steered_answers_equal_brute_force() {
    let random = &mut ChaCha8Rng::seed_from_u64(8);
    let mut feasible = 0;
    for _ in 0..200 {
        let mut sentence = |index| {
            (0..random.random_range(2..6))
                .map(|_| format!("w{}", random.random_range(0..9)))
                .chain([format!("s{index}")])
                .collect()
        };
        let sentences: Vec<Vec<String>> = (0..9).map(&mut sentence).collect();
        let documents: Vec<Document> = sentences
            .chunks(3)
            .map(|lines| lines.iter().map(|line| line.join(" ") + "\n").collect::<String>().into())
            .collect();
        let [wanted, banned] = [0; 2].map(|_| format!("w{}", random.random_range(0..9)));
        let (budget, least, most) =
            (random.random_range(6..22), random.random_range(0..2), random.random_range(1..3));

        let mut counts = HashMap::<_, u64>::new();
        sentences.iter().flatten().for_each(|word| *counts.entry(word).or_default() += 1);
        let value = |set: u32| {
            let held: Vec<_> =
                (0..9).filter(|index| set >> index & 1 == 1).flat_map(|index| &sentences[index]).collect();
            let is_spread = (0..3).all(|document| {
                (least..=most).contains(&((set >> (3 * document) & 7).count_ones() as usize))
            });
            let is_feasible =
                held.len() <= budget && held.contains(&&wanted) && !held.contains(&&banned) && is_spread;
            is_feasible.then(|| {
                held.into_iter().collect::<HashSet<_>>().into_iter().map(|word| counts[word]).sum::<u64>()
            })
        };
        let settings = Settings::new()
            .preset(Preset::Frequency)
            .ngram(1)
            .one_per_line()
            .language(Language::English)
            .budget(Budget::Words(budget));
        let settings =
            settings.include(&wanted).exclude(&banned).min_per_document(least).max_per_document(most);
        match (Summariser::new(settings).unwrap().summarise(&documents), (0..512).filter_map(value).max()) {
            (Ok(summary), best) => {
                assert_eq!((Some(summary.objective), summary.bound), (best, best));
                feasible += 1;
            }
            (Err(error), best) => assert_eq!((error.kind(), best), (ErrorKind::Infeasible, None)),
        }
    }
    assert!(feasible > 50);
}

#[test]
fn an_id_keeps_or_bans_just_that_sentence_and_its_duplicates() {
    let text = "Boats sank. Six boats sank in the harbour on Tuesday night. The wall fell into the sea at dawn. Boats sank.";
    let run = |flags: &str| summarise(text, &format!("--kind text {flags}"));
    assert_eq!(run("--words 10 --keep 3").text(), "Boats sank.\nThe wall fell into the sea at dawn.\n");
    assert_eq!(run("--ban 3,2").text(), "Six boats sank in the harbour on Tuesday night.\n");
    run("--keep 4").fails(2, &["--keep 4", "4 sentences"]);
    run("--keep 0 --ban 3").fails(1, &["--keep 0", "banned"]);
    run("--include wall --ban 2").fails(1, &["conflicts with --ban"]);
    run("--words 12 --keep 1 --keep 2").fails(1, &["--keep 1 and --keep 2 cannot all be met"]);
    Scratch::new().pipe(text, &words("trim --keep 1")).fails(2, &["--keep"]);
}
