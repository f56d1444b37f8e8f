//! A program written against the library of 77bee4a, which uses only the items that rustdoc shows.
//! `cargo-semver-checks` notices when an item goes, but not when an argument, a result or a field changes its type.
//! This file stops compiling then.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use covsum::rouge::{
    Average, Counting, Counts, DocumentWeighted, Metric, Options, References, Score, Scorer,
};
use covsum::select::{Problem, ProblemBuilder, Search, Selection, Selector, Solver, Status};
use covsum::{
    Alternative, Budget, Candidate, Concept, Document, Error, ErrorKind, Explanation, Language, Preset,
    Reader, Reason, Result, Rule, Sentence, Settings, Size, Source, Summariser, Summary, Tokeniser,
    Weighting,
};

use crate::support::*;

/// Compiles only if each field has that type.
macro_rules! fields {
    ($owner:ty { $($field:ident: $type:ty),+ }) => {
        $(let _: fn(&$owner) -> &$type = |owner| &owner.$field;)+
    };
}

#[test]
fn summarising() -> Result<()> {
    let _: [fn(usize) -> Budget; 5] =
        [Budget::Words, Budget::Bytes, Budget::Chars, Budget::Sentences, Budget::Tokens];
    let _: fn(f64) -> Budget = Budget::Percent;
    let _: fn(&str) -> Result<Settings> = Settings::from_toml;
    let _: Settings = Settings::new().model("model.json").one_per_line().tokeniser(Tokeniser::O200kBase);
    let settings = Settings::from_file(fixture("stored/v1/settings.toml"))?
        .with_json(r#"{"include": []}"#)?
        .budget(Budget::Words(70))
        .language(Language::English)
        .stop_list(["the"])
        .preset(Preset::Paper)
        .ngram(2_usize)
        .weighting(Weighting::Documents)
        .opening_bonus(true)
        .drop_stop_ngrams(true)
        .min_weight(2_u32)
        .min_words(5_usize)
        .without(Rule::Repeat)
        .no_fill()
        .search(Search::new())
        .interrupted_by(Arc::new(AtomicBool::new(false)))
        .query("repairs")
        .known("Nothing yet.")
        .include("soup")
        .exclude("oyster")
        .min_per_document(0_usize)
        .max_per_document(3_usize)
        .alternatives(1_usize)
        .explain();
    let summariser = Summariser::new(settings)?;
    let _: (&Reader, &str) = (summariser.reader(), summariser.signature());
    let mut documents: Vec<Document> =
        Reader::new().encoding("utf-8").max_megabytes(1_u64).max_nesting(9_usize).read(harbour())?;
    documents.extend([
        Document::new("Gulls flew.").named("gulls"),
        "Rain fell.".into(),
        String::new().into(),
    ]);
    assert_eq!((documents[3].name(), documents[3].text()), (Some("gulls"), "Gulls flew."));
    let summary: Summary = summariser.summarise(&documents)?;
    assert!(summary.text.contains("soup") && summary.gap() == Some(0.0_f64));

    fields!(Summary {
        language: Language, text: String, size: Size, objective: u64, bound: Option<u64>, status: Status,
        documents: Vec<Source>, sentences: Vec<Sentence>, signature: String, alternatives: Vec<Alternative>,
        warnings: Vec<String>, explanation: Option<Explanation>
    });
    fields!(Alternative {
        text: String, size: Size, objective: u64, bound: Option<u64>, status: Status, sentences: Vec<Sentence>
    });
    fields!(Size { words: usize, bytes: usize, chars: usize, sentences: usize, tokens: Option<usize> });
    fields!(Source { name: String, text: Option<String> });
    fields!(Sentence { document: usize, start: usize, end: usize, text: String, place: String });
    fields!(Explanation { candidates: Vec<Candidate>, missed: Vec<Concept>, steps: Vec<String> });
    fields!(Candidate {
        document: usize, start: usize, end: usize, text: String, selected: bool, reason: Reason, cost: u64,
        gain: u64, concepts: Vec<Concept>
    });
    fields!(Concept { text: String, weight: u64 });
    let _: (&'static str, &'static str) = (Reason::Chosen.describe(), "fr".parse::<Language>()?.code());

    let error: Error = Reader::new().read("missing.txt").unwrap_err();
    let parts: (ErrorKind, Option<&Path>, Option<usize>, &str) =
        (error.kind(), error.path(), error.line(), error.message());
    assert_eq!((parts.0, parts.1), (ErrorKind::Io, Some(Path::new("missing.txt"))));
    Ok(())
}

#[test]
fn solving() -> Result<()> {
    let mut builder: ProblemBuilder = Problem::builder(4_u64);
    let concepts: [usize; 2] = [builder.concept(3_u64), builder.repeatable_concept([2_u64, 1])];
    let sentences: [usize; 2] = [builder.sentence(2_u64, concepts), builder.sentence(2_u64, [concepts[1]])];
    builder.pin(sentences[1]).at_most(2_usize, sentences).at_least(1_usize, sentences);
    let _: fn(&str) -> Result<Problem> = Problem::from_json;
    let _: Search = Search::new().no_reduce().effort(1.0_f64).time_limit(1.0_f64).cost_exponent(1.0_f64);
    let search =
        Search::from_json("{}")?.selector(Selector::Ilp).solver(Solver::Branch).no_limit().gap(0.0_f64);
    let selection: Selection =
        search.interrupted_by(Arc::new(AtomicBool::new(false))).run(&builder.build()?)?;
    assert_eq!((selection.objective, selection.status), (6, Status::Optimal));
    fields!(Selection { selected: Vec<usize>, objective: u64, bound: Option<u64>, status: Status });
    Ok(())
}

#[test]
fn scoring() -> Result<()> {
    let _: Options =
        Options::new().remove_stop_words().weighted_lcs(1.2_f64).skip(4_i64).skip_unigrams().skip_both();
    let options = Options::from_json("{}")?
        .ngrams(1_usize)
        .stem()
        .no_lcs()
        .bytes(99_usize)
        .words(99_usize)
        .formula(References::Best)
        .alpha(0.5_f64)
        .counting(Counting::Items)
        .resamples(10_usize)
        .confidence(95.0_f64)
        .language(Language::English)
        .unicode()
        .no_wordnet_exceptions();
    let scorer = Scorer::new(options)?;
    let _: (&[Metric], String) = (scorer.metrics(), scorer.signature());
    let _ = [
        Metric::N(1_usize),
        Metric::W(1.2_f64),
        Metric::S(Some(4_usize)),
        Metric::Su(None),
        "rouge-l".parse()?,
    ];
    let counts: Vec<Counts> = scorer.count("cats nap", &["cats purr"])?;
    let scores: Vec<Score> = scorer.scores(&counts);
    let averages: Vec<Average> = scorer.average(&[counts])?;
    assert_eq!((scores[0].r, averages[0].r), (0.5, 0.5));

    let weighted = DocumentWeighted::new(1_usize, Language::English)?.remove_stop_words();
    let _: (f64, Counts) =
        (weighted.score("cats", &["cats".into()]), weighted.count("cats", &["cats".into()]));
    fields!(Counts { reference: f64, system: f64, hits: f64 });
    fields!(Score { r: f64, p: f64, f: f64 });
    fields!(Average { r: f64, p: f64, f: f64, r_ci: [f64; 2], p_ci: [f64; 2], f_ci: [f64; 2] });
    Ok(())
}

/// A `Summariser` keeps these auto traits. The encoder's types could take them away, and `cargo-semver-checks` runs
/// without that feature.
const _: fn(Summariser) -> Box<dyn Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe> =
    |summariser| Box::new(summariser);
