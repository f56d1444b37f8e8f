//! What the page's script may ask for, and the reply to each request.

use serde::Deserialize;
use serde_json::{Value, json};

use super::command::command;
use super::error::{MAX_FILES, MAX_TEXT_MEGABYTES, PageError};
use super::session::{SavedState, Session, StopFlags};
use crate::error::{Cause, Unreadable};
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
    let message = match error {
        PageError::Library(error) => report::error_text(error, locale),
        PageError::NoSuchFile(_) => locale.text("no-such-file").to_owned(),
        PageError::Full { name } => locale.fill("full", &[name, &MAX_FILES, &MAX_TEXT_MEGABYTES]),
    };
    // The script offers to read such a file again in another encoding.
    let is_wrong_encoding = matches!(error, PageError::Library(error) if matches!(error.cause(), Some(Cause::Unreadable(Unreadable::WrongEncoding { .. }))));
    json!({"error": message, "kind": if is_wrong_encoding { "wrong-encoding" } else { error.kind() }})
}

fn sources(session: &Session, ids: &[u64], locale: Locale, stop: &StopFlags) -> Result<Value, PageError> {
    let files = session.files.get_each(ids)?;
    let (_, prepared) = session.topic(&files, Flags::default(), stop)?;
    let keys =
        files.iter().flat_map(|file| (0..file.documents.len()).map(|index| format!("{}-{index}", file.id)));
    Ok(json!({"html": live::sources(prepared.topic(), keys, locale)?}))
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
    let (summariser, prepared) = session.topic(&files, flags.clone(), stop)?;
    let summary = match prepared.summarise(&summariser) {
        Ok(summary) => report::sendable_with(summary, |note| report::note_text(note, locale)),
        Err(error) => {
            let Some(Cause::Unmet(unmet)) = error.cause() else { return Err(error.into()) };
            let sentences = prepared.topic().analysis.sentences.iter().enumerate();
            let kept = sentences.filter(|(id, _)| settings.keep.contains(id));
            let kept_words = kept.map(|(_, sentence)| sentence.text.split_whitespace().count()).sum();
            let message = report::unmet_text(unmet, settings.words, kept_words, locale);
            return Ok(json!({"error": message, "kind": PageError::from(error).kind()}));
        }
    };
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
    let (summariser, prepared) =
        session.topic(&session.files.get_each(&settings.files)?, settings.flags(), stop)?;
    let budget = summariser.budget();
    let summary = |summariser: crate::Summariser| prepared.summarise(&summariser).map(report::sendable);
    let text = match format {
        DownloadFormat::Markdown => report::summary_brief(&summary(summariser)?, budget),
        DownloadFormat::Html => report::summary_page(&summary(summariser.with_curve())?, budget)?,
    };
    Ok(json!({"text": report::printable(&text)}))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEWS: &[u8] =
        b"A storm closed the harbour on Tuesday night. Repairs to the sea wall will take a month.";

    fn session() -> Session {
        Session::new(Reader::new(), None).unwrap()
    }

    fn ask(session: &Session, language: &str, mut request: Value, bytes: &[u8]) -> Value {
        request["language"] = language.into();
        perform(session, serde_json::from_value(request).unwrap(), bytes, &StopFlags::default())
    }

    #[test]
    fn a_file_is_added_steered_downloaded_and_removed() {
        let session = session();
        let ask = |request, bytes| ask(&session, "en", request, bytes);
        let id = &ask(json!({"action": "add-file", "name": "my news.txt"}), NEWS)["id"];
        let settings = json!({"files": [id], "words": 10, "ban": [0]});
        let brief = ask(json!({"action": "brief", "settings": settings, "is_draft": false}), b"");
        assert_eq!((&brief["chosen"], &brief["reasons"][0]), (&json!([1]), &json!("excluded")));
        assert_eq!(brief["command"], "covsum summarise 'my news.txt' --words 10 --ban 0");
        let saved = ask(json!({"action": "download", "settings": settings, "format": "markdown"}), b"");
        assert!(
            saved["text"].as_str().unwrap().contains("- Repairs to the sea wall will take a month. (line 1)")
        );
        ask(json!({"action": "remove-file", "id": id}), b"");
        assert_eq!(ask(json!({"action": "sources", "files": [id]}), b"")["kind"], "not-found");
    }

    #[test]
    fn a_failure_has_a_kind_and_a_sentence_in_the_language_of_the_page() {
        let session = session();
        for (language, unreadable, unmet) in [
            ("en", "not saved as UTF-8", "5 words: they have 8"),
            ("fr", "pas enregistré en UTF-8", "elles en comptent 8"),
        ] {
            let failure = ask(&session, language, json!({"action": "add-file", "name": "a.txt"}), b"caf\xe9");
            let message = failure["error"].as_str().unwrap();
            assert!(
                failure["kind"] == "wrong-encoding"
                    && message.contains(unreadable)
                    && !message.contains("--")
            );
            let id = &ask(&session, language, json!({"action": "add-file", "name": "b.txt"}), NEWS)["id"];
            let settings = json!({"files": [id], "words": 5, "keep": [0]});
            let failure = ask(
                &session,
                language,
                json!({"action": "brief", "settings": settings, "is_draft": true}),
                b"",
            );
            assert!(failure["error"].as_str().unwrap().contains(unmet), "{failure}");
        }
    }

    #[test]
    fn failures_at_the_start_are_reported_until_the_page_saves() {
        let session = session();
        let ask = |request| ask(&session, "fr", request, b"");
        session.open_with_stored_files(vec![PageError::Full { name: "a.txt".into() }]);
        assert_eq!(ask(json!({"action": "load"}))["failures"][0]["kind"], "full");
        ask(json!({"action": "save", "choices": {"words": 40}}));
        assert_eq!(ask(json!({"action": "load"})), json!({"choices": {"words": 40}, "failures": []}));
    }
}
