//! `covsum read`

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Outcome, sources, terminal};
use crate::input::Locator;
use crate::switch::Switch;
use crate::text::{BlockSpan, opening_name, printed};
use crate::{BlockKind, Document, Location, Reader, Result};

/// Print the text of files as it was read, before any summary
#[derive(clap::Args)]
#[command(after_help = "Examples:
  covsum read judgment.pdf --cite
  covsum read page.html --whole-page
  covsum read contract.docx --format json")]
pub(super) struct Read {
    /// Files of any kind that `summarise` reads, or folders of them [default: standard input]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// JSON also has each block's kind and location, and the outline of the headings
    #[arg(long, default_value = "text", help_heading = "Output")]
    format: Format,
    /// Follow each block with its kind and its citation
    #[arg(long, switch(), help_heading = "Output")]
    cite: Option<bool>,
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
    text: &'d str,
    blocks: Vec<Entry>,
    outline: Vec<Section>,
    warnings: Vec<&'d str>,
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
    level: Option<u8>,
    start: usize,
}

impl Read {
    pub fn run(self) -> Result<Outcome> {
        self.reader.check()?;
        let documents = sources::read(&sources::or_standard_input(self.paths)?, &self.reader)?;
        for document in &documents {
            let name = document.name().unwrap_or_default();
            document.reading_notes().for_each(|note| terminal::note(format_args!("{name}: {note}")));
        }
        let mut output = io::BufWriter::new(io::stdout().lock());
        match self.format {
            Format::Json => {
                let reports: Vec<_> = documents.iter().map(report).collect();
                output.write_all(&super::records::json_line(&std::collections::BTreeMap::from([(
                    "documents",
                    reports,
                )])))?;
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

fn report(document: &Document) -> Report<'_> {
    let (locator, blocks) = (Locator::new(document), document.blocks());
    let headings = blocks.iter().filter(|block| block.kind == BlockKind::Heading);
    let outline = headings
        .map(|block| Section { heading: printed(&block.text), level: block.level, start: block.start })
        .collect();
    let entry = |crate::Block { kind, text, start, level, number, speaker, .. }| Entry {
        kind,
        start,
        end: start + text.len(),
        level,
        number,
        speaker,
        location: locator.location(start),
        citation: locator.citation(start),
    };
    Report {
        name: document.name().unwrap_or_default(),
        text: document.text(),
        blocks: blocks.into_iter().map(entry).collect(),
        outline,
        warnings: document.reading_notes().collect(),
    }
}
