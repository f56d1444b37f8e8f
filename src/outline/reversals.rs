//! Decisions that are changed later: in a meeting, in a thread of messages, or in written minutes.
//!
//! The later sentence becomes the earlier one's companion. A wrong tie only costs some words, and a missing one reverses
//! a meaning, so the tests here are generous.

use std::cell::OnceCell;
use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::companions::{Overlap, tie};
use super::{Kind, Origin, Part, Role, Shape};
use crate::ids::{IdVec, SentenceId, StemId};
use crate::text::{Analysis, BlockKind, Class, Cue, Cues, Particulars, Plain, Sentence, subject_stems};

/// A statement is compared with the next so many that have each of its stems, which keeps the time linear.
const MOST_COMPARED: usize = 50;
/// In percent of the shorter one's subject: what a decision shares with one that denies it or calls it off, and with
/// any other on the same matter.
const SHARED_WITH_DENIAL: usize = 25;
const SHARED_WITH_DECISION: usize = 50;
/// The same for a plan, and a sentence that denies it or calls it off.
const SHARED_WITH_PLAN: usize = 40;
/// In statements: at once, and soon after.
const NEXT: usize = 3;
const NEAR: usize = 6;
/// In bytes.
const SHORTEST_ROOT: usize = 4;
const LONGEST_ENDING: usize = 3;

/// Gives the messages and transcripts their places in time: by their dates if all have one, and otherwise as given.
pub(super) fn order_thread(documents: &mut [Shape], origins: &[Origin]) {
    let is_in_thread = |&own: &usize| matches!(documents[own].kind, Kind::Email | Kind::Transcript);
    let mut thread: Vec<_> = (0..documents.len()).filter(is_in_thread).collect();
    if thread.iter().all(|&own| origins[own].sent.is_some()) {
        thread.sort_by_key(|&own| origins[own].sent);
    }
    thread.into_iter().enumerate().for_each(|(place, own)| documents[own].place_in_thread = Some(place));
}

pub(super) fn mark(
    analysis: &Analysis,
    documents: &mut [Shape],
    origins: &[Origin],
    parts: &mut IdVec<SentenceId, Part>,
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
            mark_among(analysis, documents, sentences.filter(tells_of_decision).collect(), parts);
        }
    }
    thread.sort_unstable();
    // To forward an old message is not to decide again.
    let mut said = FxHashSet::default();
    thread.retain(|&(_, Reverse(depth), own)| {
        let stems = analysis.tokens_of(&analysis.sentences[own]).iter().map(|token| token.stem);
        said.insert(Vec::from_iter(stems)) || depth == 0
    });
    mark_among(analysis, documents, thread.into_iter().map(|(.., own)| own).collect(), parts);

    // What changes a decision is one too, and is what a reader most needs to be told.
    for shape in documents.iter_mut().filter(|shape| shape.place_in_thread.is_some()) {
        let Some(decisions) = &mut shape.main_point else { continue };
        decisions.sort_by_key(|&decision| parts[decision].companion.is_none());
        for &decision in &*decisions {
            if let Some(later) = parts[decision].companion {
                parts[later].role = Role::Decision;
            }
        }
    }
}

/// `sentences` are in order of time.
fn mark_among(
    analysis: &Analysis,
    documents: &[Shape],
    sentences: Vec<SentenceId>,
    parts: &mut IdVec<SentenceId, Part>,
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
        let soon_after = || {
            let mut following = statements[place + 1..].iter().zip(1..=NEAR);
            following
                .find(|(later, distance)| later.scraps(earlier, *distance))
                .map(|(_, distance)| place + distance)
        };
        if let Some(later) = changing.max().map(|(.., later)| later).or_else(soon_after) {
            tie(parts, earlier.id, statements[later].id);
        }
        earlier.roots.iter().for_each(|&stem| holders.entry(stem).or_default().push(place));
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

struct Statement<'a> {
    id: SentenceId,
    sentence: &'a Sentence<'a>,
    subject: Vec<StemId>,
    roots: Vec<StemId>,
    particulars: Particulars,
    decides: bool,
    /// It says how things will be, as a decision does, or a plan, or anything that is put in writing to the others.
    settles: bool,
    goes_back: bool,
    is_firm: OnceCell<bool>,
}

impl<'a> Statement<'a> {
    /// `None` for a heading or a question.
    fn of(analysis: &'a Analysis, documents: &[Shape], id: SentenceId, role: Role) -> Option<Self> {
        let sentence = &analysis.sentences[id];
        let has = |class| analysis.tokens_of(sentence).iter().any(|token| token.is(class));
        // `the approved plan` and `as agreed` decide nothing.
        let resolves = |cues: &Cues| {
            let plain = Plain::new(sentence.text);
            cues.has(Cue::Resolution, &plain) || cues.has(Cue::Decision, &plain)
        };
        let decides =
            role == Role::Decision || has(Class::Deciding) && sentence.language.cues().is_some_and(resolves);
        let settles = match documents[sentence.document].kind {
            Kind::Email => true,
            Kind::Transcript => decides || role == Role::Action || has(Class::Modal) || has(Class::Date),
            _ => decides,
        };
        let is_prose = matches!(sentence.kind, BlockKind::Paragraph | BlockKind::ListItem);
        (is_prose && !sentence.text.ends_with('?')).then(|| Self {
            id,
            sentence,
            subject: subject_stems(analysis, sentence),
            roots: Vec::new(),
            particulars: Particulars::of(analysis, sentence),
            decides,
            settles,
            goes_back: has(Class::Reversing),
            is_firm: OnceCell::new(),
        })
    }

    fn changes(&self, earlier: &Self, overlap: Overlap) -> bool {
        let (own, theirs) = (&self.particulars, &earlier.particulars);
        let calls_off = self.goes_back && !earlier.goes_back;
        let shares_enough = overlap.shared >= overlap.larger.min(2);
        let changes = if earlier.decides && (self.decides || calls_off) {
            // `The launch is cancelled` needs only one word of the decision.
            let is_denial = calls_off || own.is_negative() != theirs.is_negative();
            // Each has a word that the other lacks: `go with Acme` and `go with Bolt`.
            let differs = overlap.shared < overlap.smaller || earlier.goes_back || !own.agree_with(theirs);
            is_denial && overlap.percent() >= SHARED_WITH_DENIAL
                || differs && shares_enough && overlap.percent() >= SHARED_WITH_DECISION
        } else {
            let conflicts = calls_off
                || own.denies(theirs, &earlier.subject)
                || theirs.denies(own, &self.subject)
                || !own.figures_agree_with(theirs)
                || overlap.shared == overlap.larger && !own.agree_with(theirs);
            let has_standing =
                self.settles || self.goes_back || self.sentence.speaker == earlier.sentence.speaker;
            conflicts && has_standing && shares_enough && overlap.is_one_matter()
        };
        // People seldom repeat their own words when they take them back: `We'll push it back to 26 May.`
        let takes_back = self.settles
            && self.sentence.speaker == earlier.sentence.speaker
            && if earlier.decides {
                !own.figures_agree_with(theirs) && overlap.percent() >= SHARED_WITH_DENIAL
            } else {
                let is_denial = calls_off || own.is_negative() && !theirs.is_negative();
                is_denial && overlap.shared >= overlap.smaller.min(2) && overlap.percent() >= SHARED_WITH_PLAN
            };
        (changes || takes_back) && self.is_firm()
    }

    /// A speaker may call something off in none of its words: `Scrap that` at once, or `Scrap the May date` soon after.
    fn scraps(&self, earlier: &Self, distance: usize) -> bool {
        let points_back = earlier.decides && self.subject.len() <= 1 && distance <= NEXT;
        self.goes_back
            && !earlier.goes_back
            && self.sentence.speaker.is_some()
            && (points_back || earlier.settles && self.particulars.shares_figure_with(&earlier.particulars))
            && self.is_firm()
    }

    /// It is no guess, no `If we…`, and no memory of another occasion.
    fn is_firm(&self) -> bool {
        *self.is_firm.get_or_init(|| {
            let Sentence { text, speaker, language, .. } = *self.sentence;
            let speech = speaker.and_then(|name| text.strip_prefix(name)).unwrap_or(text);
            let plain = Plain::new(speech.trim_start_matches([':', ' ', '\u{a0}']));
            language.cues().is_none_or(|cues| {
                let is_doubtful = !self.decides && cues.has(Cue::Hedge, &plain);
                !is_doubtful
                    && !cues.has(Cue::Recollection, &plain)
                    && cues.find(Cue::Condition, &plain).is_none_or(|found| found.start > 0)
            })
        })
    }
}
