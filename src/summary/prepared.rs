//! A topic that is analysed and outlined once, for any number of summaries.

use std::sync::Arc;

use super::reading::read;
use super::resources::Resources;
use super::settings::Resolved;
use crate::outline::Outline;
use crate::text::{Analysis, Languages};
use crate::{Document, Result};

/// All that an analysis borrows.
struct Sources {
    documents: Vec<Document>,
    languages: Languages,
    resources: Arc<Resources>,
}

type Read<'t> = (Analysis<'t>, Outline);

self_cell::self_cell!(
    struct Cell {
        owner: Sources,
        #[covariant]
        dependent: Read,
    }
);

pub(crate) struct Prepared(Cell);

impl Prepared {
    pub(super) fn of(
        documents: Vec<Document>,
        settings: &Resolved,
        resources: Arc<Resources>,
    ) -> Result<Self> {
        let languages = settings.language.languages_of(&documents, None)?;
        let sources = Sources { documents, languages, resources };
        Cell::try_new(sources, |own| read(settings, &own.resources, &own.documents, &own.languages)).map(Self)
    }

    pub fn documents(&self) -> &[Document] {
        &self.0.borrow_owner().documents
    }

    pub fn languages(&self) -> &Languages {
        &self.0.borrow_owner().languages
    }

    pub fn read(&self) -> &Read<'_> {
        self.0.borrow_dependent()
    }
}
