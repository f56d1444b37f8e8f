//! What the query and the encoder bring to a topic, for summaries and trimmed texts alike.

use super::resources::Resources;
use super::settings::Resolved;
use crate::candidate::Pool;
use crate::ids::SentenceId;
use crate::outline::Outline;
use crate::query::{Meanings, Relevance};
use crate::text::Analysis;
use crate::{Reason, Result};

/// `None` without a query, or if nothing bears on it.
pub(super) fn relevance(
    settings: &Resolved,
    resources: &Resources,
    analysis: &Analysis,
    outline: &Outline,
) -> Result<Option<Relevance>> {
    let Some(query) = settings.query.as_deref() else { return Ok(None) };
    let mut meanings = None;
    if let Some(encoder) = &resources.encoder {
        let texts: Vec<_> =
            [query].into_iter().chain(analysis.sentences.iter().map(|sentence| sentence.text)).collect();
        let vectors = encoder.encode(&texts, settings.strategy.interrupt())?;
        meanings = Some(Meanings::new(&vectors[0], &vectors[1..]));
    }
    Ok(Relevance::to(query, analysis, outline, meanings.as_ref()))
}

/// Says when nothing seems to answer. With `is_found`, something in the text bears on the query.
pub(super) fn doubt(settings: &Resolved, is_found: bool, relevance: Option<&Relevance>) -> Option<String> {
    if settings.has_encoder && settings.query.is_none() {
        return Some("--embeddings changes nothing without a query".to_owned());
    }
    let cause = match relevance {
        Some(relevance) => relevance.doubt.as_deref()?,
        None if settings.query.is_some() && !is_found => {
            "no word of the query is in the text, so it changed nothing"
        }
        None => return None,
    };
    Some(format!("nothing seems to answer the query: {cause}"))
}

pub(super) const ANSWER_LEFT_OUT: &str =
    "what seems to answer best is left out, since it does not fit or is excluded or known";

/// Whether none of the chosen sentences is the most relevant one. Of one that is written twice, any copy will do.
pub(super) fn lacks_answer(
    relevance: &Relevance,
    pool: &Pool,
    mut chosen: impl Iterator<Item = SentenceId>,
) -> bool {
    let shares = &relevance.of_sentences;
    let best =
        shares.ids().filter(|&own| pool.objections[own] != Some(Reason::Duplicate)).map(|own| shares[own]);
    let best = best.fold(0.0, f32::max);
    !chosen.any(|sentence| shares[sentence] >= best)
}
