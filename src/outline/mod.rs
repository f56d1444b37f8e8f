//! What kind of document is this, and what does each sentence do?
//!
//! A [`Body`] is one document's paragraphs and sections. `guess` names its kind, and that kind's own file gives each
//! sentence a [`SentenceOutline`] and lists what a summary should say first. Then `reversals` and `exceptions` find the sentences
//! that would mislead alone.

mod abbreviations;
mod addresses;
mod body;
mod clauses;
mod companions;
mod contract;
mod document;
mod encyclopaedia;
mod exceptions;
mod guess;
mod judgment;
mod legislation;
mod lists;
mod meeting;
mod merit;
mod model;
mod news;
mod paper;
mod quotes;
mod report;
mod reversals;
mod role;
mod sections;
mod sentence;
mod sketch;
mod statement;
mod text;
#[cfg(feature = "fitting")]
pub(crate) mod training;

use body::Body;
pub(crate) use companions::LONGEST_CHAIN;
pub(crate) use document::{DocumentOutline, Heading, Point, ValuedPoint};
pub use role::Role;
pub(crate) use sections::Section;
pub(crate) use sentence::{SentenceOutline, Standing};
use sketch::Sketch;

use crate::Kind;
use crate::ids::{IdVec, SentenceId};
use crate::input::Origin;
use crate::text::Analysis;

pub(crate) struct Outline {
    /// One for each document, even an empty one.
    pub documents: Vec<DocumentOutline>,
    pub sentences: IdVec<SentenceId, SentenceOutline>,
}

/// How the kinds of a topic's documents are settled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum KindChoice {
    /// Only titles and sections are found, and nothing bears on the summary.
    Off,
    /// With `Kind::Auto`, each document's kind is guessed.
    As(Kind),
}

impl Outline {
    /// `origins` has one for each document.
    pub fn of(analysis: &Analysis, origins: &[Origin], kind_choice: KindChoice) -> Self {
        let is_alone = analysis.documents().nth(1).is_none();
        let mut documents: Vec<_> = origins.iter().map(|_| DocumentOutline::default()).collect();
        let mut parts = Vec::with_capacity(analysis.sentences.len());
        for sentences in analysis.documents() {
            let document = sentences[0].document;
            let body = Body::new(analysis, sentences, parts.len());
            let kind = match kind_choice {
                KindChoice::Off => Kind::Text,
                KindChoice::As(Kind::Auto) => origins[document].kind.unwrap_or_else(|| guess::kind(&body)),
                KindChoice::As(kind) => kind,
            };
            let mut sketch = Sketch::new(&body);
            match kind {
                Kind::Judgment => judgment::read(&mut sketch),
                Kind::Paper => paper::read(&mut sketch),
                Kind::Report => report::read(&mut sketch),
                Kind::Contract => contract::read(&mut sketch),
                Kind::Legislation => legislation::read(&mut sketch),
                Kind::Transcript | Kind::Email => meeting::read(&mut sketch),
                Kind::Encyclopaedia => encyclopaedia::read(&mut sketch),
                // Among several articles, what they agree on matters more than how one opens.
                Kind::News if is_alone => news::read(&mut sketch),
                Kind::Text if is_alone && kind_choice == KindChoice::As(Kind::Auto) => {
                    text::read(&mut sketch)
                }
                Kind::News | Kind::Text | Kind::Auto => {}
            }
            let Sketch { parts: own_parts, title, heading, main_point, joint_points, next_points, .. } =
                sketch;
            parts.extend(own_parts);
            documents[document] = DocumentOutline {
                kind,
                title,
                heading,
                sections: body.sections,
                main_point,
                joint_points,
                next_points,
                place_in_thread: None,
            };
        }
        let mut parts: IdVec<SentenceId, SentenceOutline> = parts.into();
        if !matches!(kind_choice, KindChoice::Off | KindChoice::As(Kind::Text)) {
            reversals::order_thread(&mut documents, origins);
            reversals::mark(analysis, &mut documents, origins, &mut parts);
            for sentences in analysis.documents() {
                let document = sentences[0].document;
                exceptions::mark(
                    analysis,
                    sentences,
                    analysis.sentences_of(document),
                    documents[document].kind,
                    &mut parts,
                );
            }
        }
        Self { documents, sentences: parts }
    }

    pub fn prominences(&self) -> IdVec<SentenceId, f32> {
        self.sentences.iter().map(|part| part.prominence).collect()
    }

    pub fn worths(&self) -> Vec<f32> {
        self.sentences.iter().map(|part| part.worth).collect()
    }

    /// The kind that has weights of its own, if the topic is one document.
    pub fn single_kind(&self) -> Option<Kind> {
        match &*self.documents {
            [only] => Some(only.kind),
            _ => None,
        }
    }
}
