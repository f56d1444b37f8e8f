//! The reading page: its frame, and the two parts that its script asks for and puts in place.

use std::collections::HashMap;

use askama::Template;

use super::Words;
use super::html::render;
use super::lines::{Footer, Lines};
use super::parts::title;
use crate::outline::Shape;
use crate::summary::Prepared;
use crate::text::{BlockKind, Sentence};
use crate::{Document, Language, Result, Summary};

pub(crate) const STYLE: &str = concat!(
    include_str!("templates/base.css"),
    include_str!("templates/summary.css"),
    include_str!("templates/live/page.css"),
);
pub(crate) const SCRIPT: &str = include_str!("templates/live/page.js");
pub(crate) const ICON: &str = include_str!("templates/live/icon.svg");

#[derive(Template)]
#[template(path = "live/shell.html")]
struct Shell<'a> {
    words: &'a Words,
    token: &'a str,
    most_bytes: u64,
}

pub(crate) fn shell(words: &Words, token: &str, most_bytes: u64) -> Result<String> {
    render(&Shell { words, token, most_bytes })
}

#[derive(Template)]
#[template(path = "live/brief.html")]
struct Brief<'a> {
    summary: &'a Summary,
    title: &'a str,
    lines: Lines<'a>,
    words: &'a Words,
}

/// The summary must have its explanation.
pub(crate) fn brief(summary: &Summary, words: &Words) -> Result<String> {
    let explanation = summary.explanation.as_ref().expect("pages are made from explained summaries");
    let lines = Lines::of(summary, explanation, Footer::Controls(words));
    render(&Brief { summary, title: title(summary), lines, words })
}

#[derive(Template)]
#[template(path = "live/sources.html")]
struct Sources<'a> {
    sources: Vec<Source<'a>>,
    words: &'a Words,
}

struct Source<'a> {
    /// It stays the same when other documents come and go.
    key: String,
    document: &'a Document,
    language: Language,
    shape: &'a Shape,
    blocks: Vec<Block<'a>>,
}

struct Block<'a> {
    is_heading: bool,
    /// The number or the speaker that the file shows before its text.
    opening: Option<String>,
    /// Each with whether white space comes before it.
    sentences: Vec<(bool, &'a Sentence<'a>)>,
}

/// `keys` has one for each document.
pub(crate) fn sources(topic: &Prepared, keys: impl Iterator<Item = String>, words: &Words) -> Result<String> {
    let (analysis, outline) = topic.read();
    let mut sources: Vec<_> = (keys.zip(topic.documents()).enumerate())
        .map(|(index, (key, document))| {
            let (language, shape) = (topic.languages().of_documents[index], &outline.documents[index]);
            Source { key, document, language, shape, blocks: Vec::new() }
        })
        .collect();
    for sentences in analysis.documents() {
        let source = &mut sources[sentences[0].document];
        source.blocks = blocks(source.document, source.shape, sentences);
    }
    render(&Sources { sources, words })
}

fn blocks<'a>(document: &Document, shape: &Shape, sentences: &'a [Sentence<'a>]) -> Vec<Block<'a>> {
    let text = document.text();
    let unwritten = |span: crate::text::BlockSpan| {
        let speaker = span.speaker.filter(|speaker| !text[span.span.clone()].starts_with(&**speaker));
        let number = span.number.filter(|number| !text[span.span.clone()].starts_with(&**number));
        Some((span.span.start, number.or(speaker.map(|speaker| speaker + ":"))?))
    };
    let mut openings: HashMap<_, _> = document.spans().into_iter().filter_map(unwritten).collect();
    let block = |own: &'a [Sentence<'a>]| Block {
        is_heading: own[0].kind == BlockKind::Heading
            || shape.sections.binary_search_by_key(&own[0].start, |section| section.start).is_ok()
                && own.len() == 1,
        opening: openings.remove(&own[0].start),
        sentences: own
            .iter()
            .map(|sentence| (text[..sentence.start].ends_with(char::is_whitespace), sentence))
            .collect(),
    };
    sentences.chunk_by(|_, next| !next.opens_block).map(block).collect()
}
