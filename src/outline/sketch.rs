//! One document's outline while it is made.

use std::ops::Range;

use super::{Body, Heading, Point, Role, SentenceOutline, Standing, ValuedPoint, lists};
use crate::text::{BlockKind, Cue};

/// So many ways to make a point are kept.
const MOST_WAYS: usize = 6;
/// A title is among the first so many paragraphs, and has at most so many words.
const TITLE_REACH: usize = 15;
const LONGEST_TITLE: usize = 35;

pub(super) struct Sketch<'a> {
    pub body: &'a Body<'a>,
    pub parts: Vec<SentenceOutline>,
    pub title: Option<String>,
    pub heading: Heading,
    pub main_point: Option<Point>,
    pub joint_points: Vec<ValuedPoint>,
    pub next_points: Vec<Point>,
}

impl<'a> Sketch<'a> {
    pub fn new(body: &'a Body<'a>) -> Self {
        let parts = vec![SentenceOutline::default(); body.sentences.len()];
        let title = title(body).map(|section| body.sections[section].heading.clone());
        Self {
            body,
            parts,
            title,
            heading: Heading::default(),
            main_point: None,
            joint_points: Vec::new(),
            next_points: Vec::new(),
        }
    }

    /// The running sentences that `score` gives a number, the highest first and the earlier on a tie.
    pub fn rank(&self, score: impl Fn(usize, &SentenceOutline) -> Option<f32>) -> Vec<usize> {
        self.rank_within(self.body.all(), score)
    }

    pub fn rank_within(
        &self,
        sentences: Range<usize>,
        score: impl Fn(usize, &SentenceOutline) -> Option<f32>,
    ) -> Vec<usize> {
        let running = sentences.filter(|&sentence| self.body.is_running(sentence));
        let mut scored: Vec<_> =
            running.filter_map(|own| Some((own, score(own, &self.parts[own])?))).collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored.into_iter().take(MOST_WAYS).map(|(sentence, _)| sentence).collect()
    }

    /// The same among the sentences with this role.
    pub fn rank_role(&self, role: Role, score: impl Fn(usize) -> f32) -> Vec<usize> {
        self.rank(|sentence, part| (part.role == role).then(|| score(sentence)))
    }

    pub fn set_main_point(&mut self, ways: &[usize]) {
        self.main_point = self.point(ways);
    }

    pub fn add_point(&mut self, ways: &[usize]) {
        self.next_points.extend(self.point(ways));
    }

    fn point(&self, ways: &[usize]) -> Option<Point> {
        (!ways.is_empty()).then(|| ways.iter().map(|&sentence| self.body.id(sentence)).collect())
    }

    /// References, imprints and signposts, which most kinds have.
    pub fn mark_apparatus(&mut self) {
        let body = self.body;
        let back_matter = body.zones(&[(Cue::BackMatterHeading, ())]);
        // Where headings lack their levels, a table of contents would seem to enclose the text.
        for paragraph in &body.paragraphs {
            let is_early_prose =
                2 * paragraph.start < body.sentences.len() && paragraph.len() > 2 && body.is_prose(paragraph);
            let is_back_matter = back_matter[paragraph.start].is_some() && !is_early_prose;
            for sentence in paragraph.clone() {
                if is_back_matter || body.has(sentence, Cue::Imprint) || body.has(sentence, Cue::Signpost) {
                    self.parts[sentence] = SentenceOutline::formality();
                }
            }
        }
    }

    /// Ties each item of a list in the author's own voice to the sentence that introduces it.
    pub fn tie_lists(&mut self) {
        let body = self.body;
        for list in lists::find(body) {
            let is_own = |part: &SentenceOutline| part.standing == Standing::Own && part.label.is_none();
            let has_own_lead_in = is_own(&self.parts[list.lead_in]);
            for item in list.items.filter(|&item| has_own_lead_in && lists::is_item(body, item)) {
                self.parts[item].lead_in = is_own(&self.parts[item]).then(|| body.id(list.lead_in));
            }
        }
    }
}

/// Of the first headings, the longest of the highest level. A journal's `Research Article` is as high but shorter, and
/// a list of authors has commas.
pub(super) fn title(body: &Body) -> Option<usize> {
    let opening = &body.paragraphs[..body.paragraphs.len().min(TITLE_REACH)];
    let heading = |section: usize| &body.sentences[body.sections[section].sentence];
    let is_marked = |&section: &usize| heading(section).kind == BlockKind::Heading;
    let first_prose =
        opening.iter().filter(|paragraph| body.is_prose(paragraph)).nth(1).or(opening.last())?.start;
    let could_be_title = |&section: &usize| {
        let (own, text) = (body.sections[section].sentence, &body.sections[section].heading);
        let is_section = || {
            text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(". ")
                || [Cue::IntroductionHeading, Cue::SummaryHeading].into_iter().any(|cue| body.has(own, cue))
        };
        let is_first_of_many =
            heading(section).level > Some(1) && body.sections[1..].iter().any(|other| other.parent.is_none());
        (own == 0 || is_marked(&section) && heading(section).level == Some(1))
            && heading(section).words <= LONGEST_TITLE
            && !is_first_of_many
            && !(is_marked(&section) && is_section())
    };
    let early =
        (0..body.sections.len()).take_while(|&section| body.sections[section].sentence < first_prose.max(1));
    let merit = |&section: &usize| {
        let has_few_commas = body.sections[section].heading.matches(',').count() < 3;
        (is_marked(&section), has_few_commas, heading(section).words)
    };
    early.filter(could_be_title).collect::<Vec<_>>().into_iter().rev().max_by_key(merit)
}
