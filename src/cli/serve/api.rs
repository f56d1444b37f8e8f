//! The JSON interface. It is public, so its routes and fields only ever grow.

use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::json;

use super::failure::{Failure, JSON, Reply, json, typed};
use super::server::{Server, flags_of, json_body, whole_body};
use super::workers::Signals;
use crate::cli::options::Format;
use crate::cli::printing::printed;
use crate::cli::read;
use crate::config::Table;
use crate::error::Measured;
use crate::{Document, Error, Kind, Reader, Result};

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/files", get(list).post(upload))
        .route("/api/files/{id}", get(show).delete(remove))
        .route("/api/summarise", post(summarise))
}

async fn list(State(server): State<Arc<Server>>) -> Reply {
    Ok(json(&json!({"files": Vec::from_iter(server.shelf.all().iter().map(|file| file.listed()))})))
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
    /// The limits stay those of the command line.
    fn reader(&self, base: &Reader) -> Result<Reader> {
        let mut settings = json!(base);
        let own = [
            ("encoding", json!(self.encoding)),
            ("read_as", json!(self.read_as)),
            ("whole_page", json!(self.whole_page)),
        ];
        own.into_iter().filter(|(_, value)| !value.is_null()).for_each(|(key, value)| settings[key] = value);
        serde_json::from_value(settings).map_err(|cause| Error::setting(format!("read_as: {cause}")))
    }
}

async fn upload(
    State(server): State<Arc<Server>>,
    query: Result<Query<Upload>, QueryRejection>,
    body: Body,
) -> Reply {
    let Query(upload) = query.map_err(|cause| Error::setting(cause.body_text()))?;
    let (reader, name) = (upload.reader(server.reader())?, upload.name);
    let (_turn, limits) = (server.uploads.acquire().await, reader.limits());
    let bytes = whole_body(body, limits.bytes, || limits.too_large(Measured::File).in_file(&name)).await?;
    let (name, reader, documents) = server
        .workers
        .run(move |_| {
            let documents = reader.read_bytes(&name, bytes)?;
            Ok((name, reader, documents))
        })
        .await?;
    Ok(json(&server.shelf.add(name, reader, documents)?.listed()))
}

fn id_of(written: &str) -> Reply<u64> {
    written.parse().map_err(|_| Failure::not_found("a file's id is a number"))
}

async fn show(State(server): State<Arc<Server>>, Path(id): Path<String>) -> Reply {
    let file = server.shelf.get(id_of(&id)?)?;
    server.workers.run(move |_| Ok(typed(JSON, read::as_json(&file.documents, Kind::Auto)))).await
}

async fn remove(State(server): State<Arc<Server>>, Path(id): Path<String>) -> Reply<StatusCode> {
    server.shelf.remove(id_of(&id)?).map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
struct Order {
    #[serde(default)]
    files: Vec<u64>,
    #[serde(default)]
    texts: Vec<String>,
    format: Option<Format>,
    cite: Option<bool>,
    #[serde(flatten)]
    settings: Table,
}

async fn summarise(State(server): State<Arc<Server>>, body: Body) -> Reply {
    let (order, shared) = (json_body(body).await?, server.clone());
    server.workers.run(move |signals| fulfil(&shared, order, signals)).await
}

fn fulfil(
    server: &Server,
    Order { files, texts, format, cite, settings }: Order,
    signals: &Signals,
) -> Reply {
    Error::first_setting_fault(&[(
        !files.is_empty() && !texts.is_empty(),
        "give \"files\" or \"texts\", not both",
    )])?;
    let (flags, files, format) = (flags_of(settings)?, server.files(&files)?, format.unwrap_or(Format::Json));
    let (mut summariser, topic) = match texts.is_empty() {
        true => server.topic(&files, flags, signals).map(|(summariser, topic)| (summariser, Some(topic)))?,
        false => (server.summariser(flags, &Reader::new(), signals)?, None),
    };
    if format == Format::Html {
        summariser = summariser.with_curve();
    }
    let summary = match topic {
        Some(topic) => summariser.summarise_prepared(&topic)?,
        None => summariser.summarise(&Vec::from_iter(texts.into_iter().map(Document::new)))?,
    };
    let id = files.first().map_or("-", |file| &file.name);
    let content_type = match format {
        Format::Json => JSON,
        Format::Text => "text/plain; charset=utf-8",
        Format::Markdown => "text/markdown; charset=utf-8",
        Format::Html => "text/html; charset=utf-8",
    };
    Ok(typed(content_type, printed(summary, summariser.budget(), format, cite == Some(true), id)?))
}
