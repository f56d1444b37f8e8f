//! The search at its limits: against greedy, by the clock, and under Ctrl-C.

use covsum::select::{Search, Selector};
use covsum::{Budget, Document, Settings, Summariser, Summary};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::*;

/// Made-up prose with common and rare words, long and short sentences, repeats, and sentences that lean on others.
fn prose(seed: u64, sentences: usize) -> String {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let word = |random: &mut ChaCha8Rng| {
        let rank = 2f64.powf(random.random_range(3.0..11.0)) as usize;
        let syllable = |place: usize| ["ba", "ko", "mi", "ru", "ta", "ne", "lo", "gu"][rank >> place & 7];
        [0, 3, 6, 9].map(syllable).concat()
    };
    let mut bodies: Vec<String> = Vec::new();
    let mut text = String::new();
    for index in 0..sentences {
        let length = [5, 8, 12, 20, 45][random.random_range(0..5)];
        bodies.push(match index > 0 && random.random_bool(0.2) {
            true => format!("{} {}", bodies[random.random_range(0..index)], word(random)),
            false => (0..length).map(|_| word(random)).collect::<Vec<_>>().join(" "),
        });
        let opening = if random.random_bool(0.1) { "However, it was the" } else { "The town has a" };
        text += &format!("{opening} {}.{}", bodies[index], if index % 4 == 3 { "\n\n" } else { " " });
    }
    text
}

fn summary(text: &str, budget: Budget, search: Search) -> Summary {
    let settings = Settings::new().language(covsum::Language::English).budget(budget).search(search);
    Summariser::new(settings).unwrap().summarise(&[Document::from(text)]).unwrap()
}

#[test]
fn no_budget_and_no_limit_leaves_the_search_below_greedy() {
    let mut cut_short = 0;
    for seed in 0..12 {
        let (text, sentences) = (prose(seed, 150), [1, 3, 12, 40, 70, 100][seed as usize % 6]);
        let budgets = [
            Budget::Sentences(sentences),
            Budget::Words(20 * sentences),
            Budget::Bytes(170 * sentences),
            Budget::Chars(170 * sentences),
            Budget::Percent(0.6 * sentences as f64 + 1.0),
            #[cfg(feature = "tokens")]
            Budget::Tokens(70 * sentences),
        ];
        for budget in budgets {
            let greedy = summary(&text, budget, Search::new().selector(Selector::Greedy));
            let searches = [
                Search::new().effort(0.0),
                Search::new().effort(0.002),
                Search::new().time_limit(0.0),
                #[cfg(feature = "highs")]
                Search::new().solver(covsum::select::Solver::Highs).time_limit(0.0),
            ];
            for search in searches {
                let found = summary(&text, budget, search);
                assert!(found.objective >= greedy.objective, "seed {seed}, {budget:?}");
                assert!(found.bound >= Some(found.objective), "seed {seed}, {budget:?}");
                cut_short += usize::from(found.gap() > Some(0.0));
            }
        }
    }
    assert!(cut_short > 100, "only {cut_short} searches were cut short");
}

#[test]
fn greedy_and_a_hurried_search_give_the_count_in_sentences_of_an_ordinary_length() {
    let text = prose(1, 1500);
    let mean = text.split_whitespace().count() as f64 / 1500.0;
    for search in [Search::new().selector(Selector::Greedy), Search::new().effort(0.0)] {
        let found = summary(&text, Budget::Sentences(300), search);
        let length = found.text.split_whitespace().count() as f64 / 300.0;
        assert_eq!(found.sentences.len(), 300);
        assert!((0.6 * mean..1.35 * mean).contains(&length), "{length} words against {mean}");
    }
}

#[test]
fn alternatives_share_the_clock_and_a_note_says_when_it_ran_out() {
    let run =
        |limit| summarise(&prose(2, 100), &format!("--language en --alternatives 3 --format json {limit}"));
    assert!(run("--time-limit 0").stderr.contains("the time limit left room for only 0 alternatives"));
    assert_eq!(run("--time-limit 600").json()["alternatives"].as_array().unwrap().len(), 3);
}

/// The search would take hours, so it is under way whenever the gap shows.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_shows_the_gap_and_ctrl_c_prints_the_best_summary_so_far() {
    use std::io::{ErrorKind, Read, Write};
    use std::process::{Command, Stdio};

    let scratch = Scratch::new();
    scratch.write("a.txt", prose(3, 4000));
    let call = format!(
        "stty cols 100; exec {} summarise a.txt --language en --words 9000 --no-limit -o a.json",
        env!("CARGO_BIN_EXE_covsum")
    );
    // util-linux's `script` lends it a terminal.
    let mut terminal = Command::new("script");
    terminal.args(["-qec", &call, "/dev/null"]).current_dir(scratch.path("")).env("TERM", "xterm");
    terminal.env("SHELL", "/bin/sh").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut terminal = match terminal.spawn() {
        Err(error) if error.kind() == ErrorKind::NotFound => return report_skip("`script` is not installed"),
        started => started.unwrap(),
    };
    let (mut screen, mut shown) = (terminal.stdout.take().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&shown).contains("%; Ctrl-C prints the best so far") {
        let mut more = [0; 256];
        let length = screen.read(&mut more).unwrap();
        assert!(length > 0, "it ended after {}", String::from_utf8_lossy(&shown));
        shown.extend(&more[..length]);
    }
    let mut keys = terminal.stdin.take().unwrap();
    keys.write_all(b"\x03").unwrap();
    screen.read_to_end(&mut shown).unwrap();
    assert_eq!(terminal.wait().unwrap().code(), Some(130));

    let printed: serde_json::Value = serde_json::from_str(&scratch.read("a.json")).unwrap();
    assert!(printed["status"] == "limit" && printed["size"]["words"].as_u64() > Some(8900));
    assert!(printed["warnings"].to_string().contains("interrupted"));
    assert!(String::from_utf8_lossy(&shown).contains("best summary so far"));
}
