//! Shorter versions of the admitted sentences, for the programme to choose among.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::ops::Range;

use super::cuts::Cutter;
use super::steering::searchable;
use super::{Candidate, Demands, Exclusions, Versions};
use crate::budget::Meter;
use crate::ids::{CandidateId, IdVec, SentenceId};
use crate::outline::Outline;
use crate::text::{Analysis, Sentence, printed_words};
use crate::{Kind, Role};

/// Only a sentence's largest cuts are offered, since each adds a version.
const MOST_CUTS: usize = 4;
/// A version with fewer words is not offered.
const LEAST_WORDS: usize = 6;

pub(super) struct Shortener<'a> {
    pub analysis: &'a Analysis<'a>,
    pub outline: &'a Outline,
    pub meter: Meter,
    pub demands: &'a Demands,
}

impl Shortener<'_> {
    /// Adds the versions of those candidates that are wanted.
    pub fn add_versions(
        &self,
        all: &mut IdVec<CandidateId, Candidate>,
        is_wanted: impl Fn(SentenceId) -> bool,
    ) -> Versions {
        let (mut versions, mut added) = (Versions::new(all.len()), Vec::new());
        let cutter = LazyCell::new(|| Cutter::new(self.analysis));
        for (id, whole) in
            all.entries().filter(|(_, whole)| is_wanted(whole.sentence) && self.may_shorten(whole.sentence))
        {
            let mut shorter = self.versions_of(whole, &cutter);
            versions.add(id, shorter.len());
            added.append(&mut shorter);
        }
        all.extend(added);
        versions
    }

    /// In an order, a clause or an enactment, and in words that are quoted, every word counts.
    fn may_shorten(&self, sentence: SentenceId) -> bool {
        !matches!(self.kind_of(sentence), Kind::Contract | Kind::Legislation)
            && !matches!(self.outline.sentences[sentence].role, Role::Outcome | Role::Quotation)
    }

    fn kind_of(&self, sentence: SentenceId) -> Kind {
        self.outline.documents[self.analysis.sentences[sentence].document].kind
    }

    /// The shorter versions, the longest first. A cut usually loses little, so only two sorts are made: with all the cuts,
    /// and with all but one.
    fn versions_of(&self, whole: &Candidate, cutter: &Cutter) -> Vec<Candidate> {
        let mut cuts = cutter.cuts(&self.analysis.sentences[whole.sentence]);
        cuts.sort_by_key(|cut| Reverse(cut.len()));
        cuts.truncate(MOST_CUTS);
        let sparing = |spared: usize| {
            Vec::from_iter((0..cuts.len()).filter(|&cut| cut != spared).map(|cut| &cuts[cut]))
        };
        let made = (0..=cuts.len()).map(sparing).filter(|made| !made.is_empty());
        let mut versions: Vec<_> = made.filter_map(|made| self.without(whole, made)).collect();
        versions.sort_by_key(|version| Reverse((version.cost, version.words)));
        versions
    }

    /// The version with these cuts made. `None` if too few words are left, if it gains or loses a text of `--include`, or
    /// if it now holds an excluded text.
    fn without(&self, whole: &Candidate, mut cuts: Vec<&Range<usize>>) -> Option<Candidate> {
        let Sentence { start, text, .. } = self.analysis.sentences[whole.sentence];
        cuts.sort_by_key(|cut| cut.start);
        let starts = [0].into_iter().chain(cuts.iter().map(|cut| cut.end));
        let ends = cuts.iter().map(|cut| cut.start).chain([text.len()]);
        let spans =
            starts.zip(ends).map(|(from, to)| start + from..start + to).filter(|span| !span.is_empty());
        let version = Candidate { spans: spans.collect(), ..whole.clone() };

        let [before, line] = [whole, &version]
            .map(|candidate| candidate.line_of(|span| &text[span.start - start..span.end - start]));
        let keeps_demand = |demand: &String| {
            let demand = searchable(demand);
            searchable(&before).contains(&demand) == searchable(&line).contains(&demand)
        };
        let words = printed_words(&line).count();
        let is_sound = words >= LEAST_WORDS
            && self.demands.include.iter().all(keeps_demand)
            && !Exclusions::of(&self.demands.exclude).are_in(&line);
        is_sound.then(|| Candidate { cost: self.meter.cost(&line, words), words, ..version })
    }
}
