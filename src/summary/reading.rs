//! The stages that a summary and a listing share: from documents to their analysis and outline.

use super::resources::Resources;
use super::settings::Resolved;
use crate::outline::Outline;
use crate::text::{Analysis, Languages};
use crate::{Document, Result};

pub(super) fn read<'t>(
    settings: &Resolved,
    resources: &'t Resources,
    documents: &'t [Document],
    languages: &'t Languages,
) -> Result<(Analysis<'t>, Outline)> {
    resources.regressor.iter().try_for_each(|regressor| regressor.check_language(languages.main))?;
    let analysis =
        Analysis::of(languages.sources(documents), languages.main, settings.splitting, &resources.stop_list)?;
    let origins: Vec<_> = documents.iter().map(|document| document.origin.clone()).collect();
    let outline = Outline::of(&analysis, &origins, settings.reading);
    Ok((analysis, outline))
}
