//! An experiment as one self-contained page.

use askama::Template;

use super::{Figure, Table};
use crate::Result;

#[derive(Template)]
#[template(path = "experiment.html")]
pub(crate) struct ExperimentPage<'e> {
    pub title: &'e str,
    pub sections: &'e [Section],
}

/// The part of the page for one corpus, or for all corpora together.
#[derive(Default)]
pub(crate) struct Section {
    pub title: String,
    pub notes: Vec<String>,
    pub tables: Vec<Table>,
    pub figures: Vec<Figure>,
    pub topics: Vec<TopicView>,
}

pub(crate) struct TopicView {
    pub id: String,
    pub language: &'static str,
    pub references: Vec<String>,
    pub samples: Vec<Sample>,
}

/// One system's summary of a topic.
pub(crate) struct Sample {
    pub system: String,
    pub scores: String,
    pub text: String,
}

impl ExperimentPage<'_> {
    pub fn html(&self) -> Result<String> {
        super::html::render(self)
    }
}
