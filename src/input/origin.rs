//! What a file says of its document, besides the text.

use crate::Kind;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// The kind that its format implies.
    pub kind: Option<Kind>,
    /// When a message was sent, in seconds since 1970.
    pub sent: Option<i64>,
    /// The offset at which each forwarded message starts, in order. Each is older than the text before it.
    pub forwarded: Vec<usize>,
}
