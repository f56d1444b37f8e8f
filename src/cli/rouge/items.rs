//! Summaries with their references, from JSON lines, files, parallel files or folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use crate::input::{Line, Lines, Listing};
use crate::rouge::Counts;
use crate::{Document, Error, Reader, Result};

/// The files that hold the items, and how to read them.
#[derive(clap::Args)]
pub(super) struct Inputs {
    /// One of the inputs below
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// The files are parallel, with one item a line
    #[arg(long)]
    pub lines: bool,
    /// What separates the sentences within a line, such as `<n>`
    #[arg(long, value_name = "TEXT")]
    sentence_separator: Option<String>,
    /// Document-weighted ROUGE-n: score against the input, given as "documents" or in the references' place
    #[arg(long)]
    pub document_weighted: bool,
    #[command(flatten)]
    pub reader: Reader,
}

#[derive(Default)]
pub(super) struct Item {
    pub id: Value,
    pub line: Option<usize>,
    pub summary: String,
    pub references: Vec<String>,
    /// Read in the references' place, for document-weighted ROUGE.
    pub documents: Vec<Document>,
}

/// The counts of all items, in input order.
#[derive(Default)]
pub(super) struct Scored {
    pub ids: Vec<Value>,
    pub counts: Vec<Vec<Counts>>,
}

/// An item that may not be read yet, so that workers share that cost.
pub(super) enum Source {
    Json(Line),
    Files { id: String, summary: PathBuf, references: Vec<PathBuf> },
    Read(Item),
}

#[derive(Deserialize)]
#[serde(expecting = "an item with \"summary\" and \"references\"")]
struct Record {
    id: Option<Value>,
    summary: String,
    #[serde(default, alias = "reference")]
    references: Value,
    #[serde(default)]
    documents: Value,
}

pub(super) fn sources(inputs: &Inputs) -> Result<Box<dyn Iterator<Item = Result<Source>> + Send>> {
    let (summaries, references) = (&inputs.paths[0], &inputs.paths[1..]);
    if references.is_empty() {
        let lacks_references = inputs.lines || summaries.is_dir();
        Error::first_setting_fault(&[(lacks_references, "name the references after the summaries")])?;
        return Ok(Box::new(Lines::open(summaries, &inputs.reader)?.map(|line| line.map(Source::Json))));
    }
    let sources = if inputs.lines {
        parallel(summaries, references, &inputs.reader)?
    } else if summaries.is_dir() {
        matched(summaries, references, &inputs.reader)?
    } else {
        let (id, references) = (summaries.to_string_lossy().into(), files_in(references, &inputs.reader)?);
        vec![Source::Files { id, summary: summaries.clone(), references }]
    };
    Ok(Box::new(sources.into_iter().map(Ok)))
}

fn files_in(paths: &[PathBuf], reader: &Reader) -> Result<Vec<PathBuf>> {
    // Summaries come with any extension (`.decoded`, `.spl`), and none may be passed over.
    let files = |path: &PathBuf| reader.list_all(path).map(Listing::all_files);
    Ok(paths.iter().map(files).collect::<Result<Vec<_>>>()?.concat())
}

fn parallel(summaries: &Path, references: &[PathBuf], reader: &Reader) -> Result<Vec<Source>> {
    let item = |(number, summary): (usize, &str)| Item {
        id: number.into(),
        line: Some(number),
        summary: summary.to_owned(),
        ..Item::default()
    };
    let mut items: Vec<_> = (1..).zip(reader.read_text(summaries)?.lines()).map(item).collect();
    for path in references {
        let text = reader.read_text(path)?;
        let (ours, theirs) = (items.len(), text.lines().count());
        // Blank lines at the end of a file are no items, unless the other has text there.
        let filled = items
            .iter()
            .rposition(|item| !item.summary.trim().is_empty() || !item.references.is_empty())
            .map_or(0, |last| last + 1);
        if text.trim_end().lines().count() > ours || filled > theirs {
            let message = format!(
                "it has {theirs} lines, but {} has {ours}: item {} is in only one",
                summaries.display(),
                ours.min(theirs) + 1
            );
            return Err(Error::input(message).in_file(path));
        }
        for (item, reference) in
            items.iter_mut().zip(text.lines()).filter(|(_, reference)| !reference.trim().is_empty())
        {
            item.references.push(reference.to_owned());
        }
    }
    while items.pop_if(|item| item.summary.trim().is_empty() && item.references.is_empty()).is_some() {}
    Ok(items.into_iter().map(Source::Read).collect())
}

/// `a.txt` goes with `a.txt`, `a.1.txt`, `a.B.ref` or the files in `a/`.
fn matched(summaries: &Path, folders: &[PathBuf], reader: &Reader) -> Result<Vec<Source>> {
    let name = |path: &Path, folder: &Path| {
        path.strip_prefix(folder).unwrap_or(path).with_extension("").to_string_lossy().into_owned()
    };
    let mut items = BTreeMap::new();
    for summary in files_in(&[summaries.to_owned()], reader)? {
        if let Some((other, _)) = items.insert(name(&summary, summaries), (summary.clone(), Vec::new())) {
            return Err(Error::input(format!("it has the same name as {}", other.display())).in_file(summary));
        }
    }
    for folder in folders {
        for reference in files_in(std::slice::from_ref(folder), reader)? {
            let name = name(&reference, folder);
            let prefixes = name.rmatch_indices(['.', '/', '\\']).map(|(end, _)| &name[..end]);
            let id = std::iter::once(&*name).chain(prefixes).find(|id| items.contains_key(*id));
            let Some((_, references)) = id.and_then(|id| items.get_mut(id)) else {
                let message = format!("no summary in {} has this reference's name", summaries.display());
                return Err(Error::input(message).in_file(reference));
            };
            references.push(reference);
        }
    }
    let source = |(id, (summary, references))| Source::Files { id, summary, references };
    Ok(items.into_iter().map(source).collect())
}

impl Item {
    fn from_json(line: &Line, document_weighted: bool) -> Result<Self> {
        let Record { id, summary, references, documents } = line.json()?;
        let (texts, field) =
            if document_weighted { (documents, "documents") } else { (references, "references") };
        let references = match texts {
            Value::Null => Vec::new(),
            Value::String(text) => vec![text],
            list => serde_json::from_value(list)
                .map_err(|_| Error::input(format!("{field:?} must be a list of strings")))?,
        };
        let id = id.unwrap_or(line.number.into());
        Ok(Self { id, line: Some(line.number), summary, references, documents: Vec::new() })
    }
}

impl Source {
    pub fn read(self, inputs: &Inputs) -> Result<Item> {
        let mut item = match self {
            Self::Json(line) => Item::from_json(&line, inputs.document_weighted)
                .map_err(|error| error.at_line(line.number).in_file(&inputs.paths[0]))?,
            Self::Files { id, summary, references } => {
                let mut item =
                    Item { id: id.into(), summary: inputs.reader.read_text(&summary)?, ..Item::default() };
                if inputs.document_weighted {
                    item.documents = inputs.reader.read_files(&references)?;
                } else {
                    item.references =
                        references.iter().map(|path| inputs.reader.read_text(path)).collect::<Result<_>>()?;
                }
                item
            }
            Self::Read(item) => item,
        };
        if let Some(separator) = inputs.sentence_separator.as_ref().filter(|separator| !separator.is_empty())
        {
            for text in item.references.iter_mut().chain([&mut item.summary]) {
                *text = text.replace(separator, "\n");
            }
        }
        if inputs.document_weighted {
            item.documents.extend(item.references.drain(..).map(Document::new));
        }
        Ok(item)
    }
}
