//! `covsum read`

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Outcome, sources, terminal};
use crate::input::Locator;
use crate::outline::{DocumentOutline, Heading, KindChoice, Outline};
use crate::switch::Switch;
use crate::text::{Analysis, BlockSpan, LanguageChoice, Splitting, StopList, opening_name, printed};
use crate::{BlockKind, Document, Kind, Language, Location, Reader, Result};

/// Print the text of files as it was read, before any summary
#[derive(clap::Args)]
#[command(after_help = "Examples:
  covsum read judgment.pdf --cite
  covsum read judgment.pdf --outline
  covsum read page.html --whole-page
  covsum read contract.docx --format json")]
pub(super) struct Read {
    /// Files of any kind that `summarise` reads, or folders of them [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// JSON also has each block's kind and location, and the outline
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,
    /// Follow each block with its kind and its citation
    #[arg(long, switch(), help_heading = "Output")]
    cite: Option<bool>,
    /// Print only each document's kind, title and sections
    #[arg(long, switch(), help_heading = "Output")]
    outline: Option<bool>,
    /// What the documents are
    #[arg(long, default_value = "auto", help_heading = "Text")]
    kind: Kind,
    #[command(flatten)]
    reader: Reader,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(serde::Serialize)]
struct Report<'d> {
    name: &'d str,
    kind: Kind,
    title: Option<String>,
    court: Option<String>,
    date: Option<String>,
    reference: Option<String>,
    text: &'d str,
    blocks: Vec<Entry>,
    outline: Vec<Section>,
    warnings: Vec<String>,
}

#[derive(serde::Serialize)]
struct Entry {
    kind: BlockKind,
    start: usize,
    end: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    speaker: Option<String>,
    location: Location,
    citation: String,
}

#[derive(serde::Serialize)]
struct Section {
    heading: String,
    /// 1 for a section that is in no other.
    level: usize,
    start: usize,
}

impl Read {
    pub fn run(self) -> Result<Outcome> {
        self.reader.check()?;
        let documents = sources::read(&sources::or_standard_input(self.paths)?, &self.reader)?;
        terminal::reading_notes(&documents);
        let mut output = io::BufWriter::new(io::stdout().lock());
        match self.format {
            Format::Json => output.write_all(&as_json(&documents, self.kind))?,
            Format::Text if self.outline == Some(true) => {
                let outlines: Vec<_> =
                    documents.iter().map(|document| outline_text(document, self.kind)).collect();
                writeln!(output, "{}", outlines.join("\n\n"))?;
            }
            Format::Text => {
                let heading = |document: &Document| {
                    (documents.len() > 1).then(|| format!("==> {} <==", document.name().unwrap_or_default()))
                };
                let paragraphs = documents.iter().flat_map(|document| {
                    heading(document).into_iter().chain(lines(document, self.cite == Some(true)))
                });
                for (index, paragraph) in paragraphs.enumerate() {
                    writeln!(output, "{}{}", if index > 0 { "\n" } else { "" }, printed(&paragraph))?;
                }
            }
        }
        Ok(output.flush().map(|()| Outcome::Done)?)
    }
}

pub(super) fn as_json(documents: &[Document], kind: Kind) -> Vec<u8> {
    let reports: Vec<_> = documents.iter().map(|document| report(document, kind)).collect();
    super::records::json_line(&std::collections::BTreeMap::from([("documents", reports)]))
}

/// Each block as the page shows it, behind any automatic number or speaker.
fn lines(document: &Document, cites: bool) -> impl Iterator<Item = String> {
    let locator = Locator::new(document);
    document.spans().into_iter().map(move |BlockSpan { span, kind, number, speaker, .. }| {
        let text = &document.text()[span.clone()];
        let speaker = speaker.filter(|speaker| opening_name(text).map(printed).as_ref() != Some(speaker));
        let citation = cites.then(|| {
            format!("[{}, {}]", crate::config::name_of(&kind).replace('_', " "), locator.citation(span.start))
        });
        let parts = [number, speaker.map(|speaker| speaker + ":"), Some(text.to_owned()), citation];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    })
}

/// This command shows any text, so one that could not be summarised has an empty outline and no error.
fn shape(document: &Document, kind: Kind) -> DocumentOutline {
    let documents = std::slice::from_ref(document);
    let language = LanguageChoice::Labelled.language_of(documents, None).unwrap_or(Language::English);
    let analysis = Analysis::of(documents, language, Splitting::Clauses, &StopList::BuiltIn).ok();
    let outline = analysis
        .map(|analysis| Outline::of(&analysis, std::slice::from_ref(&document.origin), KindChoice::As(kind)));
    outline.and_then(|mut outline| outline.documents.pop()).unwrap_or_default()
}

fn sections(shape: &DocumentOutline) -> Vec<Section> {
    let section = |section: &crate::outline::Section| Section {
        heading: section.heading.clone(),
        level: shape.path_to(section.start).len(),
        start: section.start,
    };
    shape.sections.iter().map(section).collect()
}

fn outline_text(document: &Document, kind: Kind) -> String {
    let shape = shape(document, kind);
    let mut lines = vec![format!("{}: {}", printed(document.name().unwrap_or_default()), shape.kind)];
    let Heading { court, date, reference } = &shape.heading;
    for (name, value) in [("Title", &shape.title), ("Court", court), ("Date", date), ("Reference", reference)]
    {
        lines.extend(value.as_ref().map(|value| format!("{name}: {value}")));
    }
    lines.extend(sections(&shape).iter().map(|section| "  ".repeat(section.level) + &section.heading));
    lines.join("\n")
}

fn report(document: &Document, kind: Kind) -> Report<'_> {
    let (locator, blocks, shape) = (Locator::new(document), document.blocks(), shape(document, kind));
    let entry = |crate::Block { kind, text, start, level, number, speaker, .. }| Entry {
        kind,
        start,
        end: start + text.len(),
        level,
        number,
        speaker,
        location: locator.location(start),
        citation: locator.citation(start).to_string(),
    };
    Report {
        name: document.name().unwrap_or_default(),
        text: document.text(),
        blocks: blocks.into_iter().map(entry).collect(),
        outline: sections(&shape),
        kind: shape.kind,
        title: shape.title,
        court: shape.heading.court,
        date: shape.heading.date,
        reference: shape.heading.reference,
        warnings: document.notes().iter().map(ToString::to_string).collect(),
    }
}
