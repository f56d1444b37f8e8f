//! How much a reader wants each piece for its length, whatever else is kept.

use std::iter::successors;

use regex::regex;

use super::Pieces;
use super::pieces::Piece;
use crate::Reason;
use crate::candidate::Pool;
use crate::ids::{IdVec, SentenceId};
use crate::outline::Outline;
use crate::query::Relevance;
use crate::text::{Analysis, BlockKind};

/// A section usually starts with what matters most, so a piece's priority halves once this many words of its section
/// come before it.
const HALVING_WORDS: f32 = 60.0;
/// However far into its section a piece is, it keeps this share of its priority.
const LATE_IN_SECTION_FACTOR: f32 = 0.15;
/// Applied once for each level of heading below the second.
const DEPTH_FACTOR: f32 = 0.7;
/// Priority falls evenly through a document, to this share at its end.
const END_OF_DOCUMENT_FACTOR: f32 = 0.4;
/// For the first block of code in a section, which shows how the thing is done.
const EXAMPLE_FACTOR: f32 = 2.0;
/// A document's first few such examples show how to get started, and have [`STARTER_EXAMPLE_FACTOR`] instead.
const STARTER_EXAMPLES: usize = 3;
const STARTER_EXAMPLE_FACTOR: f32 = 4.0;
/// For boilerplate, and for words that may not be the author's.
const BOILERPLATE_FACTOR: f32 = 0.1;
/// For a piece that starts in the middle of its paragraph.
const MID_PARAGRAPH_FACTOR: f32 = 0.7;
/// For a piece that ends in a colon, and so says little without what follows.
const LEAD_IN_FACTOR: f32 = 0.4;
/// A piece with a smaller share of prose among its links and tags is not wanted at all.
const MIN_PROSE_SHARE: f32 = 0.2;
/// Added for a piece that makes one of the document's key points. An ordinary good piece has about 1.
const KEY_POINT_BONUS: f32 = 3.0;
/// Code has few of a question's words, so it gets this share of the relevance of the text that introduces it.
const INTRODUCED_CODE_FACTOR: f32 = 0.95;

pub(crate) struct Priorities {
    /// From 0 to 1.
    pub of_sentences: IdVec<SentenceId, f32>,
    /// The mean of each piece's sentences, by their length. With 0, a piece is kept only if another needs it.
    of_pieces: Vec<f32>,
    /// The pieces that have a priority, the highest first.
    pub ranking: Vec<usize>,
    /// The pieces with the main points or the best answer, which are kept if they fit.
    pub foremost: Vec<usize>,
}

impl Priorities {
    pub fn for_query(pieces: &Pieces, pool: &Pool, relevance: &Relevance) -> Self {
        let relevance_of =
            |sentence| if pool.is_eligible(sentence) { relevance.of_sentences[sentence] } else { 0.0 };
        let best_in: Vec<_> =
            pieces.all.iter().map(|piece| piece.sentences().map(relevance_of).fold(0.0, f32::max)).collect();
        let priority = |index: usize, sentence: SentenceId| {
            let piece = &pieces.all[index];
            let introduction =
                piece.parent.filter(|&parent| parent + 1 == index && piece.kind == BlockKind::Code);
            let inherited = introduction.map_or(0.0, |parent| INTRODUCED_CODE_FACTOR * best_in[parent]);
            Relevance::priority(relevance_of(sentence).max(inherited))
        };
        let best = (0..best_in.len()).rev().max_by(|&a, &b| best_in[a].total_cmp(&best_in[b]));
        Self::new(pieces, pool, priority, Vec::from_iter(best))
    }

    /// Without a query: the key points, and then the openings and first examples of sections.
    pub fn by_structure(pieces: &Pieces, analysis: &Analysis, outline: &Outline, pool: &Pool) -> Self {
        let priority = |(piece, by_place): (&Piece, f32)| {
            let prominence =
                piece.sentences().map(|sentence| outline.sentences[sentence].prominence).fold(0.0, f32::max);
            let prose = prose_share(piece, analysis);
            (by_place + prominence) * prose * prose * fullness(piece, analysis) * rule_factor(piece, pool)
        };
        let mut priorities: Vec<_> =
            pieces.all.iter().zip(by_place(pieces, analysis)).map(priority).collect();
        let piece_of = |point: &Vec<SentenceId>| {
            point
                .iter()
                .find(|&&sentence| pool.is_eligible(sentence))
                .map(|&sentence| pieces.with_sentence(sentence))
        };
        let main =
            Vec::from_iter(outline.documents.iter().filter_map(|shape| piece_of(shape.main_point.as_ref()?)));
        let next = outline.documents.iter().flat_map(|shape| &shape.next_points).filter_map(piece_of);
        next.chain(main.clone()).for_each(|piece| priorities[piece] += KEY_POINT_BONUS);
        let by_structure = Self::new(pieces, pool, |piece, _| priorities[piece], main);
        // A text may have nothing but headings, badges and the like.
        if by_structure.ranking.is_empty() {
            Self::new(pieces, pool, |_, _| 1.0, Vec::new())
        } else {
            by_structure
        }
    }

    fn new(
        pieces: &Pieces,
        pool: &Pool,
        priority: impl Fn(usize, SentenceId) -> f32,
        mut foremost: Vec<usize>,
    ) -> Self {
        let (mut of_sentences, mut of_pieces) = (Vec::new(), Vec::new());
        let has_visible = pieces.all.iter().any(|piece| !piece.is_invisible);
        for (index, piece) in pieces.all.iter().enumerate() {
            let is_wanted = pieces.is_allowed(index, pool) && !(piece.is_invisible && has_visible);
            let (mut total, mut length) = (0.0, 0.0);
            for sentence in piece.sentences() {
                let (priority, cost) = (
                    if is_wanted { priority(index, sentence) } else { 0.0 },
                    pool.cost(sentence).max(1) as f32,
                );
                of_sentences.push(priority);
                (total, length) = (total + priority * cost, length + cost);
            }
            of_pieces.push(total / length);
        }
        let highest = of_sentences.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let mut ranking: Vec<_> = (0..of_pieces.len()).filter(|&piece| of_pieces[piece] > 0.0).collect();
        ranking.sort_by(|&a, &b| of_pieces[b].total_cmp(&of_pieces[a]));
        foremost.retain(|&piece| of_pieces[piece] > 0.0);
        Self {
            of_sentences: of_sentences.iter().map(|priority| priority / highest).collect(),
            of_pieces,
            ranking,
            foremost,
        }
    }

    pub(super) fn is_wanted(&self, piece: usize) -> bool {
        self.of_pieces[piece] > 0.0
    }
}

/// Each piece's priority from its place in its paragraph, its section and its document.
fn by_place(pieces: &Pieces, analysis: &Analysis) -> Vec<f32> {
    let mut priorities = Vec::with_capacity(pieces.all.len());
    for of_document in pieces.all.chunk_by(|a, b| a.document == b.document) {
        let document_words = of_document.iter().map(|piece| piece.words).sum::<usize>().max(1) as f32;
        let (mut words_before, mut section_words_before) = (0.0, 0.0);
        let (mut examples, mut section_has_example) = (0, false);
        for piece in of_document {
            if piece.is_heading {
                (section_words_before, section_has_example) = (0.0, false);
            }
            let in_section =
                (HALVING_WORDS / (HALVING_WORDS + section_words_before)).max(LATE_IN_SECTION_FACTOR);
            let in_document = 1.0 - (1.0 - END_OF_DOCUMENT_FACTOR) * words_before / document_words;
            let depth = successors(piece.heading, |&heading| pieces.all[heading].heading).count();
            let is_example = is_fenced(piece, analysis) && !std::mem::replace(&mut section_has_example, true);
            examples += usize::from(is_example);
            let factor = match (is_example, piece.opens_block) {
                (true, _) if examples <= STARTER_EXAMPLES => STARTER_EXAMPLE_FACTOR,
                (true, _) => EXAMPLE_FACTOR,
                (false, true) => 1.0,
                (false, false) => MID_PARAGRAPH_FACTOR,
            };
            priorities
                .push(in_section * DEPTH_FACTOR.powi(depth.saturating_sub(2) as i32) * in_document * factor);
            words_before += piece.words as f32;
            section_words_before += piece.words as f32;
        }
    }
    priorities
}

/// Below 1 for a piece that says little alone: a few words, or a lead-in.
fn fullness(piece: &Piece, analysis: &Analysis) -> f32 {
    const ENOUGH_WORDS: f32 = 8.0;
    let leads_in = piece.sentences().last().is_some_and(|last| analysis.sentences[last].text.ends_with(':'));
    match piece.kind {
        BlockKind::Code => 1.0,
        _ if leads_in => LEAD_IN_FACTOR,
        _ => (piece.words as f32 / ENOUGH_WORDS).min(1.0),
    }
}

/// The factor for what the rules say of the piece's best sentence. A summary leaves out tables and code, but trimming
/// keeps their layout, so they lose nothing here.
fn rule_factor(piece: &Piece, pool: &Pool) -> f32 {
    let of_sentence = |sentence: SentenceId| match pool.objections[sentence] {
        _ if piece.is_heading => 0.0,
        Some(reason) if reason.is_final() => 0.0,
        Some(Reason::Table) => 1.0,
        Some(reason) if reason.is_boilerplate() || reason == Reason::Voice => BOILERPLATE_FACTOR,
        _ => 1.0,
    };
    piece.sentences().map(of_sentence).fold(0.0, f32::max)
}

/// The share of a piece's bytes that are not in URLs or tags. It is near 0 for badges and tables of contents.
fn prose_share(piece: &Piece, analysis: &Analysis) -> f32 {
    let address = regex!(r"!\[[^\]\n]*\]|\]\([^)\n]*\)|https?://[!-~]+|</?[a-z][^>\n]*>");
    let texts = piece.sentences().map(|sentence| analysis.sentences[sentence].text);
    if is_fenced(piece, analysis) {
        return 1.0;
    }
    let addresses: usize =
        texts.clone().flat_map(|text| address.find_iter(text)).map(|found| found.len()).sum();
    let share = 1.0 - addresses as f32 / texts.map(str::len).sum::<usize>() as f32;
    if share < MIN_PROSE_SHARE { 0.0 } else { share }
}

fn is_fenced(piece: &Piece, analysis: &Analysis) -> bool {
    let opens_fence = |sentence: SentenceId| {
        ["```", "~~~"].iter().any(|fence| analysis.sentences[sentence].text.starts_with(fence))
    };
    piece.kind == BlockKind::Code && piece.sentences().any(opens_fence)
}
