//! The parts that are kept or go whole: a heading, a table, a block of code, a short paragraph, or sentences of a long one.

use std::iter::successors;
use std::ops::Range;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::Form;
use crate::Reason;
use crate::candidate::Pool;
use crate::ids::{Id, SentenceId};
use crate::outline::Outline;
use crate::text::{Analysis, BlockKind};

/// A paragraph is one piece if it takes at most this share of the budget, and has at most [`WHOLE_PARAGRAPH_WORDS`].
const WHOLE_PARAGRAPH_SHARE: f32 = 0.06;
const WHOLE_PARAGRAPH_WORDS: f32 = 80.0;
/// A dangling sentence stays with the one before it, and code or a list item with its lead-in, unless the two together would
/// take more than this share of the budget.
const PAIR_SHARE: f32 = 0.4;

pub(crate) struct Piece {
    pub document: usize,
    /// Its bytes in the document's [`Form`].
    pub span: Range<usize>,
    sentences: Range<usize>,
    pub(super) kind: BlockKind,
    pub(super) block: usize,
    pub(super) opens_block: bool,
    pub(super) is_heading: bool,
    pub(super) words: usize,
    /// The heading of its section. For a heading, that of the enclosing section.
    pub(super) heading: Option<usize>,
    /// The earlier piece that must be kept with it: its lead-in, its enclosing list item, or else its heading.
    pub(super) parent: Option<usize>,
    /// Any other pieces that must be kept with it: the definitions of its links and footnotes, and its sentences'
    /// companions.
    pub(super) needs: Vec<usize>,
    /// It is front matter or a link's definition, which a viewer does not show.
    pub(super) is_invisible: bool,
}

impl Piece {
    pub(super) fn first_sentence(&self) -> SentenceId {
        SentenceId::new(self.sentences.start)
    }

    pub fn sentences(&self) -> impl Iterator<Item = SentenceId> + Clone + use<> {
        self.sentences.clone().map(SentenceId::new)
    }
}

/// The pieces of all documents, in order.
pub(crate) struct Pieces {
    pub all: Vec<Piece>,
}

impl Pieces {
    pub fn of(
        forms: &[Form],
        analysis: &Analysis,
        outline: &Outline,
        pool: &Pool,
        budget_words: f32,
    ) -> Self {
        let mut pieces = Self { all: Vec::new() };
        for (document, form) in forms.iter().enumerate() {
            let first = pieces.all.len();
            let mut sentences = analysis.sentences_of(document).peekable();
            for (block, written) in form.markup.blocks.iter().enumerate() {
                let is_inside =
                    |&sentence: &SentenceId| analysis.sentences[sentence].start < written.span.end;
                let sentences: Vec<_> = std::iter::from_fn(|| sentences.next_if(is_inside)).collect();
                pieces.cut_block(form, block, &sentences, analysis, pool, budget_words);
            }
            pieces.find_headings(first, analysis, outline);
            for piece in first..pieces.all.len() {
                pieces.all[piece].parent = pieces.find_parent(piece, form, analysis, outline, budget_words);
            }
            pieces.add_needs(first, &form.markup.needs);
        }
        for sentence in analysis.sentences.ids() {
            for companion in pool.direct_companions(sentence) {
                let [piece, needed] = [sentence, companion].map(|sentence| pieces.with_sentence(sentence));
                pieces.all[piece].needs.extend((piece != needed).then_some(needed));
            }
        }
        pieces
    }

    /// Whether a piece may be kept for its own sake. One that the reader knows may still come as another's heading or
    /// lead-in. One that is excluded may not, so neither may any piece that needs it.
    pub fn is_allowed(&self, piece: usize, pool: &Pool) -> bool {
        let mut needed = self.with_needs(piece).flat_map(|needed| self.all[needed].sentences());
        needed.all(|sentence| pool.objections[sentence] != Some(Reason::Excluded))
            && self.all[piece].sentences().any(|sentence| pool.objections[sentence] != Some(Reason::Known))
    }

    /// A piece, and all that it needs, directly or through others.
    pub fn with_needs(&self, piece: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let mut chain: SmallVec<[usize; 8]> = self.with_parents(piece).collect();
        if chain.iter().any(|&piece| !self.all[piece].needs.is_empty()) {
            let (mut seen, mut done) = (FxHashSet::from_iter(chain.clone()), 0);
            while let Some(&piece) = chain.get(done) {
                let Piece { parent, needs, .. } = &self.all[piece];
                chain.extend(parent.iter().chain(needs).copied().filter(|&needed| seen.insert(needed)));
                done += 1;
            }
        }
        chain.into_iter()
    }

    /// The same for several pieces, in rising order.
    pub fn with_all_needs(&self, pieces: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut all: Vec<_> = pieces.flat_map(|piece| self.with_needs(piece)).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    fn with_parents(&self, piece: usize) -> impl Iterator<Item = usize> {
        successors(Some(piece), |&piece| self.all[piece].parent)
    }

    /// `needs` has offsets in the document whose pieces are those from `first` on.
    fn add_needs(&mut self, first: usize, needs: &[(usize, usize)]) {
        for &(needy, needed) in needs {
            let piece_at = |offset: usize| {
                let index = first + self.all[first..].partition_point(|piece| piece.span.end <= offset);
                self.all.get(index).filter(|piece| piece.span.start <= offset).map(|_| index)
            };
            if let Some((needy, needed)) =
                piece_at(needy).zip(piece_at(needed)).filter(|(needy, needed)| needy != needed)
            {
                self.all[needy].needs.push(needed);
            }
        }
    }

    pub fn with_sentence(&self, sentence: SentenceId) -> usize {
        self.all.partition_point(|piece| piece.sentences.end <= sentence.index())
    }

    fn cut_block(
        &mut self,
        form: &Form,
        block: usize,
        sentences: &[SentenceId],
        analysis: &Analysis,
        pool: &Pool,
        budget_words: f32,
    ) {
        let (span, unbreakable) = (&form.markup.blocks[block].span, &form.markup.unbreakable);
        let words: usize = sentences.iter().map(|&sentence| analysis.sentences[sentence].words).sum();
        let is_short = words as f32 <= (WHOLE_PARAGRAPH_SHARE * budget_words).min(WHOLE_PARAGRAPH_WORDS);
        let is_unwanted = |sentence: SentenceId| pool.objections[sentence].is_some_and(Reason::is_final);
        for &id in sentences {
            let (sentence, opens_block) = (&analysis.sentences[id], id == sentences[0]);
            let end = if Some(&id) == sentences.last() { span.end } else { sentence.span().end };
            if let Some(open) = self.all.last_mut().filter(|_| !opens_block) {
                let around =
                    unbreakable.get(unbreakable.partition_point(|markup| markup.end <= open.span.end));
                let leans = pool.objections[id] == Some(Reason::Dangling)
                    && (open.words + sentence.words) as f32 <= PAIR_SHARE * budget_words;
                let goes_with_it = (is_short || leans) && is_unwanted(id) == is_unwanted(id.previous());
                if goes_with_it || around.is_some_and(|markup| markup.start < sentence.start) {
                    (open.span.end, open.sentences.end) = (end, id.index() + 1);
                    open.words += sentence.words;
                    continue;
                }
            }
            self.all.push(Piece {
                document: sentence.document,
                span: if opens_block { span.start } else { sentence.start }..end,
                sentences: id.index()..id.index() + 1,
                kind: sentence.kind,
                block,
                opens_block,
                is_heading: false,
                words: sentence.words,
                heading: None,
                parent: None,
                needs: Vec::new(),
                is_invisible: sentence.kind == BlockKind::Code
                    && form.markup.definitions.binary_search(&block).is_ok(),
            });
        }
    }

    /// Finds the headings of one document's pieces, which are those from `first` on.
    fn find_headings(&mut self, first: usize, analysis: &Analysis, outline: &Outline) {
        let mut of_sections: Vec<usize> = Vec::new();
        for (index, piece) in self.all.iter_mut().enumerate().skip(first) {
            let start = analysis.sentences[piece.first_sentence()].start;
            piece.heading = of_sections.last().copied();
            let next = outline.documents[piece.document].sections.get(of_sections.len());
            if let Some(section) = next.filter(|section| section.start == start) {
                (piece.is_heading, piece.heading) = (true, section.parent.map(|outer| of_sections[outer]));
                of_sections.push(index);
            }
        }
    }

    fn find_parent(
        &self,
        index: usize,
        form: &Form,
        analysis: &Analysis,
        outline: &Outline,
        budget_words: f32,
    ) -> Option<usize> {
        let piece = &self.all[index];
        if form.markup.definitions.binary_search(&piece.block).is_ok() {
            return None;
        }
        let first = piece.first_sentence();
        let opener_of = |block: usize| {
            let opener =
                self.all.partition_point(|other| (other.document, other.block) < (piece.document, block));
            Some(opener).filter(|&opener| opener < index && self.all[opener].block == block)
        };
        // The opening of its block has the bullet, the mark of a quotation or the speaker's name.
        let is_marked = piece.kind == BlockKind::ListItem
            || analysis.sentences[first].speaker.is_some()
            || form.text[form.markup.blocks[piece.block].span.clone()].starts_with([' ', '\t', '>']);
        let enclosing = match piece.opens_block {
            true => form.markup.parents[piece.block].and_then(opener_of),
            false => opener_of(piece.block).filter(|_| is_marked),
        };
        let is_introduced = |&before: &usize| {
            self.all[before].document == piece.document
                && form.text[self.all[before].span.clone()].trim_end().ends_with(':')
        };
        let before = index.checked_sub(1).and_then(|previous| match piece.kind {
            BlockKind::Code | BlockKind::TableRow => Some(previous),
            // An item has the lead-in of the item before it.
            BlockKind::ListItem => {
                self.with_parents(previous).find(|&other| self.all[other].kind != BlockKind::ListItem)
            }
            _ => None,
        });
        let lead_in = outline.sentences[first].lead_in.map(|sentence| self.with_sentence(sentence));
        let lead_in = lead_in.or(before.filter(is_introduced)).filter(|&lead_in| {
            lead_in < index && (self.all[lead_in].words + piece.words) as f32 <= PAIR_SHARE * budget_words
        });
        let is_in_section = |&other: &usize| {
            !piece.is_heading && self.all[other].heading == piece.heading && !self.all[other].is_heading
        };
        enclosing.or(lead_in).filter(is_in_section).or(piece.heading)
    }
}
