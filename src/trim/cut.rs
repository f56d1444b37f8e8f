//! Some pieces as a text, with a mark at each gap, and what that takes of the budget.

use std::cell::OnceCell;
use std::ops::Range;

use super::pieces::Piece;
use super::{Form, Pieces};
use crate::budget::Meter;
use crate::text::{Analysis, printed_words};
use crate::{Budget, Size};

const MARK: &str = "[…]";

pub(crate) struct Cut<'a> {
    forms: &'a [Form<'a>],
    pub(super) pieces: &'a Pieces,
    meter: Meter,
    /// Words can be counted from the printed text.
    has_spaces: bool,
    line_break: &'static str,
    /// Most pieces of a long text are never weighed, and counting tokens takes time.
    costs: Vec<OnceCell<u64>>,
    pub(super) mark_cost: u64,
    pub kept: Vec<bool>,
}

impl<'a> Cut<'a> {
    /// With nothing kept yet.
    pub fn new(forms: &'a [Form], pieces: &'a Pieces, analysis: &Analysis, meter: Meter) -> Self {
        let line_break = if forms.iter().any(|form| form.text.contains("\r\n")) { "\r\n" } else { "\n" };
        Self {
            forms,
            pieces,
            meter,
            has_spaces: analysis.documents().all(|own| own[0].language.script().has_spaces()),
            line_break,
            costs: vec![OnceCell::new(); pieces.all.len()],
            mark_cost: meter.amount_in(&[MARK, line_break, line_break].concat(), 1, 0),
            kept: vec![false; pieces.all.len()],
        }
    }

    /// With what follows it up to the next piece. The costs of a text's pieces add up to about its size.
    pub(super) fn cost(&self, index: usize) -> u64 {
        *self.costs[index].get_or_init(|| {
            let piece = &self.pieces.all[index];
            let next = self.pieces.all.get(index + 1).filter(|next| next.document == piece.document);
            let text = &self.forms[piece.document].text
                [piece.span.start..next.map_or(piece.span.end, |next| next.span.start)];
            let words = if self.has_spaces { printed_words(text).count() } else { piece.words };
            self.meter.amount_in(text, words, piece.sentences().count()).max(1)
        })
    }

    /// Each run of kept pieces, as its document and its span there. A number that is printed anew ends a passage.
    pub fn passages(&self) -> Vec<(usize, Range<usize>)> {
        let passages = |run: Range<usize>| {
            let document = self.pieces.all[run.start].document;
            self.stretches(&run).into_iter().map(move |(span, _)| (document, span))
        };
        self.runs().into_iter().flat_map(passages).filter(|(_, span)| !span.is_empty()).collect()
    }

    /// A run as spans of its source, each with what an edit prints after it.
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

    fn runs(&self) -> Vec<Range<usize>> {
        let kept: Vec<_> = (0..self.kept.len()).filter(|&piece| self.kept[piece]).collect();
        let touch =
            |&a: &usize, &b: &usize| a + 1 == b && self.pieces.all[a].document == self.pieces.all[b].document;
        kept.chunk_by(touch).map(|run| run[0]..run[run.len() - 1] + 1).collect()
    }

    fn span(&self, run: &Range<usize>) -> Range<usize> {
        self.pieces.all[run.start].span.start..self.pieces.all[run.end - 1].span.end
    }

    pub fn print(&self) -> (String, Size) {
        let (all, blank_line) = (&self.pieces.all, self.line_break.repeat(2));
        let (mut text, mut done, mut marks) = (String::new(), 0, 0);
        for run in self.runs() {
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
        if self.forms.last().is_some_and(|form| form.text.ends_with('\n')) {
            text += self.line_break;
        }
        let kept = || all.iter().zip(&self.kept).filter(|(_, is_kept)| **is_kept).map(|(piece, _)| piece);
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

    /// Of the printed text, in the budget's unit.
    pub(super) fn measure(&self) -> u64 {
        self.print().1.amount(self.meter.budget)
    }

    pub(super) fn budget(&self) -> Budget {
        self.meter.budget
    }

    fn indent(&self, piece: &Piece) -> &str {
        let (form, is_nested) =
            (&self.forms[piece.document], self.forms[piece.document].markup.parents[piece.block].is_some());
        let text = &form.text[piece.span.clone()];
        if is_nested { &text[..text.len() - text.trim_start_matches([' ', '\t']).len()] } else { "" }
    }
}
