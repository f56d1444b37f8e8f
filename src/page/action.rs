//! What the page's script may ask for, and the reply to each request.

use serde::Deserialize;
use serde_json::{Value, json};

use super::command::command;
use super::error::PageError;
use super::session::{SavedState, Session, StopFlags};
use crate::report::{self, Locale, live};
use crate::select::Search;
use crate::summary::Flags;
use crate::{Budget, Reader};

/// The search effort for a draft, which is the quick summary that shows while the proved one is sought.
const DRAFT_EFFORT: f64 = 0.004;
/// The samples are model-written judgments.
const ENGLISH_SAMPLE: &str = include_str!("../../tests/fixtures/kinds/en-us-state.txt");
const FRENCH_SAMPLE: &str = include_str!("../../tests/fixtures/kinds/fr-appel.txt");

/// An action, and the language of its reply. In JSON: `{"language": "fr", "action": "remove-file", "id": 3}`.
#[derive(Deserialize)]
pub(crate) struct PageRequest {
    language: Locale,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
enum Action {
    /// Gives the `choices` that were last saved, and the `failures` of the files that were named at the start.
    Load,
    /// Keeps the script's choices for a reload or another tab.
    Save {
        choices: Value,
    },
    /// Gives the `id` and `name` of all stored `files`.
    ListFiles,
    /// Reads the bytes that come with the request, and gives the new file's `id`.
    AddFile {
        name: String,
        encoding: Option<String>,
    },
    /// Stores the sample in the page's language, and gives its `id`.
    AddSample,
    RemoveFile {
        id: u64,
    },
    /// Gives the `html` of these files, with an element for each sentence.
    Sources {
        files: Vec<u64>,
    },
    /// Gives a summary's `html`, its figures, the reason why each sentence is in or out, and the equivalent `command`.
    Brief {
        settings: BriefSettings,
        is_draft: bool,
    },
    /// Gives the `text` of the file that the equivalent command would write.
    Download {
        settings: BriefSettings,
        format: DownloadFormat,
    },
}

/// What the user has chosen. `keep` and `ban` count sentences from 0, through all the files.
#[derive(Deserialize, Default)]
#[serde(default)]
struct BriefSettings {
    files: Vec<u64>,
    words: usize,
    query: Option<String>,
    keep: Vec<usize>,
    ban: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum DownloadFormat {
    Markdown,
    Html,
}

impl PageRequest {
    /// Whether the action neither reads a file nor searches, and so need not wait for a worker thread.
    pub fn is_instant(&self) -> bool {
        matches!(
            self.action,
            Action::Load | Action::Save { .. } | Action::ListFiles | Action::RemoveFile { .. }
        )
    }
}

impl BriefSettings {
    fn flags(&self) -> Flags {
        let (query, keep, ban) = (self.query.clone(), self.keep.clone(), self.ban.clone());
        Flags { budget: Budget::Words(self.words).into(), query, keep, ban, ..Flags::default() }
    }
}

/// Does what the request asks. `bytes` is the file for `add-file`, and is otherwise empty.
///
/// A failure's reply is `{"error": …, "kind": …}`, where the error is a finished sentence in the page's language.
pub(crate) fn perform(session: &Session, request: PageRequest, bytes: &[u8], stop: &StopFlags) -> Value {
    let PageRequest { language: locale, action } = request;
    let add = |name, reader, bytes| session.add_file(name, reader, bytes).map(|file| json!({"id": file.id}));
    let reply = match action {
        Action::Load => {
            let saved = session.saved();
            let failures = Vec::from_iter(saved.failures.iter().map(|error| failure(error, locale)));
            Ok(json!({"choices": saved.choices, "failures": failures}))
        }
        Action::Save { choices } => {
            *session.saved() = SavedState { choices, failures: Vec::new() };
            Ok(json!({}))
        }
        Action::ListFiles => {
            let files = session.files.all().into_iter().map(|file| json!({"id": file.id, "name": file.name}));
            Ok(json!({"files": Vec::from_iter(files)}))
        }
        Action::AddFile { name, encoding } => {
            add(name, encoding.into_iter().fold(session.reader().clone(), Reader::encoding), bytes)
        }
        Action::AddSample => {
            let sample = locale.pick(ENGLISH_SAMPLE, FRENCH_SAMPLE);
            add(locale.text("sample-name").to_owned(), Reader::new(), sample.as_bytes())
        }
        Action::RemoveFile { id } => session.files.remove(id).map(|()| json!({})),
        Action::Sources { files } => sources(session, &files, locale, stop),
        Action::Brief { settings, is_draft } => brief(session, &settings, is_draft, locale, stop),
        Action::Download { settings, format } => download(session, &settings, format, stop),
    };
    reply.unwrap_or_else(|error| failure(&error, locale))
}

fn failure(error: &PageError, locale: Locale) -> Value {
    json!({"error": error.to_string(), "kind": error.kind()})
}

fn sources(session: &Session, ids: &[u64], locale: Locale, stop: &StopFlags) -> Result<Value, PageError> {
    let files = session.files.get_each(ids)?;
    let (_, topic) = session.topic(&files, Flags::default(), stop)?;
    let keys =
        files.iter().flat_map(|file| (0..file.documents.len()).map(|index| format!("{}-{index}", file.id)));
    Ok(json!({"html": live::sources(&topic, keys, locale)?}))
}

fn brief(
    session: &Session,
    settings: &BriefSettings,
    is_draft: bool,
    locale: Locale,
    stop: &StopFlags,
) -> Result<Value, PageError> {
    let files = session.files.get_each(&settings.files)?;
    let search = if is_draft { Search::new().effort(DRAFT_EFFORT) } else { Search::new() };
    let flags = Flags { explain: Some(true), search, ..settings.flags() };
    let (summariser, topic) = session.topic(&files, flags.clone(), stop)?;
    let summary = report::sendable(summariser.summarise_prepared(&topic)?);
    let candidates = summary.explanation.iter().flat_map(|explanation| &explanation.candidates);
    let chosen =
        candidates.clone().enumerate().filter_map(|(id, candidate)| candidate.selected.then_some(id));
    Ok(json!({
        "html": live::brief(&summary, locale)?,
        "words": summary.size.words,
        "sentences": summary.size.sentences,
        "gap": summary.gap(),
        "chosen": Vec::from_iter(chosen),
        "reasons": Vec::from_iter(candidates.map(|candidate| candidate.reason)),
        "command": command(&files, &flags, settings.words, session.embeddings.as_deref()),
    }))
}

fn download(
    session: &Session,
    settings: &BriefSettings,
    format: DownloadFormat,
    stop: &StopFlags,
) -> Result<Value, PageError> {
    let (summariser, topic) =
        session.topic(&session.files.get_each(&settings.files)?, settings.flags(), stop)?;
    let budget = summariser.budget();
    let summary = |summariser: crate::Summariser| summariser.summarise_prepared(&topic).map(report::sendable);
    let text = match format {
        DownloadFormat::Markdown => report::summary_brief(&summary(summariser)?, budget),
        DownloadFormat::Html => report::summary_page(&summary(summariser.with_curve())?, budget)?,
    };
    // The command prints a space for each control character that a terminal would obey.
    Ok(json!({"text": text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ")}))
}
