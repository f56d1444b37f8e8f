//! The text layer of a PDF, as paragraphs in reading order. A PDF only says where each glyph is drawn, so all else is
//! worked out, in this order:
//!
//! 1. `collector` gathers a page's `ink`. `visibility` finds the glyphs that a viewer shows, `redacted` takes away
//!    the others, and `text_runs` joins those that were drawn side by side into *runs*.
//! 2. `overlays`, `margins` and `sides` take away stamps, line numbers and running heads.
//! 3. `columns` and `cells` put the rest in reading order, as lines, and `blocks` groups the lines into *blocks*.
//! 4. `roles`, `footnotes` and `headings` tell the prose from all that is not.
//! 5. `flow` follows each paragraph across columns and pages, and writes it.
//!
//! Distances are in *ems*, multiples of the type's size, unless they say otherwise. The thresholds were set by trial
//! on court, journal and manual PDFs, and each says what it tells apart.

mod annotations;
mod blocks;
mod canvas;
mod catalog;
mod cells;
mod collector;
mod columns;
mod direction;
mod drop_capitals;
mod faults;
mod flow;
mod footnotes;
mod glyph;
mod headings;
mod hyphens;
mod ink;
mod line;
mod margins;
mod ocr;
mod overlays;
mod page;
mod paint;
mod picture;
mod redacted;
mod roles;
mod row;
mod sides;
mod spelling;
mod streams;
mod struck;
mod text_runs;
mod visibility;

use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};

use crate::Result;
use crate::error::{Damage, Unreadable};
use crate::input::Document;
use crate::input::limits::Limits;

pub(super) fn extract(bytes: &[u8], limits: Limits) -> Result<Document> {
    streams::check_unpacked_size(bytes, limits)?;
    let is_cut_off = streams::is_cut_off(bytes);
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Unreadable::EncryptedPdf,
        LoadPdfError::Invalid if is_cut_off => Unreadable::TruncatedPdf,
        LoadPdfError::Invalid => Unreadable::Damaged(Damage::PdfPagesMissing),
    })?;
    let damaged = streams::damaged(&pdf, limits)?;
    let mut pages = page::read_all(&pdf, &damaged, is_cut_off, limits)?;
    margins::drop_running_lines(&mut pages);
    sides::clear(&mut pages);
    margins::number_first_pages(&mut pages);
    catalog::label_pages(&pdf, &mut pages);
    let warnings =
        faults::warnings(&mut pages, catalog::stated_pages(&pdf), !damaged.is_empty(), is_cut_off)?;

    let columns: Vec<_> = pages.iter_mut().map(columns::in_reading_order).collect();
    let body = blocks::BodyStyle::of(columns.iter().flatten());
    let mut blocks = blocks::group(&columns, body);
    roles::assign(&mut blocks, &pages, body);
    headings::mark(&mut blocks, body, &catalog::outline(&pdf));
    Ok(Document::written_by(flow::write(&blocks, &pages, is_cut_off)).with_warnings(warnings))
}
