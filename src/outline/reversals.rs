//! Decisions that are changed later: in a meeting, in a thread of messages, or in written minutes.
//!
//! The later sentence becomes the earlier one's companion. A wrong tie brings in a sentence that does not belong, and a
//! missing one reverses a meaning, so the tests here are generous.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::companions::{Overlap, tie};
use super::statement::Statement;
use super::{DocumentOutline, Role, SentenceOutline};
use crate::Kind;
use crate::ids::{IdVec, SentenceId, StemId};
use crate::input::Origin;
use crate::text::{Analysis, Class};

/// A statement is compared with the next so many that have each of its stems, which keeps the time linear.
const MOST_COMPARED: usize = 50;
/// In statements. A change of mind may be about any decision that is no further back.
const REACH_OF_CHANGE: usize = 40;
/// A text is taken for minutes if one sentence in so many tells of a decision.
const SENTENCES_A_DECISION: usize = 10;
/// In bytes.
const SHORTEST_ROOT: usize = 4;
const LONGEST_ENDING: usize = 3;

/// Gives the messages and transcripts their places in time: by their dates if all have one, and otherwise as given.
pub(super) fn order_thread(documents: &mut [DocumentOutline], origins: &[Origin]) {
    let is_in_thread = |&own: &usize| matches!(documents[own].kind, Kind::Email | Kind::Transcript);
    let mut thread: Vec<_> = (0..documents.len()).filter(is_in_thread).collect();
    if thread.iter().all(|&own| origins[own].sent.is_some()) {
        thread.sort_by_key(|&own| origins[own].sent);
    }
    thread.into_iter().enumerate().for_each(|(place, own)| documents[own].place_in_thread = Some(place));
}

pub(super) fn mark(
    analysis: &Analysis,
    documents: &mut [DocumentOutline],
    origins: &[Origin],
    parts: &mut IdVec<SentenceId, SentenceOutline>,
) {
    let mut thread = Vec::new();
    for (document, shape) in documents.iter().enumerate() {
        let sentences = analysis.sentences_of(document);
        if let Some(place) = shape.place_in_thread {
            let depth =
                |own| origins[document].forwarded.partition_point(|&at| at <= analysis.sentences[own].start);
            thread.extend(sentences.map(|own| (place, Reverse(depth(own)), own)));
        } else if matches!(shape.kind, Kind::Text | Kind::Report) {
            let tells_of_decision = |&own: &SentenceId| {
                let mut tokens = analysis.tokens_of(&analysis.sentences[own]).iter();
                tokens.any(|token| token.is(Class::Deciding) || token.is(Class::Reversing))
            };
            let telling: Vec<_> = sentences.clone().filter(tells_of_decision).collect();
            let is_minutes = SENTENCES_A_DECISION * telling.len() >= sentences.count();
            mark_among(analysis, documents, telling, is_minutes, parts);
        }
    }
    thread.sort_unstable();
    // To forward an old message is not to decide again.
    let mut said = FxHashSet::default();
    thread.retain(|&(_, Reverse(depth), own)| {
        let stems = analysis.tokens_of(&analysis.sentences[own]).iter().map(|token| token.stem);
        said.insert(Vec::from_iter(stems)) || depth == 0
    });
    mark_among(analysis, documents, thread.into_iter().map(|(.., own)| own).collect(), true, parts);

    // What changes a decision is one too, and is what a reader most needs to be told.
    for shape in documents.iter_mut().filter(|shape| shape.place_in_thread.is_some()) {
        let Some(decisions) = &mut shape.main_point else { continue };
        decisions.sort_by_key(|&decision| parts[decision].companion.is_none());
        for &decision in &*decisions {
            let SentenceOutline { companion, other_companions, .. } = parts[decision];
            for later in other_companions.into_iter().chain([companion]).flatten() {
                parts[later].role = Role::Decision;
            }
        }
    }
}

/// `sentences` are in order of time. `is_of_meeting` is true of a transcript, a thread and minutes, and false of a story.
fn mark_among(
    analysis: &Analysis,
    documents: &[DocumentOutline],
    sentences: Vec<SentenceId>,
    is_of_meeting: bool,
    parts: &mut IdVec<SentenceId, SentenceOutline>,
) {
    if sentences.len() < 2 {
        return;
    }
    let mut statements: Vec<_> = sentences
        .into_iter()
        .filter_map(|own| Statement::of(analysis, documents, own, parts[own].role))
        .collect();
    give_roots(analysis, &mut statements);
    // From the last to the first, so that this has only later statements, the nearest at the end.
    let mut holders = FxHashMap::<StemId, Vec<usize>>::default();
    // Whether its words have shown which decision it changes.
    let mut is_placed = vec![false; statements.len()];
    for (place, earlier) in statements.iter().enumerate().rev() {
        let stems = earlier.roots.iter().filter(|_| earlier.settles);
        let lists = stems.filter_map(|stem| holders.get(stem));
        let mut later: Vec<_> =
            lists.flat_map(|list| list.iter().rev().take(MOST_COMPARED)).copied().collect();
        later.sort_unstable();
        let changing = later.chunk_by(|a, b| a == b).filter_map(|same| {
            let later = &statements[same[0]];
            let [own, theirs] = [earlier, later].map(|statement| statement.roots.len());
            let overlap = Overlap { shared: same.len(), smaller: own.min(theirs), larger: own.max(theirs) };
            later.changes(earlier, overlap).then_some((later.decides, overlap.percent(), same[0]))
        });
        if let Some((.., later)) = changing.max() {
            tie(parts, earlier.id, statements[later].id);
            is_placed[later] |= earlier.decides;
        }
        earlier.roots.iter().for_each(|&stem| holders.entry(stem).or_default().push(place));
    }
    if is_of_meeting {
        tie_unplaced_changes(&statements, &is_placed, parts);
    }
}

/// `We go out in April instead` plainly changes something, and no word says what. So each earlier decision that has no
/// companion yet needs it.
fn tie_unplaced_changes(
    statements: &[Statement],
    is_placed: &[bool],
    parts: &mut IdVec<SentenceId, SentenceOutline>,
) {
    for (place, earlier) in statements.iter().enumerate().rev().filter(|(_, own)| own.may_decide) {
        if parts[earlier.id].companion.is_some() {
            continue;
        }
        let later = statements.iter().zip(is_placed).skip(place + 1).take(REACH_OF_CHANGE);
        let mut changes: Vec<_> = later
            .filter(|(later, is_placed)| !**is_placed && later.may_change(earlier))
            .map(|(later, _)| later)
            .collect();
        // The likeliest first, and the nearest on a tie.
        changes.sort_by_key(|later| {
            Reverse(
                Overlap::of(&later.roots, &earlier.roots).shared
                    + usize::from(later.particulars.shares_figure_with(&earlier.particulars)),
            )
        });
        let mut changes = changes.into_iter().map(|later| later.id);
        if let Some(first) = changes.next() {
            tie(parts, earlier.id, first);
            parts[earlier.id].other_companions = [changes.next(), changes.next()];
        }
    }
}

/// A stemmer may leave a noun longer than its verb, as in `migrer` and `migration`. The shorter stem stands for both.
fn give_roots(analysis: &Analysis, statements: &mut [Statement]) {
    let stems = statements.iter().flat_map(|statement| &statement.subject);
    let by_spelling: FxHashMap<_, _> = stems.map(|&stem| (analysis.vocabulary.stem(stem), stem)).collect();
    let root = |&stem: &StemId| {
        let spelling = analysis.vocabulary.stem(stem);
        let mut lengths = spelling.len().saturating_sub(LONGEST_ENDING).max(SHORTEST_ROOT)..spelling.len();
        lengths.find_map(|length| by_spelling.get(spelling.get(..length)?).copied()).unwrap_or(stem)
    };
    for statement in statements {
        statement.roots = statement.subject.iter().map(root).collect();
        statement.roots.sort_unstable();
        statement.roots.dedup();
    }
}
