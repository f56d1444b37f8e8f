//! Filling a page's template.

use crate::{Error, Result};

pub(super) fn render(page: &impl askama::Template) -> Result<String> {
    page.render().map_err(|error| Error::input(format!("cannot write the page: {error}")))
}
