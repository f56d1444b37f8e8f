//! Where are the sentences, and what are their tokens in this language?

mod block;

pub(crate) use block::{Block, BlockKind};
