use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::lexicon::Mode;
use super::*;
use crate::{Budget, ErrorKind, Language, Preset, Settings, Summariser};

fn recalls(options: Options, summary: &str, reference: &str) -> Vec<f64> {
    let scorer = Scorer::new(options).unwrap();
    scorer.scores(&scorer.count(summary, &[reference]).unwrap()).iter().map(|score| score.r).collect()
}

fn random_text(random: &mut ChaCha8Rng, words: usize, kinds: u32) -> Vec<String> {
    (0..words).map(|_| format!("w{}", random.random_range(0..kinds))).collect()
}

#[test]
fn every_stem_is_the_scripts() {
    let table =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/rouge/stems.tsv"))
            .unwrap();
    let mode = Mode::of(&Options::new().stem());
    let stem = |word| String::from_utf8(mode.stem(word).unwrap()).unwrap();
    let wrong: Vec<_> = table
        .lines()
        .map(|line| line.split_once('\t').unwrap())
        .filter(|(word, right)| stem(word) != *right)
        .collect();
    assert_eq!((table.lines().count(), wrong), (20_000, vec![]));
}

#[test]
fn accents_numbers_and_case_count_as_they_should() {
    let french = || Options::new().ngrams(1).no_lcs().stem().language(Language::French);
    assert_eq!(recalls(french(), "mère", "mûre"), [0.0]);
    assert_eq!(recalls(french(), "Le pe\u{302}cheur a pe\u{301}che\u{301}.", "le pêcheur a péché"), [1.0]);
    assert_eq!(recalls(french().remove_stop_words(), "l’élève", "des élèves"), [1.0]);
    assert_eq!(recalls(Options::new().unicode(), "naïve", "na ve"), [0.0; 3]);
    assert_eq!(recalls(Options::new(), "killed 7000", "killed 12"), [0.5, 0.0, 0.5]);
    assert_eq!(recalls(Options::new(), "floods killed people.", "Floods Killed People."), [1.0; 3]);
}

#[test]
fn nothing_in_common_scores_zero() {
    for (summary, reference) in [("cats nap", "oil rose"), ("cats nap", "..."), ("", "oil rose"), ("", "")] {
        assert_eq!(
            recalls(Options::new().ngrams(1).weighted_lcs(1.2).skip(4).skip_both(), summary, reference),
            [0.0; 5]
        );
    }
}

/// The union of the places that the textbook table and the script's tie rule mark.
fn marked_by_table(reference: &[String], sentences: &[Vec<String>]) -> std::collections::BTreeSet<usize> {
    let mut marked = std::collections::BTreeSet::new();
    for system in sentences {
        let mut table = vec![vec![0; system.len() + 1]; reference.len() + 1];
        for (i, j) in (0..reference.len()).flat_map(|i| (0..system.len()).map(move |j| (i, j))) {
            table[i + 1][j + 1] = if reference[i] == system[j] {
                table[i][j] + 1
            } else {
                table[i][j + 1].max(table[i + 1][j])
            };
        }
        let (mut i, mut j) = (reference.len(), system.len());
        while i > 0 && j > 0 {
            if reference[i - 1] == system[j - 1] {
                (i, j) = (i - 1, j - 1);
                marked.insert(i);
            } else if table[i - 1][j] >= table[i][j - 1] {
                i -= 1;
            } else {
                j -= 1;
            }
        }
    }
    marked
}

#[test]
fn bit_parallel_lcs_keeps_the_tie_rule() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let scorer = Scorer::new(Options::new().ngrams(0)).unwrap();
    for length in 1..200 {
        let reference = random_text(random, length, 6);
        let sentences: Vec<_> = (0..3).map(|_| random_text(random, length / 3 + 1, 7)).collect();
        let mut unspent = sentences.concat();
        let spend = |place: &usize| {
            unspent
                .iter()
                .position(|word| *word == reference[*place])
                .map(|at| unspent.swap_remove(at))
                .is_some()
        };
        let hits = marked_by_table(&reference, &sentences).into_iter().filter(spend).count();
        let summary = sentences.iter().map(|words| words.join(" ")).collect::<Vec<_>>().join("\n");
        assert_eq!(scorer.count(summary, &[reference.join(" ")]).unwrap()[0].hits, hits as f64);
    }
}

#[test]
fn long_texts_are_scored_and_longer_ones_refused() {
    let text = |words| random_text(&mut ChaCha8Rng::seed_from_u64(2), words, 3000).join(" ");
    assert_eq!(recalls(Options::new(), &text(20_000), &text(20_000)), [1.0; 3]);
    let refusal = Scorer::new(Options::new()).unwrap().count(text(40_000), &[text(40_000)]).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::TooLarge);
}

#[test]
fn the_frequency_preset_maximises_document_weighted_rouge() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for round in 0..60 {
        let mut sentence = |_| format!("The {} ended. ", random_text(random, 2 + round % 7, 9).join(" of "));
        let documents: Vec<_> =
            (0..3).map(|_| (0..6).map(&mut sentence).collect::<String>().into()).collect();
        let n = 1 + round % 4;
        let settings = Settings::new()
            .preset(Preset::Frequency)
            .ngram(n)
            .language(Language::English)
            .budget(Budget::Words(40));
        let summary = Summariser::new(settings).unwrap().summarise(&documents).unwrap();
        let counts = DocumentWeighted::new(n, Language::English).unwrap().count(&summary.text, &documents);
        assert_eq!(counts.hits, summary.objective as f64);
    }
}
