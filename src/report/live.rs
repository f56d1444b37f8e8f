//! The reading page's markup: the empty page, and the summary and the sources that its script puts into it.

use std::collections::HashMap;

use askama::Template;

use super::Locale;
use super::groups::{subtitle, title};
use super::html::render;
use super::lines::{LineFooter, SummaryLines};
use crate::outline::DocumentOutline;
use crate::summary::Outlined;
use crate::text::{BlockKind, Sentence};
use crate::{Document, Language, Result, Summary};

pub(crate) const STYLE: &str = concat!(
    include_str!("templates/base.css"),
    include_str!("templates/summary.css"),
    include_str!("templates/live/page.css"),
);
/// The script's ES modules, each with its file name. `main.js` imports the others.
pub(crate) const SCRIPTS: [(&str, &str); 9] = [
    ("backend.js", include_str!("templates/live/backend.js")),
    ("brief.js", include_str!("templates/live/brief.js")),
    ("choices.js", include_str!("templates/live/choices.js")),
    ("dom.js", include_str!("templates/live/dom.js")),
    ("export.js", include_str!("templates/live/export.js")),
    ("files.js", include_str!("templates/live/files.js")),
    ("main.js", include_str!("templates/live/main.js")),
    ("sources.js", include_str!("templates/live/sources.js")),
    ("state.js", include_str!("templates/live/state.js")),
];
pub(crate) const ICON: &str = include_str!("templates/live/icon.svg");

#[derive(Template)]
#[template(path = "live/shell.html")]
struct ShellView<'a> {
    locale: Locale,
    token: &'a str,
    max_bytes: u64,
}

pub(crate) fn shell(locale: Locale, token: &str, max_bytes: u64) -> Result<String> {
    render(&ShellView { locale, token, max_bytes })
}

#[derive(Template)]
#[template(path = "live/brief.html")]
struct BriefView<'a> {
    summary: &'a Summary,
    title: &'a str,
    subtitle: Option<String>,
    lines: SummaryLines<'a>,
    locale: Locale,
}

/// The summary must have its explanation.
pub(crate) fn brief(summary: &Summary, locale: Locale) -> Result<String> {
    let explanation = summary.explanation.as_ref().expect("pages are made from explained summaries");
    let lines = SummaryLines::of(summary, explanation, LineFooter::Controls(locale));
    render(&BriefView { summary, title: title(summary), subtitle: subtitle(summary), lines, locale })
}

#[derive(Template)]
#[template(path = "live/sources.html")]
struct SourcesView<'a> {
    sources: Vec<DocumentView<'a>>,
    locale: Locale,
}

struct DocumentView<'a> {
    /// Identifies the document to the script. Unlike its index, this stays the same when other files are added or removed.
    key: String,
    document: &'a Document,
    language: Language,
    shape: &'a DocumentOutline,
    blocks: Vec<BlockView<'a>>,
}

struct BlockView<'a> {
    is_heading: bool,
    /// The number or the speaker that the file shows before the block, if it is not in the block's text.
    prefix: Option<String>,
    /// Each sentence, with whether white space comes before it.
    sentences: Vec<(bool, &'a Sentence<'a>)>,
}

/// `keys` gives each of the topic's documents its key, in order.
pub(crate) fn sources(
    topic: &Outlined,
    keys: impl Iterator<Item = String>,
    locale: Locale,
) -> Result<String> {
    let Outlined { documents, languages, analysis, outline } = topic;
    let mut sources: Vec<_> = (keys.zip(*documents).enumerate())
        .map(|(index, (key, document))| {
            let (language, shape) = (languages.of_documents[index], &outline.documents[index]);
            DocumentView { key, document, language, shape, blocks: Vec::new() }
        })
        .collect();
    for sentences in analysis.documents() {
        let source = &mut sources[sentences[0].document];
        source.blocks = blocks(source.document, source.shape, sentences);
    }
    render(&SourcesView { sources, locale })
}

fn blocks<'a>(
    document: &Document,
    shape: &DocumentOutline,
    sentences: &'a [Sentence<'a>],
) -> Vec<BlockView<'a>> {
    let text = document.text();
    let prefix = |span: crate::text::BlockSpan| {
        let speaker = span.speaker.filter(|speaker| !text[span.span.clone()].starts_with(&**speaker));
        let number = span.number.filter(|number| !text[span.span.clone()].starts_with(&**number));
        Some((span.span.start, number.or(speaker.map(|speaker| speaker + ":"))?))
    };
    let mut prefixes: HashMap<_, _> = document.spans().into_iter().filter_map(prefix).collect();
    let block = |sentences: &'a [Sentence<'a>]| BlockView {
        is_heading: sentences[0].kind == BlockKind::Heading
            || shape.sections.binary_search_by_key(&sentences[0].start, |section| section.start).is_ok()
                && sentences.len() == 1,
        prefix: prefixes.remove(&sentences[0].start),
        sentences: sentences
            .iter()
            .map(|sentence| (text[..sentence.start].ends_with(char::is_whitespace), sentence))
            .collect(),
    };
    sentences.chunk_by(|_, next| !next.opens_block).map(block).collect()
}
