//! What one sentence of a meeting or a thread settles, and whether it changes what an earlier one did.

use std::cell::OnceCell;

use super::companions::Overlap;
use super::{DocumentOutline, Role};
use crate::Kind;
use crate::ids::{SentenceId, StemId};
use crate::text::{Analysis, BlockKind, Class, Cue, Cues, Particulars, Plain, Sentence, subject_stems};

/// In percent of the shorter one's subject: what a decision shares with one that denies it or calls it off, and with
/// any other on the same matter.
const SHARED_WITH_DENIAL: usize = 25;
const SHARED_WITH_DECISION: usize = 50;
/// The same for a plan, and a sentence that denies it or calls it off.
const SHARED_WITH_PLAN: usize = 40;

pub(super) struct Statement<'a> {
    pub id: SentenceId,
    sentence: &'a Sentence<'a>,
    pub subject: Vec<StemId>,
    /// The same stems, with one for each pair such as `migr` and `migrat`.
    pub roots: Vec<StemId>,
    pub particulars: Particulars,
    pub decides: bool,
    /// It decides, or is a plan with a word such as `agreed`.
    pub may_decide: bool,
    /// It says how things will be, as a decision does, or a plan, or anything that is put in writing to the others.
    pub settles: bool,
    goes_back: bool,
    has_change_of_mind: OnceCell<bool>,
    is_firm: OnceCell<bool>,
}

impl<'a> Statement<'a> {
    /// `None` for a heading or a question.
    pub fn of(
        analysis: &'a Analysis,
        documents: &[DocumentOutline],
        id: SentenceId,
        role: Role,
    ) -> Option<Self> {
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
            may_decide: decides || settles && has(Class::Deciding),
            settles,
            goes_back: has(Class::Reversing),
            has_change_of_mind: OnceCell::new(),
            is_firm: OnceCell::new(),
        })
    }

    pub fn changes(&self, earlier: &Self, overlap: Overlap) -> bool {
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

    /// It tells of a change of mind, or denies the other's figure.
    pub fn may_change(&self, earlier: &Self) -> bool {
        let Sentence { speaker, language, .. } = *self.sentence;
        let has_phrase = || language.cues().is_some_and(|cues| cues.has(Cue::ChangeOfMind, &self.speech()));
        let denies_figure =
            self.particulars.is_negative() && self.particulars.shares_figure_with(&earlier.particulars);
        (self.goes_back
            || denies_figure && speaker == earlier.sentence.speaker
            || *self.has_change_of_mind.get_or_init(has_phrase))
            && self.is_firm()
    }

    /// Without the speaker's name.
    fn speech(&self) -> Plain {
        let Sentence { text, speaker, .. } = *self.sentence;
        let speech = speaker.and_then(|name| text.strip_prefix(name)).unwrap_or(text);
        Plain::new(speech.trim_start_matches([':', ' ', '\u{a0}']))
    }

    /// It is no guess, no `If we…`, and no memory of another occasion.
    fn is_firm(&self) -> bool {
        *self.is_firm.get_or_init(|| {
            let plain = self.speech();
            self.sentence.language.cues().is_none_or(|cues| {
                let is_doubtful = !self.decides && cues.has(Cue::Hedge, &plain);
                !is_doubtful
                    && (self.goes_back || !cues.has(Cue::Recollection, &plain))
                    && cues.find(Cue::Condition, &plain).is_none_or(|found| found.start > 0)
            })
        })
    }
}
