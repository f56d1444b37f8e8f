//! A summary and its evidence. These types are also the JSON output.

use serde::Serialize;

use super::Note;
use super::progress::gap;
use crate::candidate::Exclusions;
use crate::input::Citation;
use crate::select::{Programme, Status};
use crate::{Kind, Language, Location, Reason, Role, Size};

/// The chosen sentences, with what is proved about them.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The language that was named or detected.
    pub language: Language,
    /// One sentence a line, with runs of white space made one space.
    #[serde(rename = "summary")]
    pub text: String,
    /// The size of `text`.
    pub size: Size,
    /// The weight that the summary covers.
    pub objective: u64,
    /// No summary under the same settings covers more than this.
    pub bound: Option<u64>,
    /// Whether the summary is proved best.
    pub status: Status,
    /// The input's documents, in order.
    pub documents: Vec<Source>,
    /// The lines of `text`, each with its place in the input.
    pub sentences: Vec<Sentence>,
    /// Names every setting that decided the summary.
    pub signature: String,
    /// The next best summaries, if asked for. Fewer than were asked for if the text has no more.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Alternative>,
    /// What the user should know, such as a query that matched nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// The same as values, for wording in another language.
    #[serde(skip)]
    pub(crate) notes: Vec<Note>,
    /// The evidence, if asked for.
    #[serde(flatten)]
    pub explanation: Option<Explanation>,
    #[serde(skip)]
    pub(crate) programme: Option<Programme>,
    #[serde(skip)]
    pub(crate) exclusions: Exclusions,
}

/// One document of the input.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Source {
    /// Its own name, or else `document 1`, `document 2` and so on.
    pub name: String,
    /// What it was read in. It differs from the summary's only in a topic of several languages.
    pub language: Language,
    /// What it was read as.
    pub kind: Kind,
    /// Its title or, for a judgment, the name of the case. `None` also if that holds an excluded text.
    pub title: Option<String>,
    /// A judgment's court, as the document names it. Like the next two, it is `None` where that is not sure.
    pub court: Option<String>,
    /// The day of a judgment, as `YYYY-MM-DD`.
    pub date: Option<String>,
    /// A judgment's own neutral citation, or else its case number.
    pub reference: Option<String>,
    /// The text that offsets point into; given only with an explanation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A sentence of a summary.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sentence {
    /// The index of its document.
    pub document: usize,
    /// Its first byte in the document's text.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// The document's text between those offsets.
    pub text: String,
    /// Where it is, counted from the start of the file: `page 3`, `paragraph 12` or `line 40`, by the kind of file.
    pub place: String,
    /// Where it is by the document's own numbers, pages or times.
    pub location: Location,
    /// The location as a writer would cite it, such as `paragraph 160` or `section 3.2, page 1043`. In a document
    /// without numbers of its own, it is the place.
    pub citation: String,
    /// The same as a value, for wording in another language.
    #[serde(skip)]
    pub(crate) cited: Citation,
    /// The headings over it, outermost first, but for any that holds an excluded text.
    pub section: Vec<String>,
    /// What it does in its document.
    pub role: Role,
    /// What its line has before the text: `[Appellant's argument]`, or `Clerk:` for a [speaker](crate::Block::spoken_by).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// With [`Settings::shorten`](crate::Settings::shorten), the start and end of each span of the document that is
    /// printed, and otherwise empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<[usize; 2]>,
}

/// A summary that differs from the better ones.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Alternative {
    /// As [`Summary::text`].
    #[serde(rename = "summary")]
    pub text: String,
    /// The size of `text`.
    pub size: Size,
    /// The weight that it covers.
    pub objective: u64,
    /// No summary that differs as much from the better ones covers more.
    pub bound: Option<u64>,
    /// Whether it is proved the best of those.
    pub status: Status,
    /// As [`Summary::sentences`].
    pub sentences: Vec<Sentence>,
}

/// Why the summary is as it is.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Every sentence of the input, in order.
    pub candidates: Vec<Candidate>,
    /// The heaviest concepts that the summary leaves out.
    pub missed: Vec<Concept>,
    /// What was done besides solving: thresholds relaxed, spare budget filled.
    pub steps: Vec<String>,
    /// Budgets, each with the share of all weight that a quick search covers at it.
    #[serde(skip)]
    pub(crate) curve: Vec<(u64, f64)>,
    /// The summary's own point on that curve.
    #[serde(skip)]
    pub(crate) own_point: (u64, f64),
}

/// A sentence of the input, and what became of it.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Candidate {
    /// The index of its document.
    pub document: usize,
    /// Its first byte in the document's text.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// The document's text between those offsets.
    pub text: String,
    /// What it does in its document.
    pub role: Role,
    /// Whether it is in the summary.
    pub selected: bool,
    /// Why.
    pub reason: Reason,
    /// Its size in the budget's unit.
    pub cost: u64,
    /// If selected, what it adds to the sentences printed before it; if not, what it would add to them all.
    pub gain: u64,
    /// The heaviest concepts that are new in that gain.
    pub concepts: Vec<Concept>,
    /// It holds an excluded text.
    #[serde(skip)]
    pub(crate) is_withheld: bool,
}

/// An n-gram with its weight.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Concept {
    /// Its words as the input first writes them.
    pub text: String,
    /// What its first covering earns.
    pub weight: u64,
}

impl Sentence {
    /// Whether part of `text` is not printed.
    pub fn is_shortened(&self) -> bool {
        self.kept.first().is_some_and(|&first| first != [self.start, self.end])
    }
}

impl Summary {
    /// The integer programme that was solved, if [`Summariser::with_programme`](crate::Summariser::with_programme)
    /// asked for it. Where the summary is optimal, its optimum is `objective`.
    pub fn programme(&self) -> Option<&Programme> {
        self.programme.as_ref()
    }

    /// How far below the best possible the summary may be, as a share of the bound.
    pub fn gap(&self) -> Option<f64> {
        self.bound.map(|bound| gap(self.objective, bound))
    }
}
