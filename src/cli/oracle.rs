//! `covsum oracle`

use std::path::PathBuf;

use serde_json::{Value, json};

use super::output::{Guard, OutputFlags, Streamed, earlier, extension};
use super::records::{Labelled, each_record, failure_line, json_line};
use super::{Outcome, terminal};
use crate::config::name_of;
use crate::input::{Columns, Corpus, Topic};
use crate::lab::oracle::{CostedLines, Goal, Labels, Measure, Orders, Target, label};
use crate::select::{Search, Selector, Status};
use crate::signature::Signature;
use crate::summary::{BudgetFlags, Flags, Resolved, Uncoloured};
use crate::switch::Switch;
use crate::text::{Analysis, Sentence, StopList};
use crate::{Error, Reader, Result};

/// Label the sentences that come closest to each topic's references, for training; one JSON line each
#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.help(OutputFlags::PARTIAL_HELP)))]
#[command(mut_arg("cost_exponent", |exponent| exponent.hide(true)), after_help = "Examples:
  covsum oracle topics.jsonl --words 100 --metric rouge-2 > labels.jsonl
  covsum oracle articles.csv --reference-column highlights --sentences 3 --measure f -o labels.jsonl")]
pub(super) struct Oracle {
    /// A corpus with references, in any form that batch reads
    corpus: PathBuf,
    /// What the labels maximise
    #[arg(long, default_value = "sum", ignore_case = true)]
    metric: Orders,
    /// Recall fills the budget; F stops where more would not pay
    #[arg(long, default_value = "recall", ignore_case = true)]
    measure: Measure,
    /// A code such as en, fr, es or zh, or auto [default: each record's own, else auto]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Take each line as one sentence
    #[arg(long, switch())]
    one_per_line: Option<bool>,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    columns: Columns,
}

impl Oracle {
    pub fn run(self) -> Result<Outcome> {
        let Self { language, one_per_line, budget, search, reader, .. } = self;
        if search.selector == Some(Selector::Lead) {
            return Err(Error::setting("the oracle's selector is ilp or greedy"));
        }
        // Sentences are those of the default preset, so that their ids are those that `covsum sentences` gives.
        let mut flags = Flags { budget, language, one_per_line, search, reader, ..Flags::default() };
        let (settings, goal) = (Resolved::new(&flags)?, Goal { orders: self.metric, measure: self.measure });
        let signature = Signature::of_this_version()
            .with("oracle", name_of(&goal.orders))
            .with("measure", name_of(&goal.measure))
            .and(flags.signature())
            .and(flags.reader.signature()?)
            .and(settings.strategy.signature());

        extension::check_is_for_json(self.output.path())?;
        let guard = Guard::new([self.corpus.clone()], self.output.overwrite);
        let output = guard.open(self.output.path(), &mut flags.reader, earlier::is_signed_lines)?;
        let corpus = Corpus::new(&self.corpus, &flags.reader, &self.columns);
        let (mut output, mut gains) = (Streamed::open(output, &guard)?.afresh()?, Gains::default());
        let work = |record| {
            let topic = corpus.load(record)?;
            labelled(&topic, &settings, goal, &signature).map_err(|error| corpus.failure(&topic, error))
        };
        let outcome = each_record(corpus.some_records()?, work, |result| match result {
            Ok((line, labels)) => {
                gains.add(&labels);
                output.write(&line)
            }
            Err(failure) => output.write(&failure_line(&failure)),
        })?;
        output.finish()?;
        if gains.topics > 0 && settings.strategy.selector == Selector::Ilp {
            terminal::note(gains.described());
        }
        Ok(outcome)
    }
}

/// The topic's line, and its labels.
fn labelled(
    topic: &Topic,
    settings: &Resolved,
    goal: Goal,
    signature: &Signature,
) -> Result<(Vec<u8>, Labels)> {
    let references: Vec<_> =
        topic.references.iter().filter(|reference| !reference.trim().is_empty()).cloned().collect();
    if references.is_empty() {
        return Err(Error::input("the topic has no reference; name its column with --reference-column"));
    }
    let (plain, budget) = (Uncoloured::of(&topic.documents), topic.request.budget(settings.meter.budget)?);
    let languages = settings.language.languages_of(plain.documents(), topic.language.as_deref())?;
    let sources = languages.sources(plain.documents());
    let analysis = Analysis::of(sources, languages.main, settings.splitting, &StopList::BuiltIn)?;
    let lines = CostedLines::new(&analysis, budget);
    let target = Target::new(goal, languages.main, &references, &lines.texts)?;
    let labels = label(&target, &lines, &settings.strategy)?;

    let sentence = |(id, (sentence, [one, two])): (usize, (&Sentence, [[f64; 3]; 2]))| {
        let (mut start, mut end, mut text) = (sentence.start, sentence.span().end, sentence.text.to_owned());
        plain.restore(sentence.document, &mut start, &mut end, &mut text);
        let [one, two] = [one, two].map(|scores| scores.map(|score| (score * 1e6).round() / 1e6));
        json!({
            "id": id, "document": sentence.document, "start": start, "end": end, "text": text,
            "selected": labels.best.selected.binary_search(&id).is_ok(),
            "utilities": {
                "r1-recall": one[0], "r1-precision": one[1], "r1-f": one[2],
                "r2-recall": two[0], "r2-precision": two[1], "r2-f": two[2],
            },
        })
    };
    let mut record = json!(labels);
    record["language"] = json!(languages.main);
    record["sentences"] =
        analysis.sentences.iter().zip(target.utilities()).enumerate().map(sentence).collect::<Value>();
    let signature = signature
        .clone()
        .with("budget", budget.to_string().replace(' ', "-"))
        .with("language", languages.main);
    record["signature"] = signature.to_string().into();
    Ok((json_line(&Labelled { id: &topic.id, result: &record }), labels))
}

/// What the exact labels gain on the greedy ones.
#[derive(Default)]
struct Gains {
    topics: usize,
    better: usize,
    proved: usize,
    exact: f64,
    greedy: f64,
}

impl Gains {
    fn add(&mut self, Labels { best, greedy, status, .. }: &Labels) {
        self.topics += 1;
        self.better += usize::from(best.score > greedy.score + 1e-12);
        self.proved += usize::from(*status == Status::Optimal);
        (self.exact, self.greedy) = (self.exact + best.score, self.greedy + greedy.score);
    }

    fn described(&self) -> String {
        let Self { topics, better, proved, .. } = *self;
        let [exact, greedy] = [self.exact, self.greedy].map(|sum| 100.0 * sum / topics as f64);
        format!(
            "the labels score {exact:.2} on average, and greedy labels {greedy:.2}; \
             they are better on {better} of {topics} topics, and proved best on {proved}"
        )
    }
}
