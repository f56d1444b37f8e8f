//! Who may ask, and what a browser may do with the answer.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;

use super::response::HttpError;
use crate::{Error, Result};

/// The limit on requests that are running or waiting for a thread.
const MAX_REQUESTS: usize = 64;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'",
    ),
    ("cache-control", "no-store"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub(super) struct AccessGuard {
    port: u16,
    token: String,
    request_slots: Semaphore,
}

impl AccessGuard {
    pub fn new(port: u16) -> Result<Self> {
        let mut random = [0; 16];
        getrandom::fill(&mut random)
            .map_err(|cause| Error::input(format!("cannot draw a token: {cause}")))?;
        let token = format!("{:032x}", u128::from_le_bytes(random));
        Ok(Self { port, token, request_slots: Semaphore::new(MAX_REQUESTS) })
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// Whether a host names this server. Another site can point its name at this machine, but the browser then sends
    /// that name, and not `127.0.0.1` or `localhost`.
    fn is_this_server(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].iter().any(|local| local.eq_ignore_ascii_case(name))
            && port.parse() == Ok(self.port)
    }

    fn admit(&self, request: &Request) -> Result<(), HttpError> {
        let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let is_local_origin =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|host| self.is_this_server(host));
        if !header(header::HOST).is_some_and(|host| self.is_this_server(host))
            || !header(header::ORIGIN).is_none_or(is_local_origin)
        {
            return Err(HttpError::new(
                StatusCode::FORBIDDEN,
                "forbidden",
                "only this machine's own page and programs may ask",
            ));
        }
        let in_header = header(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer "));
        let mut in_query = request.uri().query().into_iter().flat_map(|query| query.split('&'));
        let given = in_header.or_else(|| in_query.find_map(|pair| pair.strip_prefix("token=")));
        // Hashes are compared, so that the time that the comparison takes reveals nothing about the token.
        if Sha256::digest(given.unwrap_or_default()) != Sha256::digest(&self.token) {
            let message = "the token is missing or wrong; use the whole address that `covsum serve` printed";
            return Err(HttpError::new(StatusCode::UNAUTHORIZED, "unauthorized", message));
        }
        Ok(())
    }
}

pub(super) async fn check(State(guard): State<Arc<AccessGuard>>, request: Request, next: Next) -> Response {
    let busy = |_| {
        HttpError::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "busy",
            format!("{MAX_REQUESTS} requests are under way; try again"),
        )
    };
    let mut response =
        match guard.admit(&request).and_then(|()| guard.request_slots.try_acquire().map_err(busy)) {
            Ok(_slot) => next.run(request).await,
            Err(failure) => failure.into_response(),
        };
    let headers =
        HEADERS.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value)));
    response.headers_mut().extend(headers);
    response
}
