//! The stages from text to summary, and ROUGE, on a generated topic the size of ten news articles; and trimming.
#![allow(missing_docs, reason = "criterion writes public functions")]

use covsum::select::{Problem, Search, Selector};
use covsum::{Document, Language, Preset, Settings, Summariser, rouge};
use criterion::{Criterion, criterion_group, criterion_main};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rand_distr::{Distribution, Zipf};

/// Sentences of 8 to 32 words, drawn as unevenly as real words are.
fn sentences(count: usize) -> Vec<Vec<usize>> {
    let (mut random, words) = (ChaCha8Rng::seed_from_u64(0), Zipf::new(3000.0, 1.0).unwrap());
    (0..count)
        .map(|index| (0..8 + index * 7 % 25).map(|_| words.sample(&mut random) as usize - 1).collect())
        .collect()
}

fn text(sentences: &[Vec<usize>]) -> String {
    let spelt = |word: &usize| format!(" word{word}");
    sentences.iter().map(|words| format!("The{}.\n", words.iter().map(spelt).collect::<String>())).collect()
}

fn stages(criterion: &mut Criterion) {
    let sentences = sentences(200);
    let documents: Vec<Document> = sentences.chunks(20).map(|chunk| text(chunk).into()).collect();
    let selector =
        |selector| Settings::new().language(Language::English).search(Search::new().selector(selector));
    // Each adds one stage to the one before.
    let pipelines = [
        ("split, tokenise and count", selector(Selector::Lead).preset(Preset::Frequency)),
        ("with rules and likelihoods", selector(Selector::Lead)),
        ("with greedy", selector(Selector::Greedy)),
        ("with the proof", selector(Selector::Ilp)),
    ];
    for (name, settings) in pipelines {
        let summariser = Summariser::new(settings).unwrap();
        criterion.bench_function(name, |bencher| bencher.iter(|| summariser.summarise(&documents).unwrap()));
    }

    let mut problem = Problem::builder(100);
    for word in 0..3000 {
        problem.concept(sentences.iter().filter(|words| words.contains(&word)).count().min(10) as u64);
    }
    for words in &sentences {
        problem.sentence(words.len() as u64, words.iter().copied());
    }
    let problem = problem.build().unwrap();
    criterion.bench_function("solve", |bencher| bencher.iter(|| Search::new().run(&problem).unwrap()));

    let scorer = rouge::Scorer::new(rouge::Options::new().stem()).unwrap();
    let (summary, references) = (text(&sentences[..5]), [text(&sentences[5..10])]);
    criterion
        .bench_function("rouge", |bencher| bencher.iter(|| scorer.count(&summary, &references).unwrap()));
}

/// Cuts the first 16,000 tokens of the project's own docs, which are real Markdown, to 2,000.
#[cfg(feature = "tokens")]
fn trimming(criterion: &mut Criterion) {
    let pages =
        "summarising default kinds files solver rouge experiments languages queries regression diagonal";
    let read = |page| std::fs::read_to_string(format!("{}/docs/{page}.md", env!("CARGO_MANIFEST_DIR")));
    let Ok(docs) = pages.split(' ').map(read).collect::<Result<String, _>>() else { return };
    let cutter = |tokens| Summariser::new(Settings::new().budget(covsum::Budget::Tokens(tokens))).unwrap();
    let is_short = |&end: &usize| cutter(16_000).trim(&[docs[..end].into()]).unwrap().is_whole;
    assert!(!is_short(&docs.len()), "the pages must have over 16,000 tokens");
    let line_ends: Vec<_> = docs.match_indices('\n').map(|(at, _)| at).collect();
    let manual = [Document::new(&docs[..line_ends[line_ends.partition_point(is_short) - 1]])];

    let asked = cutter(2000).with_query("How are footnotes in a PDF read?").unwrap();
    for (name, summariser) in
        [("trim 16,000 tokens", cutter(2000)), ("trim 16,000 tokens with a query", asked)]
    {
        criterion.bench_function(name, |bencher| bencher.iter(|| summariser.trim(&manual).unwrap()));
    }
}

#[cfg(not(feature = "tokens"))]
fn trimming(_: &mut Criterion) {}

criterion_group!(benches, stages, trimming);
criterion_main!(benches);
