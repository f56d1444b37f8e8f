//! The settings that every format is read with.

use encoding_rs::Encoding;

use crate::Result;
use crate::decode::decode;
use crate::input::limits::Limits;
use crate::text::remove_colour;

#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "formats"), expect(dead_code, reason = "only markup has pages"))]
pub(in crate::input) struct ReadOptions {
    /// The encoding that the user named, if any.
    pub encoding: Option<&'static Encoding>,
    pub limits: Limits,
    pub whole_page: bool,
}

impl ReadOptions {
    pub(super) fn text(self, bytes: &[u8]) -> Result<String> {
        let mut text = decode(bytes, self.encoding.unwrap_or(encoding_rs::UTF_8))?;
        remove_colour(&mut text);
        Ok(text)
    }
}
