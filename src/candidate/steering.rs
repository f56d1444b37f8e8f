//! The sentences that the user demands, excludes or already knows.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::line::Labels;
use super::reason::Objections;
use super::{Demands, Exclusions, Reason};
use crate::error::Unmet;
use crate::ids::{Id, IdVec, SentenceId};
use crate::text::{Analysis, Sentence, fold, printed};
use crate::{Error, Result};

/// Text as `--include` is matched: whatever its case, spacing, accents' encoding and apostrophes.
pub(super) fn searchable(text: &str) -> String {
    fold(&printed(text)).replace(['’', 'ʼ'], "'")
}

/// Marks the excluded sentences. Gives those, in order, and for each `--include` the sentences that could meet it. A label
/// counts as part of its sentence.
pub(super) fn match_texts(
    analysis: &Analysis,
    labels: &Labels,
    demands: &Demands,
    objections: &mut Objections,
) -> Result<(Vec<SentenceId>, Vec<Vec<SentenceId>>)> {
    if demands.include.is_empty() && demands.exclude.is_empty() {
        return Ok(Default::default());
    }
    let line = |(id, sentence): (SentenceId, &Sentence)| match &labels[id] {
        Some(label) => format!("{label} {}", sentence.text),
        None => sentence.text.to_owned(),
    };
    let lines: Vec<_> = analysis.sentences.entries().map(line).collect();
    let exclusions = Exclusions::of(&demands.exclude);
    let mut banned = exclusions.holders_among(&lines);
    if labels.iter().any(Option::is_some) {
        // A label may stand between the two halves of a name that was cut.
        let bare = exclusions
            .holders_among(&Vec::from_iter(analysis.sentences.iter().map(|sentence| sentence.text)));
        banned.iter_mut().zip(bare).for_each(|(holders, more)| holders.extend(more));
    }
    let mut excluded: Vec<_> = banned.iter().flatten().map(|&place| SentenceId::new(place)).collect();
    excluded.sort_unstable();
    excluded.dedup();
    excluded.iter().for_each(|&sentence| objections[sentence] = Some(Reason::Excluded));

    let texts = LazyCell::new(|| lines.iter().map(|line| searchable(line)).collect::<IdVec<SentenceId, _>>());
    let holders_of = |wanted: &String| {
        let wanted = searchable(wanted);
        texts.ids().filter(|&sentence| texts[sentence].contains(&wanted)).collect::<Vec<_>>()
    };
    let open_holders = |wanted: &String| {
        let mut holders = holders_of(wanted);
        let Some(&first) = holders.first() else {
            return Err(Unmet::IncludeNotFound { text: wanted.clone() }.into());
        };
        holders.retain(|&sentence| !objections[sentence].is_some_and(Reason::is_final));
        if holders.is_empty() {
            let ban = demands.exclude.iter().zip(&banned).find(|(_, banned)| banned.contains(&first.index()));
            let ban = ban.map_or("--ban".to_owned(), |(text, _)| format!("--exclude {text:?}"));
            return Err(Unmet::IncludeIsExcluded { text: wanted.clone(), ban }.into());
        }
        Ok(holders)
    };
    Ok((excluded, demands.include.iter().map(open_holders).collect::<Result<_>>()?))
}

/// The sentences with these ids. A duplicate stands for the copy that can be printed.
pub(super) fn find(
    ids: &[usize],
    flag: &str,
    kept_copies: &IdVec<SentenceId, SentenceId>,
) -> Result<Vec<SentenceId>> {
    let count = kept_copies.len();
    let sentence = |&id: &usize| match id < count {
        true => Ok(kept_copies[SentenceId::new(id)]),
        false => Err(Error::setting(format!(
            "{flag} {id}: there are {count} sentences, numbered from 0; `covsum sentences` lists them"
        ))),
    };
    ids.iter().map(sentence).collect()
}

/// For each `--keep`, the one sentence that meets it.
pub(super) fn kept(
    demands: &Demands,
    kept_copies: &IdVec<SentenceId, SentenceId>,
    objections: &Objections,
) -> Result<Vec<Vec<SentenceId>>> {
    let holder = |(sentence, id): (SentenceId, &usize)| match objections[sentence] {
        Some(Reason::Excluded) => Err(Unmet::KeptAndBanned { id: *id }.into()),
        _ => Ok(vec![sentence]),
    };
    find(&demands.keep, "--keep", kept_copies)?.into_iter().zip(&demands.keep).map(holder).collect()
}

/// Marks the sentences that are `known`, which must be in order. If all that could meet a demand are known, those stay
/// unmarked.
pub(super) fn mark_known(known: &[SentenceId], holders: &[Vec<SentenceId>], objections: &mut Objections) {
    let has_only_known =
        |holders: &&Vec<SentenceId>| holders.iter().all(|sentence| known.binary_search(sentence).is_ok());
    let needed: FxHashSet<_> = holders.iter().filter(has_only_known).flatten().collect();
    for &sentence in known {
        if objections[sentence] != Some(Reason::Excluded) && !needed.contains(&sentence) {
            objections[sentence] = Some(Reason::Known);
        }
    }
}
