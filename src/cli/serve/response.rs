//! Results and errors as HTTP responses.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::page::PageError;
use crate::{Error, ErrorKind};

pub(super) const JSON: &str = "application/json";

pub(super) type HttpResult<T = Response> = Result<T, HttpError>;

pub(super) struct HttpError {
    status: StatusCode,
    kind: &'static str,
    message: String,
}

impl HttpError {
    pub fn new(status: StatusCode, kind: &'static str, message: impl Into<String>) -> Self {
        Self { status, kind, message: message.into() }
    }

    pub fn not_found(message: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", message)
    }
}

impl From<PageError> for HttpError {
    fn from(error: PageError) -> Self {
        let status = match &error {
            PageError::NoSuchFile(_) => StatusCode::NOT_FOUND,
            PageError::Full { .. } => StatusCode::INSUFFICIENT_STORAGE,
            PageError::Library(error) => match error.kind() {
                ErrorKind::Setting => StatusCode::BAD_REQUEST,
                ErrorKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
                _ => StatusCode::UNPROCESSABLE_ENTITY,
            },
        };
        Self::new(status, error.kind(), error.to_string())
    }
}

impl From<Error> for HttpError {
    fn from(error: Error) -> Self {
        PageError::from(error).into()
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        (self.status, json(&json!({"error": self.message, "kind": self.kind}))).into_response()
    }
}

pub(super) fn json(value: &Value) -> Response {
    with_type(JSON, value.to_string())
}

pub(super) fn with_type(content_type: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, content_type)], body).into_response()
}
