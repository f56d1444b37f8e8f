//! What scoring gives.

use serde_json::Value;

use crate::rouge::Counts;

/// The counts of all items, in input order.
#[derive(Default)]
pub(super) struct Scored {
    pub ids: Vec<Value>,
    pub counts: Vec<Vec<Counts>>,
}
