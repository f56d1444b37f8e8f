//! Prints the kept pieces with a mark at each gap, and estimates what pieces and marks take of the budget.

use std::cell::OnceCell;
use std::ops::Range;

use super::pieces::Piece;
use super::{Form, Pieces};
use crate::Size;
use crate::budget::Meter;
use crate::text::{Analysis, printed_words};

const MARK: &str = "[…]";

/// Its methods take the kept pieces as indices in rising order.
pub(crate) struct Printer<'a> {
    forms: &'a [Form<'a>],
    pub(super) pieces: &'a Pieces,
    meter: Meter,
    /// The language puts spaces between words, so words can be counted in the printed text.
    has_spaces: bool,
    line_break: &'static str,
    /// Filled on demand, since counting tokens takes time and most pieces of a long text never become candidates.
    costs: Vec<OnceCell<u64>>,
}

impl<'a> Printer<'a> {
    pub fn new(forms: &'a [Form], pieces: &'a Pieces, analysis: &Analysis, meter: Meter) -> Self {
        Self {
            forms,
            pieces,
            meter,
            has_spaces: analysis.documents().all(|sentences| sentences[0].language.script().has_spaces()),
            line_break: if forms.iter().any(|form| form.text.contains("\r\n")) { "\r\n" } else { "\n" },
            costs: vec![OnceCell::new(); pieces.all.len()],
        }
    }

    /// The cost of a piece with its white space. That space depends on what else is kept, so this errs on the low side, and
    /// the caller must check the size of the printed text.
    pub(super) fn cost(&self, index: usize) -> u64 {
        *self.costs[index].get_or_init(|| {
            let piece = &self.pieces.all[index];
            let source = self.forms[piece.document].text;
            let has_space_before =
                !piece.opens_block && source[..piece.span.start].ends_with(char::is_whitespace);
            let line_breaks = match self.pieces.all.get(index + 1) {
                Some(next) if next.document != piece.document => 2,
                Some(next) if next.opens_block => {
                    source[piece.span.end..next.span.start].matches('\n').count().min(2)
                }
                Some(_) => 0,
                None => usize::from(!self.ending().is_empty()),
            };
            let space = if has_space_before { " " } else { "" };
            let text = [space, &source[piece.span.clone()], &self.line_break.repeat(line_breaks)].concat();
            let words = if self.has_spaces { printed_words(&text).count() } else { piece.words };
            self.meter.amount_in(&text, words, piece.sentences().count()).max(1)
        })
    }

    /// The cost of the mark before a piece. An index past the last piece means the mark at the end of the text.
    pub(super) fn mark_cost(&self, index: usize) -> u64 {
        let text = match self.pieces.all.get(index) {
            Some(piece) if piece.opens_block => {
                [self.indent(piece), MARK, self.line_break, self.line_break].concat()
            }
            Some(_) => [" ", MARK].concat(),
            None => [MARK, self.ending()].concat(),
        };
        self.meter.amount_in(&text, 1, 0)
    }

    /// Each run of kept pieces, as its document and its span there. A list number that is rewritten splits a run in two.
    pub fn passages(&self, kept: &[usize]) -> Vec<(usize, Range<usize>)> {
        let passages = |run: Range<usize>| {
            let document = self.pieces.all[run.start].document;
            self.stretches(&run).into_iter().map(move |(span, _)| (document, span))
        };
        self.runs(kept).flat_map(passages).filter(|(_, span)| !span.is_empty()).collect()
    }

    /// A run as spans of its source, each with the rewritten list number or indent that is printed after it.
    fn stretches(&self, run: &Range<usize>) -> Vec<(Range<usize>, &str)> {
        let (span, edits) = (self.span(run), &self.forms[self.pieces.all[run.start].document].markup.edits);
        let inside = edits[edits.partition_point(|edit| edit.span.start < span.start)..].iter();
        let (mut stretches, mut start) = (Vec::new(), span.start);
        for edit in inside.take_while(|edit| edit.span.end < span.end).filter(|edit| edit.list < span.start) {
            stretches.push((start..edit.span.start, &*edit.text));
            start = edit.span.end;
        }
        stretches.push((start..span.end, ""));
        stretches
    }

    fn runs(&self, kept: &[usize]) -> impl Iterator<Item = Range<usize>> {
        let touch =
            |&a: &usize, &b: &usize| a + 1 == b && self.pieces.all[a].document == self.pieces.all[b].document;
        kept.chunk_by(touch).map(|run| run[0]..run[run.len() - 1] + 1)
    }

    fn span(&self, run: &Range<usize>) -> Range<usize> {
        self.pieces.all[run.start].span.start..self.pieces.all[run.end - 1].span.end
    }

    pub fn print(&self, kept: &[usize]) -> (String, Size) {
        let (all, blank_line) = (&self.pieces.all, self.line_break.repeat(2));
        let (mut text, mut done, mut marks) = (String::new(), 0, 0);
        for run in self.runs(kept) {
            let (first, has_gap) = (&all[run.start], run.start > done);
            let is_in_open_block =
                done > 0 && (all[done - 1].document, all[done - 1].block) == (first.document, first.block);
            if done > 0 {
                text += if is_in_open_block { " " } else { &blank_line };
            }
            match (has_gap, first.opens_block) {
                // At the left margin, the mark would end the list that the next piece is nested in.
                (true, true) => text.extend([self.indent(first), MARK, &blank_line]),
                (true, false) => text.extend([MARK, " "]),
                (false, _) => {}
            }
            for (span, edit) in self.stretches(&run) {
                text.extend([&self.forms[first.document].text[span], edit]);
            }
            let is_before_another = all.get(run.end).is_some_and(|next| next.document != first.document);
            if let Some(fence) = self.forms[first.document].open_fence().filter(|_| is_before_another) {
                text.extend([self.line_break, fence]);
            }
            (done, marks) = (run.end, marks + usize::from(has_gap));
        }
        if done < all.len() {
            text.extend([if done > 0 { &blank_line } else { "" }, MARK]);
            marks += 1;
        }
        text += self.ending();
        let kept = || kept.iter().map(|&index| &all[index]);
        let words = if self.has_spaces {
            printed_words(&text).count()
        } else {
            marks + kept().map(|piece| piece.words).sum::<usize>()
        };
        let size = Size {
            sentences: kept().map(|piece| piece.sentences().count()).sum(),
            ..self.meter.size(&text, words)
        };
        (text, size)
    }

    /// The size of the printed text, in the budget's unit.
    pub fn measure(&self, kept: &[usize]) -> u64 {
        self.print(kept).1.amount(self.meter.budget)
    }

    /// The text ends with a line break if its source does.
    fn ending(&self) -> &str {
        if self.forms.last().is_some_and(|form| form.text.ends_with('\n')) { self.line_break } else { "" }
    }

    fn indent(&self, piece: &Piece) -> &str {
        let (form, is_nested) =
            (&self.forms[piece.document], self.forms[piece.document].markup.parents[piece.block].is_some());
        let text = &form.text[piece.span.clone()];
        if is_nested { &text[..text.len() - text.trim_start_matches([' ', '\t']).len()] } else { "" }
    }
}
