//! The reading page's own routes. They serve only its script, and may change with it.

use std::path::PathBuf;
use std::sync::{Arc, PoisonError};

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::{Value, json};

use super::command::command;
use super::failure::{Failure, Reply, json, typed};
use super::server::{Server, json_body};
use super::workers::Signals;
use crate::cli::terminal;
use crate::report::{Words, live, sendable};
use crate::select::Search;
use crate::summary::Flags;
use crate::{Budget, Reader, Result};

/// The effort behind the answer that is shown while the proof is sought.
const DRAFT_EFFORT: f64 = 0.004;

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/", get(shell))
        .route("/page/style.css", get(async || typed("text/css; charset=utf-8", live::STYLE)))
        .route("/page/script.js", get(async || typed("text/javascript; charset=utf-8", live::SCRIPT)))
        .route("/page/icon.svg", get(async || typed("image/svg+xml", live::ICON)))
        .route("/page/state", get(state).put(save))
        .route("/page/{language}/sample", post(sample))
        .route("/page/{language}/sources", post(sources))
        .route("/page/{language}/brief", post(brief))
}

/// A path that is missing is an error. A file that cannot be read is told on the page, like one that is dropped there.
pub(super) fn open_with(server: &Server, paths: &[PathBuf]) -> Result<()> {
    let (reader, mut files, mut faults) = (server.reader(), Vec::new(), Vec::new());
    for path in paths {
        if path.as_os_str() != "-" {
            path.metadata().map_err(|cause| crate::Error::from(cause).in_file(path))?;
        }
        for path in reader.list(path)?.documents {
            let read = reader.read_files(std::slice::from_ref(&path)).map_err(Failure::from);
            match read.and_then(|read| server.shelf.add(path.to_string_lossy().into(), reader.clone(), read))
            {
                Ok(file) => files.push(file.id),
                Err(failure) => faults.push(failure.message),
            }
        }
    }
    faults.iter().for_each(terminal::note);
    *server.page_state.lock().unwrap_or_else(PoisonError::into_inner) =
        json!({"files": files, "faults": faults});
    Ok(())
}

#[derive(Deserialize)]
struct Address {
    language: Option<String>,
}

async fn shell(
    State(server): State<Arc<Server>>,
    Query(address): Query<Address>,
    headers: HeaderMap,
) -> Reply {
    let preferred = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let words = Words::of(address.language.as_deref().or(preferred).unwrap_or_default());
    Ok(typed("text/html; charset=utf-8", live::shell(words, &server.token, server.reader().limits().bytes)?))
}

async fn state(State(server): State<Arc<Server>>) -> Reply {
    Ok(json(&server.page_state.lock().unwrap_or_else(PoisonError::into_inner)))
}

async fn save(State(server): State<Arc<Server>>, body: Body) -> Reply<StatusCode> {
    let state: Value = json_body(body).await?;
    *server.page_state.lock().unwrap_or_else(PoisonError::into_inner) = state;
    Ok(StatusCode::NO_CONTENT)
}

async fn sample(State(server): State<Arc<Server>>, Path(language): Path<String>) -> Reply {
    let (words, reader) = (Words::of(&language), Reader::new());
    let documents = reader.read_bytes(words.get("sample-name"), words.sample)?;
    Ok(json(&server.shelf.add(words.get("sample-name").to_owned(), reader, documents)?.listed()))
}

/// What the reader has chosen.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Choices {
    files: Vec<u64>,
    words: usize,
    query: Option<String>,
    keep: Vec<usize>,
    ban: Vec<usize>,
    is_draft: bool,
}

async fn sources(State(server): State<Arc<Server>>, Path(language): Path<String>, body: Body) -> Reply {
    let (Choices { files, .. }, shared) = (json_body(body).await?, server.clone());
    let job = move |signals: &Signals| {
        let files = shared.files(&files)?;
        let (_, topic) = shared.topic(&files, Flags::default(), signals)?;
        let keys =
            files.iter().flat_map(|file| (0..file.documents.len()).map(|own| format!("{}-{own}", file.id)));
        Ok(json(&json!({"html": live::sources(&topic, keys, Words::of(&language))?})))
    };
    server.workers.run(job).await
}

async fn brief(State(server): State<Arc<Server>>, Path(language): Path<String>, body: Body) -> Reply {
    let (choices, shared): (Choices, _) = (json_body(body).await?, server.clone());
    let job = move |signals: &Signals| {
        let (files, budget) = (shared.files(&choices.files)?, Budget::Words(choices.words));
        let flags = Flags {
            budget: budget.into(),
            query: choices.query,
            keep: choices.keep,
            ban: choices.ban,
            explain: Some(true),
            search: if choices.is_draft { Search::new().effort(DRAFT_EFFORT) } else { Search::new() },
            ..Flags::default()
        };
        let (summariser, topic) = shared.topic(&files, flags.clone(), signals)?;
        let command = command(&files, &flags, choices.words, shared.embeddings.as_deref());
        let summary = sendable(summariser.summarise_prepared(&topic)?);
        let candidates = summary.explanation.iter().flat_map(|explanation| &explanation.candidates);
        Ok(json(&json!({
            "html": live::brief(&summary, Words::of(&language))?,
            "words": summary.size.words,
            "sentences": summary.size.sentences,
            "gap": summary.gap(),
            "chosen": Vec::from_iter(candidates.clone().enumerate().filter(|(_, own)| own.selected).map(|(id, _)| id)),
            "reasons": Vec::from_iter(candidates.map(|own| own.reason)),
            "command": command,
        })))
    };
    server.workers.run(job).await
}
