//! Where results go: standard output, or a file that is replaced whole or not at all.

pub(super) mod earlier;
pub(super) mod extension;
mod guard;
mod lock;
mod partial;
mod place;
mod record;
mod stream;

pub(super) use guard::{Guard, OutputFlags, Overwrite};
pub(super) use lock::open_locked;
pub(super) use place::{Output, cannot_write, print};
pub(super) use stream::Streamed;
