//! Articles of an encyclopaedia: the definition first, then the rest of the opening, which sums the article up.

use super::{Body, Role, SentenceOutline, Sketch, Standing, merit, sketch};
use crate::text::{BlockKind, Cue};

/// The definition is among the first so many paragraphs of prose, since captions and notices may come before it.
const DEFINITION_REACH: usize = 6;

pub(super) fn is_one(body: &Body) -> bool {
    body.sections.len() >= 3 && body.has_heading(Cue::SeeAlsoHeading) && definition(body).is_some()
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    sketch.mark_apparatus();
    let Some(definition) = definition(body) else { return };
    let opening_end =
        body.sections.iter().map(|section| section.sentence).find(|&heading| heading > definition);
    sketch.parts[..definition].fill(SentenceOutline::formality());
    for part in &mut sketch.parts[definition..opening_end.unwrap_or(body.paragraph_of(definition).end)] {
        if part.standing == Standing::Own {
            *part = SentenceOutline::own(Role::Summary, 1.0);
        }
    }
    sketch.parts[definition] = SentenceOutline::own(Role::Definition, 1.0);
    sketch.set_main_point(&[definition]);
    sketch.tie_lists();
    merit::assign(sketch, 1.0);
}

/// A sentence that opens a paragraph with a word of the title, and says what that is.
fn definition(body: &Body) -> Option<usize> {
    let title = sketch::title(body).map(|title| body.sections[title].sentence);
    let prose = body.paragraphs.iter().filter(|paragraph| body.is_prose(paragraph));
    let openings = prose
        .map(|paragraph| paragraph.start)
        .filter(|&first| body.sentences[first].kind == BlockKind::Paragraph);
    openings.take(DEFINITION_REACH).find(|&first| {
        title.is_none_or(|title| body.likeness(title, first) > 0.0) && body.has(first, Cue::Definition)
    })
}
