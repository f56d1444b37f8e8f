//! Text of no known kind. Little is assumed of it.

use super::{Part, Sketch, news, sketch};
use crate::text::{BlockKind, Cue};

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    // A free e-book marks off its licence with lines of stars.
    let mut marks =
        body.all().filter(|&line| body.text(line).starts_with("***") && body.has(line, Cue::TextMark));
    if let (Some(start), Some(end)) = (marks.next(), marks.next()) {
        sketch.parts[..=start].fill(Part::formality());
        sketch.parts[end..].fill(Part::formality());
    }
    // An article says under its title what it is about. Only markup shows surely that a first line is a title.
    let has_title = body.sentences[0].kind == BlockKind::Heading && sketch::title(body).is_some();
    if has_title
        && body.paragraphs.iter().skip(1).take(news::LEAD_WAYS).any(|paragraph| body.is_prose(paragraph))
    {
        news::read(sketch);
    }
}
