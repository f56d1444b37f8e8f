//! The JSON interface. It is public, so its routes and fields only ever grow.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::{Value, json};

use super::response::{HttpError, HttpResult, JSON, json, with_type};
use super::server::{Server, json_body};
use crate::cli::options::Format;
use crate::cli::printing::printed;
use crate::cli::read;
use crate::config::{Layer, PATH_KEYS, Table};
use crate::page::{Session, StopFlags, StoredFile};
use crate::summary::Flags;
use crate::{Document, Error, Kind, Reader, Result};

/// The settings that name a file or a model, besides [`PATH_KEYS`].
const MODEL_KEYS: [&str; 2] = ["embeddings", "constants"];

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/files", get(list).post(upload))
        .route("/api/files/{id}", get(show).delete(remove))
        .route("/api/summarise", post(summarise))
}

fn described(file: &StoredFile) -> Value {
    let warnings: Vec<_> =
        file.documents.iter().flat_map(Document::notes).map(|note| note.to_string()).collect();
    json!({"id": file.id, "name": file.name, "warnings": warnings})
}

async fn list(State(server): State<Arc<Server>>) -> HttpResult {
    Ok(json(&json!({"files": Vec::from_iter(server.session.files.all().iter().map(|file| described(file)))})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Upload {
    name: String,
    encoding: Option<String>,
    read_as: Option<String>,
    whole_page: Option<bool>,
    #[serde(rename = "token")]
    _token: Option<String>,
}

impl Upload {
    /// The server's reader with this upload's settings. An upload cannot change the limits.
    fn reader(&self, base: &Reader) -> Result<Reader> {
        let mut settings = json!(base);
        let given = [
            ("encoding", json!(self.encoding)),
            ("read_as", json!(self.read_as)),
            ("whole_page", json!(self.whole_page)),
        ];
        given
            .into_iter()
            .filter(|(_, value)| !value.is_null())
            .for_each(|(key, value)| settings[key] = value);
        serde_json::from_value(settings).map_err(|cause| Error::setting(format!("read_as: {cause}")))
    }
}

async fn upload(
    State(server): State<Arc<Server>>,
    query: Result<Query<Upload>, QueryRejection>,
    body: Body,
) -> HttpResult {
    let Query(upload) = query.map_err(|cause| Error::setting(cause.body_text()))?;
    let (reader, shared) = (upload.reader(server.session.reader())?, server.clone());
    let (_permit, bytes) = server.upload(&upload.name, body).await?;
    let file = server.workers.run(move |_| Ok(shared.session.add_file(upload.name, reader, &bytes)?)).await?;
    Ok(json(&described(&file)))
}

fn id_of(written: &str) -> HttpResult<u64> {
    written.parse().map_err(|_| HttpError::not_found("a file's id is a number"))
}

async fn show(State(server): State<Arc<Server>>, Path(id): Path<String>) -> HttpResult {
    let file = server.session.files.get(id_of(&id)?)?;
    server.workers.run(move |_| Ok(with_type(JSON, read::as_json(&file.documents, Kind::Auto)))).await
}

async fn remove(State(server): State<Arc<Server>>, Path(id): Path<String>) -> HttpResult<StatusCode> {
    server.session.files.remove(id_of(&id)?)?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
struct SummaryRequest {
    #[serde(default)]
    files: Vec<u64>,
    #[serde(default)]
    texts: Vec<String>,
    format: Option<Format>,
    cite: Option<bool>,
    #[serde(flatten)]
    settings: Table,
}

async fn summarise(State(server): State<Arc<Server>>, body: Body) -> HttpResult {
    let (request, shared) = (json_body(body).await?, server.clone());
    server.workers.run(move |stop| summary_response(&shared.session, request, stop)).await
}

/// Takes the settings of `covsum summarise`, except those that name a file or a model, or say how to read a file.
fn flags_of(settings: Table) -> Result<Flags> {
    let reader_settings = json!(Reader::new());
    let entry = |(name, value): (String, Value)| match name.replace('-', "_") {
        key if PATH_KEYS.contains(&&*key) || MODEL_KEYS.contains(&&*key) => {
            Err(Error::setting(format!("{name} names a file or a model, which no request may do")))
        }
        key if reader_settings.get(&key).is_some() => Err(Error::setting(format!(
            "{name} is about reading; give it to the upload, or to `covsum serve`"
        ))),
        _ => Flags::entry(&name, value),
    };
    let given = settings.into_iter().filter(|(_, value)| !value.is_null());
    Flags::from_table(given.map(entry).collect::<Result<_>>()?)
}

fn summary_response(session: &Session, request: SummaryRequest, stop: &StopFlags) -> HttpResult {
    let SummaryRequest { files, texts, format, cite, settings } = request;
    Error::first_setting_fault(&[(
        !files.is_empty() && !texts.is_empty(),
        "give \"files\" or \"texts\", not both",
    )])?;
    let (flags, files, format) =
        (flags_of(settings)?, session.files.get_each(&files)?, format.unwrap_or(Format::Json));
    let (mut summariser, topic) = match texts.is_empty() {
        true => session.topic(&files, flags, stop).map(|(summariser, topic)| (summariser, Some(topic)))?,
        false => (session.summariser(flags, stop)?, None),
    };
    if format == Format::Html {
        summariser = summariser.with_curve();
    }
    let summary = match topic {
        Some(topic) => topic.summarise(&summariser)?,
        None => summariser.summarise(&Vec::from_iter(texts.into_iter().map(Document::new)))?,
    };
    let id = files.first().map_or("-", |file| &file.name);
    let content_type = match format {
        Format::Json => JSON,
        Format::Text => "text/plain; charset=utf-8",
        Format::Markdown => "text/markdown; charset=utf-8",
        Format::Html => "text/html; charset=utf-8",
    };
    Ok(with_type(content_type, printed(summary, summariser.budget(), format, cite == Some(true), id)?))
}
