//! The first stages: from documents to their sentences and their outline.

use super::resources::Resources;
use super::settings::Resolved;
use crate::outline::Outline;
use crate::text::{Analysis, Languages};
use crate::{Document, Result};

/// A topic that is analysed and outlined. None of this depends on the budget, the query or the user's demands.
pub(crate) struct Outlined<'t> {
    pub documents: &'t [Document],
    pub languages: Languages,
    pub analysis: Analysis<'t>,
    pub outline: Outline,
}

impl<'t> Outlined<'t> {
    pub(super) fn new(
        settings: &Resolved,
        resources: &'t Resources,
        documents: &'t [Document],
    ) -> Result<Self> {
        let languages = settings.language.languages_of(documents, None)?;
        resources.regressor.iter().try_for_each(|regressor| regressor.check_language(languages.main))?;
        let sources = languages.sources(documents);
        let analysis = Analysis::of(sources, languages.main, settings.splitting, &resources.stop_list)?;
        Ok(Self::from_analysis(settings, documents, languages, analysis))
    }

    pub(super) fn from_analysis(
        settings: &Resolved,
        documents: &'t [Document],
        languages: Languages,
        analysis: Analysis<'t>,
    ) -> Self {
        let origins: Vec<_> = documents.iter().map(|document| document.origin.clone()).collect();
        let outline = Outline::of(&analysis, &origins, settings.kind_choice);
        Self { documents, languages, analysis, outline }
    }
}

/// A document's own name, or else `document 1`, `document 2` and so on.
pub(super) fn name_of(documents: &[Document], index: usize) -> String {
    documents[index].name.clone().unwrap_or_else(|| format!("document {}", index + 1))
}

pub(super) fn names(documents: &[Document]) -> Vec<String> {
    (0..documents.len()).map(|index| name_of(documents, index)).collect()
}
