//! The routes that serve the reading page, and carry its script's requests to [`crate::page`]. They are not public.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, header};
use axum::routing::{get, post};
use serde::Deserialize;

use super::response::{HttpError, HttpResult, json, with_type};
use super::server::{Server, json_body, parse_json};
use crate::page::{PageRequest, StopFlags, perform};
use crate::report::{Locale, live};

pub(super) fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/", get(shell))
        .route("/page/style.css", get(async || with_type("text/css; charset=utf-8", live::STYLE)))
        .route("/page/icon.svg", get(async || with_type("image/svg+xml", live::ICON)))
        .route("/page/script/{name}", get(script))
        .route("/page/action", post(action))
        .route("/page/upload", post(upload))
}

#[derive(Deserialize)]
struct ShellQuery {
    language: Option<String>,
}

async fn shell(
    State(server): State<Arc<Server>>,
    Query(query): Query<ShellQuery>,
    headers: HeaderMap,
) -> HttpResult {
    let preferred = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let locale = Locale::of(query.language.as_deref().or(preferred).unwrap_or_default());
    let html = live::shell(locale, &server.token, server.session.reader().limits().bytes)?;
    Ok(with_type("text/html; charset=utf-8", html))
}

/// Every request needs the token, and a browser sends no header with an import. So each import's address is given one.
async fn script(State(server): State<Arc<Server>>, Path(name): Path<String>) -> HttpResult {
    let (_, source) = (live::SCRIPTS.iter().find(|(file, _)| *file == name))
        .ok_or_else(|| HttpError::not_found("there is no such script"))?;
    let source = source.replace(".js\";", &format!(".js?token={}\";", server.token));
    Ok(with_type("text/javascript; charset=utf-8", source))
}

async fn action(State(server): State<Arc<Server>>, body: Body) -> HttpResult {
    carry(&server, json_body(body).await?, Bytes::new()).await
}

/// The body of an upload is the file, so its request travels in the address, as JSON.
#[derive(Deserialize)]
struct UploadQuery {
    request: String,
}

async fn upload(
    State(server): State<Arc<Server>>,
    Query(query): Query<UploadQuery>,
    body: Body,
) -> HttpResult {
    let request = parse_json(query.request.as_bytes())?;
    let (_permit, bytes) = server.upload("upload", body).await?;
    carry(&server, request, bytes).await
}

async fn carry(server: &Arc<Server>, request: PageRequest, bytes: Bytes) -> HttpResult {
    let (shared, is_instant) = (server.clone(), request.is_instant());
    let job = move |stop: &StopFlags| Ok(json(&perform(&shared.session, request, &bytes, stop)));
    if is_instant { job(&StopFlags::default()) } else { server.workers.run(job).await }
}
