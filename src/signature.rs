//! Signatures, which name all that decided a result, and fingerprints of what is too long to name.

use std::fmt::{self, Display};

use serde::Serialize;
use sha2::{Digest, Sha256};

const PRODUCT: &str = "covsum";

/// Keys with their values, in order. It prints as `key:value|key:value`, and is never read back from that:
/// code that needs a part of one builds that part. The default has no entry, and serves as such a part.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Signature(Vec<(String, String)>);

impl Signature {
    /// The start of a whole signature.
    pub fn of_this_version() -> Self {
        Self::default().with(PRODUCT, env!("CARGO_PKG_VERSION"))
    }

    pub fn with(mut self, key: impl Into<String>, value: impl Display) -> Self {
        self.0.push((key.into(), value.to_string()));
        self
    }

    /// Adds the entry only if it has a value.
    pub fn with_any(self, key: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |signature, value| signature.with(key, value))
    }

    pub fn and(mut self, part: Self) -> Self {
        self.0.extend(part.0);
        self
    }

    /// Whether a text starts as a signature of any version does.
    pub fn opens(text: &str) -> bool {
        text.strip_prefix(PRODUCT).is_some_and(|rest| rest.starts_with(':'))
    }
}

impl Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (key, value)) in self.0.iter().enumerate() {
            write!(f, "{}{key}:{value}", if place == 0 { "" } else { "|" })?;
        }
        Ok(())
    }
}

/// A short, stable fingerprint of some values.
pub(crate) fn fingerprint(value: &impl Serialize) -> String {
    let digest = Sha256::digest(serde_json::to_vec(value).unwrap_or_default());
    digest[..10].iter().map(|byte| format!("{byte:02x}")).collect()
}
