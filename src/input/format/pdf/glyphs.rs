//! Characters with positions, gathered into lines.

use pdf_extract::{MediaBox, OutputDev, OutputError, Transform};
use unicode_normalization::UnicodeNormalization;

use super::page::{Line, Page};

/// Gaps, in font sizes, that separate words, and columns or cells.
const WORD_GAP: f64 = 0.15;
const COLUMN_GAP: f64 = 1.3;

#[derive(Default)]
pub(super) struct Collector {
    pub pages: Vec<Page>,
    top: f64,
}

impl OutputDev for Collector {
    fn begin_page(
        &mut self,
        _: u32,
        media: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
        self.top = media.ury;
        self.pages.push(Page { height: media.ury - media.lly, lines: Vec::new() });
        Ok(())
    }

    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        _: f64,
        font_size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        let Some(Page { lines, .. }) = self.pages.last_mut() else { return Ok(()) };
        let size = font_size.abs() * (at.m11 * at.m22 - at.m12 * at.m21).abs().sqrt();
        let is_turned = at.m12.abs() > at.m11.abs();
        // Text that runs up the page is read in its own direction.
        let (left, y) = if is_turned {
            (at.m32 * at.m12.signum(), at.m31 * at.m12.signum())
        } else {
            (at.m31, self.top - at.m32)
        };
        let right = left + width * font_size.abs() * at.m11.hypot(at.m12);
        let is_blank = text.trim().is_empty() && text != "\u{a0}";
        let continues = |line: &&mut Line| {
            let (gap, size) = (left - line.right, size.max(line.size));
            (y - line.y).abs() < 0.6 * size && (-size..COLUMN_GAP * size).contains(&gap)
        };
        match lines.last_mut().filter(continues) {
            Some(line) => {
                if (is_blank || left - line.right > WORD_GAP * size) && !line.text.ends_with([' ', '\u{a0}'])
                {
                    line.text.push(' ');
                }
                // A raised footnote number may open a line, and must not set its size.
                if size > line.size && line.text.len() < 4 {
                    (line.size, line.y) = (size, y);
                }
                line.right = right;
            }
            None if is_blank => {}
            None => lines.push(Line { text: String::new(), left, right, y, size, cells: 1, column: 0 }),
        }
        if let Some(line) = lines.last_mut().filter(|_| !is_blank) {
            let is_ligature = text.starts_with(|c| ('\u{fb00}'..='\u{fb06}').contains(&c));
            if is_ligature { line.text.extend(text.nfkc()) } else { line.text.push_str(text) }
        }
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        let lines = self.pages.last_mut().into_iter().flat_map(|page| &mut page.lines);
        lines.for_each(|line| line.text.truncate(line.text.trim_end().len()));
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
