//! A topic that is analysed and outlined once, for any number of summaries.

use std::sync::Arc;

use super::outlined::Outlined;
use super::resources::Resources;
use super::settings::Resolved;
use crate::{Document, Result, Summariser, Summary};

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
    /// The documents must come from a [`Reader`](crate::Reader), and so have no colour codes.
    pub fn new(documents: Vec<Document>, summariser: &Summariser) -> Result<Self> {
        let Summariser { settings, resources, .. } = summariser;
        let owner = (documents, resources.clone());
        Cell::try_new(owner, |(documents, resources)| Outlined::new(settings, resources, documents)).map(Self)
    }

    /// The settings that decide how a topic is prepared. Summarisers with the same key can share one.
    pub fn key(summariser: &Summariser) -> String {
        let Resolved { language, splitting, kind_choice, .. } = &summariser.settings;
        format!("{:?}", (language, splitting, kind_choice, &summariser.flags.stop_list))
    }

    pub fn topic(&self) -> &Outlined<'_> {
        self.0.borrow_dependent()
    }

    pub fn summarise(&self, summariser: &Summariser) -> Result<Summary> {
        summariser.summarise_outlined(self.topic(), &mut |_| {})
    }
}
