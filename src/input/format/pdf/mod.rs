//! The text layer of a PDF, as paragraphs in reading order.

mod glyphs;
mod hyphens;
mod limits;
mod page;
mod paragraphs;

use crate::input::Document;
use crate::input::limits::Limits;
use crate::{Error, Result};

pub(super) fn extract(bytes: &[u8], limits: Limits) -> Result<Document> {
    let encrypted = || Error::input("the PDF is encrypted; save a copy without its password");
    let damaged = |cause: &dyn std::fmt::Display| Error::input(format!("the PDF is damaged ({cause})"));
    limits::check_unpacked_size(bytes, limits)?;
    let mut pdf = pdf_extract::Document::load_mem(bytes).map_err(|error| {
        match memchr::memmem::find(bytes, b"/Encrypt") {
            Some(_) => encrypted(),
            None => damaged(&error),
        }
    })?;
    // Many files are locked against editing only, and open with the empty password.
    if pdf.is_encrypted() && pdf.decrypt("").is_err() {
        return Err(encrypted());
    }
    limits::check_recursion(&pdf, limits)?;
    let mut collector = glyphs::Collector::default();
    pdf_extract::output_doc(&pdf, &mut collector).map_err(|error| damaged(&error))?;
    let mut pages = collector.pages;
    if pages.is_empty() {
        return Err(damaged(&"it has no pages"));
    }
    if pages.iter().all(|page| page.lines.is_empty()) {
        return Err(Error::input("the PDF has no text layer; it is probably a scan, so run OCR on it first"));
    }
    pages.iter_mut().for_each(page::Page::put_in_reading_order);
    page::drop_running_lines(&mut pages);
    Ok(paragraphs::assemble(&pages))
}
