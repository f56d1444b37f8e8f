//! `covsum training-rows`, which feeds `scripts/fit_default.py`. Built only with the `fitting` feature.

use std::path::Path;

use super::Outcome;
use super::records::{json_line, print_records};
use crate::candidate::Pool;
use crate::concept::Scope;
use crate::input::{Columns, Corpus, Failure};
use crate::lab::training_rows::training_rows;
use crate::outline::Outline;
use crate::summary::{Flags, Resolved};
use crate::text::{Analysis, StopList};
use crate::{Reader, Result};

pub(super) fn run(corpus: &Path, words: f32) -> Result<Outcome> {
    let corpus = Corpus::new(corpus, &Reader::new(), &Columns::default());
    let settings = Resolved::new(&Flags::default())?;
    let rows = |record| {
        let topic = corpus.load(record).map_err(|failure| *failure.error)?;
        let language = settings.language.language_of(&topic.documents, topic.language.as_deref())?;
        let analysis = Analysis::of(&topic.documents, language, settings.splitting, &StopList::BuiltIn)?;
        let outline =
            Outline::of(&analysis, &vec![Default::default(); topic.documents.len()], settings.kind_choice);
        let pool = Pool::screen(&analysis, &outline, settings.rules, &settings.demands, &[], settings.meter)?;
        let scheme = settings.scheme(topic.documents.len());
        let scope = Scope {
            on_subject: pool.on_subject(false),
            prominence: outline.prominences(),
            kind: outline.single_kind(),
            usable: Vec::new(),
            budget_words: words,
        };
        Ok(json_line(&training_rows(&analysis, scheme, &scope, &topic.references)))
    };
    print_records(corpus.records()?, |record| rows(record).map_err(|error| Failure::new(().into(), error)))
}
