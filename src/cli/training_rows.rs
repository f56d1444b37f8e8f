//! `covsum training-rows`, which feeds `scripts/fit_default.py`. Built only with the `fitting` feature.

use std::io::{self, Write};
use std::path::Path;

use super::Outcome;
use super::records::{json_line, write_records};
use crate::concept::training_rows;
use crate::input::{Columns, Corpus, Failure};
use crate::summary::analyse;
use crate::{Reader, Result, Settings, Summariser};

pub(super) fn run(corpus: &Path, words: f32) -> Result<Outcome> {
    let (corpus, summariser) =
        (Corpus::new(corpus, &Reader::new(), &Columns::default()), Summariser::new(Settings::new())?);
    let stop_list = crate::text::StopList::BuiltIn;
    let rows = |record| {
        let topic = corpus.load(record).map_err(|failure| *failure.error)?;
        let language = summariser.language_of(&topic.documents, topic.language.as_deref())?;
        let mut analysis = analyse(&topic.documents, language, summariser.choices.splitting(), &stop_list)?;
        let recipe = summariser.choices.recipe(topic.documents.len());
        Ok(json_line(&training_rows(&mut analysis, &recipe, words, &topic.references)))
    };
    write_records(
        corpus.records()?,
        |record| rows(record).map_err(|error| Failure::new(().into(), error)),
        |line| Ok(io::stdout().write_all(line)?),
    )
}
