//! Text of no known kind. Little is assumed of it.

use super::{Body, SentenceOutline, Sketch, news, sketch};
use crate::text::{BlockKind, Cue, Language};

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    // A free e-book marks off its licence with lines of stars.
    let mut marks =
        body.all().filter(|&line| body.text(line).starts_with("***") && body.has(line, Cue::TextMark));
    if let (Some(start), Some(end)) = (marks.next(), marks.next()) {
        sketch.parts[..=start].fill(SentenceOutline::formality());
        sketch.parts[end..].fill(SentenceOutline::formality());
    }
    // An article says under its title what it is about. A long text under a plain first line is more often a story.
    let is_marked = body.sentences[0].kind == BlockKind::Heading;
    let has_title =
        body.is_heading(0) && (is_marked || body.words <= news::MOST_WORDS) && sketch::title(body).is_some();
    if has_title
        && body.paragraphs.iter().skip(1).take(news::LEAD_WAYS).any(|paragraph| body.is_prose(paragraph))
    {
        news::read(sketch);
        if body.words > news::MOST_WORDS {
            favour_openings(sketch);
        }
    } else if !Language::TUNED.contains(&body.language) && could_be_article(body) {
        news::read(sketch);
    }
}

/// In a language without cues, that is the likeliest kind of a short text that has no chapters and is no talk.
fn could_be_article(body: &Body) -> bool {
    const MOST_SECTIONS: usize = 2;
    body.words <= news::MOST_WORDS && body.sections.len() <= MOST_SECTIONS && !news::is_personal(body)
}

/// In a manual, the sentence that opens a chapter says what it is for, and the rest is detail.
fn favour_openings(sketch: &mut Sketch) {
    const WORTH: f32 = 1.5;
    let body = sketch.body;
    let chapters = body.sections.iter().filter(|section| section.parent.is_none_or(|parent| parent == 0));
    for first in chapters.map(|section| section.sentence + 1).filter(|&first| first < body.sentences.len()) {
        if let Some(merit) =
            sketch.parts[first].merit.as_mut().filter(|_| body.sentences[first].kind == BlockKind::Paragraph)
        {
            *merit += WORTH;
        }
    }
    let depths = body
        .sections
        .iter()
        .map(|section| (section.sentence, section.parent.is_some_and(|parent| parent > 0)));
    let ends = body.sections.iter().skip(1).map(|section| section.sentence).chain([body.sentences.len()]);
    for ((heading, _), end) in depths.zip(ends).filter(|&((_, is_inside_chapter), _)| is_inside_chapter) {
        sketch.parts[heading..end].iter_mut().for_each(|part| part.is_obscure = true);
    }
}
