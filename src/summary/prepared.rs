//! A topic that is analysed and outlined once, for any number of summaries.

use std::sync::Arc;

use super::outlined::Outlined;
use super::resources::Resources;
use super::settings::Resolved;
use crate::outline::Outline;
use crate::text::{Analysis, Languages};
use crate::{Document, Result};

self_cell::self_cell!(
    struct Cell {
        owner: (Vec<Document>, Arc<Resources>),
        #[covariant]
        dependent: Outlined,
    }
);

/// An [`Outlined`] topic together with all that it borrows.
pub(crate) struct Prepared(Cell);

impl Prepared {
    pub(super) fn of(
        documents: Vec<Document>,
        settings: &Resolved,
        resources: Arc<Resources>,
    ) -> Result<Self> {
        Cell::try_new((documents, resources), |(documents, resources)| {
            Outlined::new(settings, resources, documents)
        })
        .map(Self)
    }

    pub fn topic(&self) -> &Outlined<'_> {
        self.0.borrow_dependent()
    }

    pub fn documents(&self) -> &[Document] {
        self.topic().documents
    }

    pub fn languages(&self) -> &Languages {
        &self.topic().languages
    }

    pub fn read(&self) -> (&Analysis<'_>, &Outline) {
        (&self.topic().analysis, &self.topic().outline)
    }
}
