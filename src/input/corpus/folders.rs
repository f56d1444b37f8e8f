//! Corpora as trees of folders, each layout known by the names at its top.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Topic;
use crate::input::listing::is_clutter;
use crate::input::{Document, Reader};
use crate::{Error, Result};

const DOCUMENT_FOLDERS: [&str; 9] =
    ["documents", "docs", "topics", "judgment", "judgments", "judgement", "judgements", "texts", "articles"];
const REFERENCE_FOLDERS: [&str; 6] =
    ["references", "reference", "models", "summaries-gold", "summary", "summaries"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Layout {
    /// Names match: `judgment/a.txt` or `documents/a/…`, with `summary/a.txt`, `references/a.1.txt` or `references/a/…`.
    #[default]
    Matched,
    /// `…_documents/T01_C1_01.txt` and `…_references/T01_C1_A1.txt`.
    Rpm2,
    /// `topics/a.txt.data`, with a review sentence on each line, and `summaries-gold/a/a.1.gold`.
    Opinosis,
    /// `docs/d30001t/…` or `docs/D0801A/D0801A-A/…`, and `models/D30001.M.100.T.A` or `models/D0801-A.M.100.A.A`.
    Nist,
}

/// The files of one topic.
#[derive(Default)]
pub(crate) struct Files {
    pub id: String,
    layout: Layout,
    documents: Vec<PathBuf>,
    references: Vec<PathBuf>,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's name without its extensions for kind and packing.
fn stem_of(path: &Path) -> String {
    let name = name_of(path);
    let name = name.trim_end_matches(".gz").trim_end_matches(".data");
    let is_kind = |extension: &str| extension.len() > 1 && extension.chars().all(char::is_alphabetic);
    name.rsplit_once('.')
        .filter(|(_, extension)| !path.is_dir() && is_kind(extension))
        .map_or(name, |(stem, _)| stem)
        .to_owned()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    Ok(paths)
}

fn is_named(path: &Path, names: &[&str]) -> bool {
    let name = name_of(path).to_lowercase();
    path.is_dir() && names.iter().any(|wanted| name == *wanted || name == format!("corpus_rpm2_{wanted}"))
}

pub(super) fn topics(root: &Path, reader: &Reader) -> Result<Vec<Files>> {
    let top = entries(root)?;
    let find = |names| top.iter().find(|path| is_named(path, names));
    let (documents, mut references) = (find(&DOCUMENT_FOLDERS), find(&REFERENCE_FOLDERS).cloned());
    // NIST ships other folders beside `docs`, such as `eval` and `dtds`.
    let has_nist_topics = |folder: &PathBuf| {
        entries(folder).is_ok_and(|inside| {
            inside.iter().any(|path| path.is_dir() && nist_topic(&name_of(path)).is_some())
        })
    };
    let is_alone = top.iter().filter(|path| path.is_dir()).count() == 1;
    let Some(documents) =
        documents.filter(|&folder| references.is_some() || is_alone || has_nist_topics(folder))
    else {
        return folder_a_topic(root, &top, reader);
    };
    let document_files = reader.list(documents)?.documents;
    let is_nist = |path: &PathBuf| path.parent().is_some_and(|folder| nist_topic(&name_of(folder)).is_some());
    let layout = match name_of(documents).to_lowercase().as_str() {
        "corpus_rpm2_documents" => Layout::Rpm2,
        "topics" if document_files.iter().any(|path| name_of(path).ends_with(".txt.data")) => {
            Layout::Opinosis
        }
        _ if document_files.iter().any(is_nist) => Layout::Nist,
        _ => Layout::Matched,
    };

    if layout == Layout::Nist {
        references = nist_references(references, root);
    }

    let mut topics = BTreeMap::<String, Files>::new();
    for path in document_files {
        if let Some(id) = layout.topic_of(&path, documents, false) {
            let files = topics.entry(id.clone()).or_insert_with(|| Files { id, layout, ..Files::default() });
            files.documents.push(path);
        }
    }
    if let Some(references) = references {
        // UK-Abs keeps whole summaries in `full`, beside copies that are cut into parts.
        let references = Some(references.join("full")).filter(|full| full.is_dir()).unwrap_or(references);
        for path in reader.list(&references)?.documents {
            let Some(id) = layout.topic_of(&path, &references, true) else { continue };
            let numbered = id.rsplit_once('.').map(|(topic, _)| topic).filter(|_| !topics.contains_key(&id));
            match topics.get_mut(numbered.unwrap_or(&id)) {
                Some(topic) => topic.references.push(path),
                None if layout == Layout::Matched => {
                    return Err(Error::input("no document has this summary's name").in_file(path));
                }
                // Published corpora are often copied in part.
                None => {}
            }
        }
    }
    Ok(topics.into_values().collect())
}

/// Each folder or loose file is a topic. A folder's references are in `references/`, or named `reference…`.
fn folder_a_topic(root: &Path, top: &[PathBuf], reader: &Reader) -> Result<Vec<Files>> {
    let mut topics: Vec<Files> = Vec::new();
    let has_folders = top.iter().any(|path| path.is_dir());
    for path in reader.list(root)?.documents {
        let Some(id) = Layout::Matched.topic_of(&path, root, false) else { continue };
        let is_loose = path.parent() == Some(root);
        if is_loose && has_folders && ["readme", "license", "licence"].contains(&&*id.to_lowercase()) {
            continue;
        }
        if is_loose || topics.last().is_none_or(|topic| topic.id != id) {
            topics.push(Files { id, ..Files::default() });
        }
        let mut inside_topic =
            path.ancestors().skip(1).take_while(|folder| folder.parent() != Some(root) && *folder != root);
        let is_reference = inside_topic.any(|folder| is_named(folder, &REFERENCE_FOLDERS))
            || !is_loose && name_of(&path).to_lowercase().starts_with("reference");
        if let Some(topic) = topics.last_mut() {
            if is_reference { topic.references.push(path) } else { topic.documents.push(path) }
        }
    }
    Ok(topics)
}

/// Finds NIST's references in `models` or `eval/models`. Where those are divided by task, the summaries of whole
/// English topics are task 2's.
fn nist_references(at_the_top: Option<PathBuf>, root: &Path) -> Option<PathBuf> {
    let inside =
        |folder: &Path, name: &str| entries(folder).ok()?.into_iter().find(|path| is_named(path, &[name]));
    let models = at_the_top.or_else(|| inside(&inside(root, "eval")?, "models"))?;
    Some(inside(&models, "2").unwrap_or(models))
}

/// The topic that one of NIST's names stands for: `d30001t` gives `D30001`, and `D0801A-A` gives `D0801-A`.
pub(crate) fn nist_topic(name: &str) -> Option<String> {
    let name = name.to_ascii_uppercase();
    let (topic, set) =
        name.split_once('-').map_or((&*name, String::new()), |(topic, set)| (topic, format!("-{set}")));
    let number = topic.strip_prefix('D')?.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    (number.len() >= 3 && number.bytes().all(|byte| byte.is_ascii_digit())).then(|| format!("D{number}{set}"))
}

impl Layout {
    fn topic_of(self, path: &Path, tree: &Path, is_reference: bool) -> Option<String> {
        match self {
            Self::Rpm2 => name_of(path).rsplit_once('_').map(|(topic, _)| topic.to_owned()),
            // Those without `.M.` summarise single documents.
            Self::Nist if is_reference => nist_topic(name_of(path).to_ascii_uppercase().split_once(".M.")?.0),
            Self::Nist => nist_topic(&name_of(path.parent()?)),
            Self::Matched | Self::Opinosis => {
                Some(stem_of(&tree.join(path.strip_prefix(tree).ok()?.components().next()?)))
            }
        }
    }
}

impl Files {
    pub(super) fn read(&self, reader: &Reader) -> Result<Topic> {
        let mut reader = reader.clone();
        if self.layout == Layout::Opinosis {
            reader.encoding.get_or_insert_with(|| "windows-1252".to_owned());
        }
        let mut documents = reader.read_files(&self.documents)?;
        if self.layout == Layout::Opinosis {
            let reviews = documents.iter().flat_map(|file| file.text.lines()).map(str::trim);
            documents = reviews.filter(|review| !review.is_empty()).map(Document::new).collect();
        }
        let language = match self.layout {
            Layout::Rpm2 => Some("fr".to_owned()),
            Layout::Opinosis | Layout::Nist => Some("en".to_owned()),
            Layout::Matched => None,
        };
        // ROUGE would count carriage returns against a limit in bytes.
        let references = reader
            .read_files(&self.references)?
            .into_iter()
            .map(|file| file.text.replace("\r\n", "\n").trim().to_owned());
        Ok(Topic {
            id: self.id.clone().into(),
            language,
            documents,
            references: references.collect(),
            ..Topic::default()
        })
    }
}
