//! `covsum train`

use std::path::PathBuf;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::output::{Guard, OutputFlags, earlier, extension};
use super::{Outcome, terminal};
use crate::input::{Columns, Corpus, Topic};
use crate::lab::regression::{Moments, Study, Utility, WordNet};
use crate::text::LanguageChoice;
use crate::{Error, Reader, Result};

/// Train a sentence regressor on a corpus with references, for summarise --model
#[derive(clap::Args)]
#[command(mut_arg("output", |output| output.help("Write the model to this file [default: standard output]")))]
#[command(after_help = "Example:
  covsum train topics.jsonl -o model.json
  covsum summarise articles/ --model model.json")]
pub(super) struct Train {
    /// A corpus in one language, in any form that batch reads
    corpus: PathBuf,
    #[command(flatten)]
    output: OutputFlags,
    /// What the model learns to predict
    #[arg(long, default_value = "r2-precision")]
    utility: Utility,
    /// The weight of precision in r1-f and r2-f
    #[arg(long, default_value_t = 0.5)]
    alpha: f64,
    /// A code such as en, fr, es or zh, or auto [default: each record's own, else auto]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// The folder of WordNet's database files, for the ADW utilities
    #[arg(long, value_name = "DIR")]
    wordnet: Option<PathBuf>,
    #[command(flatten)]
    reader: Reader,
    #[command(flatten)]
    columns: Columns,
}

impl Train {
    pub fn run(mut self) -> Result<Outcome> {
        Error::first_setting_fault(&[(!(0.0..=1.0).contains(&self.alpha), "--alpha must be from 0 to 1")])?;
        extension::check_is_for_json(self.output.path())?;
        let needs_wordnet = self.utility.needs_wordnet();
        let mut inputs = if needs_wordnet { WordNet::files(self.wordnet.as_deref()) } else { Vec::new() };
        inputs.push(self.corpus.clone());
        let guard = Guard::new(inputs, self.output.overwrite);
        let output = guard.open(self.output.path(), &mut self.reader, earlier::is_model)?;
        self.reader.check()?;
        let languages = LanguageChoice::from_flag(self.language.as_deref())?;
        let wordnet = needs_wordnet.then(|| WordNet::load(self.wordnet.as_deref())).transpose()?;
        let corpus = Corpus::new(&self.corpus, &self.reader, &self.columns);
        let mut topics = corpus.load_all()?;
        topics.iter_mut().for_each(Topic::remove_colour);
        let moments = |topic: &Topic| {
            if topic.references.is_empty() {
                return Err(Error::input("the topic has no reference to learn from"));
            }
            let language = languages.language_of(&topic.documents, topic.language.as_deref())?;
            let mut study = Study::new(topic, language, wordnet.as_ref())?;
            let utilities = study.utilities(self.utility, self.alpha, &mut ChaCha8Rng::seed_from_u64(0))?;
            Ok((language, Moments::of(&study.analysis, &utilities)))
        };
        let all: Vec<_> = topics
            .par_iter()
            .map(|topic| moments(topic).map_err(|error| corpus.locate(topic, error)))
            .collect();
        let all = all.into_iter().collect::<Result<Vec<_>>>()?;
        let language =
            all.first().ok_or_else(|| Error::input("the corpus has no records").in_file(&self.corpus))?.0;
        if let Some(other) = all.iter().position(|(other, _)| *other != language) {
            let message = format!(
                "a model is for one language, but this topic is in {} and the first in {language}",
                all[other].0
            );
            return Err(corpus.locate(&topics[other], Error::input(message)));
        }
        let sum = all.iter().fold(Moments::default(), |sum, (_, next)| sum.plus(next));
        let model = sum.fit(language, self.utility.name());
        output.write_whole(format!("{:#}\n", serde_json::json!(model)).as_bytes())?;
        terminal::note(format_args!("trained on {} topics in {language}", topics.len()));
        Ok(Outcome::Done)
    }
}
