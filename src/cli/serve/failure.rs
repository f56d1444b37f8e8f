//! An error as a status and JSON.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::{Error, ErrorKind};

pub(super) type Reply<T = Response> = Result<T, Failure>;

pub(super) struct Failure {
    status: StatusCode,
    kind: &'static str,
    pub message: String,
}

impl Failure {
    pub fn new(status: StatusCode, kind: &'static str, message: impl Into<String>) -> Self {
        Self { status, kind, message: message.into() }
    }

    pub fn not_found(message: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", message)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let unmet = |kind| (StatusCode::UNPROCESSABLE_ENTITY, kind);
        let (status, kind) = match error.kind() {
            ErrorKind::Setting => (StatusCode::BAD_REQUEST, "setting"),
            ErrorKind::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            ErrorKind::Input | ErrorKind::Io => unmet("input"),
            ErrorKind::NoSentences => unmet("no-sentences"),
            ErrorKind::NothingFits => unmet("nothing-fits"),
            ErrorKind::UnsupportedLanguage => unmet("unsupported-language"),
            ErrorKind::Infeasible => unmet("infeasible"),
            ErrorKind::Solver | ErrorKind::Interrupted => unmet("solver"),
        };
        Self::new(status, kind, error.to_string())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, json(&json!({"error": self.message, "kind": self.kind}))).into_response()
    }
}

pub(super) const JSON: &str = "application/json";

pub(super) fn json(value: &Value) -> Response {
    typed(JSON, value.to_string())
}

pub(super) fn typed(content_type: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, content_type)], body).into_response()
}

pub(super) async fn no_such_route() -> Failure {
    Failure::not_found("there is nothing at this address")
}
