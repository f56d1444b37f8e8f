//! How much a reader wants each piece for its length, whatever else is kept.

use std::iter::successors;
use std::sync::LazyLock;

use regex::Regex;

use super::Pieces;
use super::pieces::Piece;
use crate::Reason;
use crate::candidate::Pool;
use crate::ids::{IdVec, SentenceId};
use crate::outline::Outline;
use crate::text::{Analysis, BlockKind};

/// A section says first what matters most. Its text is worth half after this many words, but never less than the second.
const OPENING_WORDS: f32 = 60.0;
const LEAST_PLACE: f32 = 0.15;
/// What is left for each heading over a piece, and at the end of a document.
const DEPTH_SHARE: f32 = 0.7;
const LAST_SHARE: f32 = 0.4;
/// A section's first code shows how a thing is done, and a document's first few how to get started.
const EXAMPLE_TIMES: f32 = 2.0;
const FIRST_EXAMPLES: (usize, f32) = (3, 4.0);
/// What is left of furniture, of other voices, and of a paragraph's later sentences without its first.
const FURNITURE_SHARE: f32 = 0.1;
const LATER_SHARE: f32 = 0.7;
const LEAD_IN_SHARE: f32 = 0.4;
const LEAST_PROSE: f32 = 0.2;
const NEXT_POINT: f32 = 3.0;
/// Code has few of a question's words, but this share of the relevance of the sentence that introduces it.
const INTRODUCED_SHARE: f32 = 0.95;

pub(crate) struct Worth {
    /// About 1 for a good piece, and 0 for one that is not to be kept for its own sake.
    pub(super) densities: Vec<f32>,
    /// The main points, or the best answer. They are kept if they fit.
    pub(super) foremost: Vec<usize>,
}

impl Worth {
    pub fn for_query(pieces: &Pieces, pool: &Pool, relevance: &IdVec<SentenceId, f32>) -> Self {
        let best_in = |piece: &Piece| {
            piece.sentences().filter(|&own| pool.is_open(own)).map(|own| relevance[own]).fold(0.0, f32::max)
        };
        let own: Vec<_> = pieces.all.iter().map(best_in).collect();
        let density = |(index, piece): (usize, &Piece)| {
            let introduction =
                piece.parent.filter(|&parent| parent + 1 == index && piece.kind == BlockKind::Code);
            own[index].max(introduction.map_or(0.0, |parent| INTRODUCED_SHARE * own[parent])).powi(3)
        };
        let best = (0..own.len()).rev().max_by(|&a, &b| own[a].total_cmp(&own[b]));
        Self {
            densities: pieces.all.iter().enumerate().map(density).collect(),
            foremost: Vec::from_iter(best),
        }
    }

    pub fn in_general(pieces: &Pieces, analysis: &Analysis, outline: &Outline, pool: &Pool) -> Self {
        let mut densities = Vec::with_capacity(pieces.all.len());
        for of_document in pieces.all.chunk_by(|a, b| a.document == b.document) {
            let all_words = of_document.iter().map(|piece| piece.words).sum::<usize>().max(1) as f32;
            let (mut in_document, mut in_section, mut has_example) = (0.0, 0.0, false);
            let mut examples = 0;
            for piece in of_document {
                if piece.is_heading {
                    (in_section, has_example) = (0.0, false);
                }
                let prose = prose_share(piece, analysis);
                let is_example = is_fenced(piece, analysis) && !std::mem::replace(&mut has_example, true);
                let place = (OPENING_WORDS / (OPENING_WORDS + in_section)).max(LEAST_PLACE);
                let depth = successors(piece.heading, |&heading| pieces.all[heading].heading).count();
                let earliness = 1.0 - (1.0 - LAST_SHARE) * in_document / all_words;
                let prominence =
                    piece.sentences().map(|own| outline.parts[own].prominence).fold(0.0, f32::max);
                let by_place = place * DEPTH_SHARE.powi(depth.saturating_sub(2) as i32) * earliness;
                examples += usize::from(is_example);
                let times = match (is_example, piece.opens_block) {
                    (true, _) if examples <= FIRST_EXAMPLES.0 => FIRST_EXAMPLES.1,
                    (true, _) => EXAMPLE_TIMES,
                    (false, true) => 1.0,
                    (false, false) => LATER_SHARE,
                };
                densities.push(
                    (by_place * times + prominence)
                        * prose
                        * prose
                        * fullness(piece, analysis)
                        * standing(piece, pool),
                );
                in_document += piece.words as f32;
                in_section += piece.words as f32;
            }
        }
        let piece_of = |point: &Vec<SentenceId>| {
            point.iter().find(|&&own| pool.is_open(own)).map(|&own| pieces.with_sentence(own))
        };
        let next_points = outline.documents.iter().flat_map(|shape| &shape.next_points).filter_map(piece_of);
        next_points.for_each(|piece| densities[piece] += NEXT_POINT);
        let foremost =
            outline.documents.iter().filter_map(|shape| piece_of(shape.main_point.as_ref()?)).collect();
        Self { densities, foremost }
    }
}

/// A few words, or a lead-in without what it leads to, tell little.
fn fullness(piece: &Piece, analysis: &Analysis) -> f32 {
    const TELLING_WORDS: f32 = 8.0;
    let leads_in = piece.sentences().last().is_some_and(|last| analysis.sentences[last].text.ends_with(':'));
    match piece.kind {
        BlockKind::Code => 1.0,
        _ if leads_in => LEAD_IN_SHARE,
        _ => (piece.words as f32 / TELLING_WORDS).min(1.0),
    }
}

/// Of the piece's best sentence. Tables and code are furniture in a summary, but here they can be read.
fn standing(piece: &Piece, pool: &Pool) -> f32 {
    let of_sentence = |sentence: SentenceId| match pool.objections[sentence] {
        _ if piece.is_heading => 0.0,
        Some(reason) if reason.is_final() => 0.0,
        Some(Reason::Table) => 1.0,
        Some(reason) if reason.is_furniture() || reason == Reason::Voice => FURNITURE_SHARE,
        _ => 1.0,
    };
    piece.sentences().map(of_sentence).fold(0.0, f32::max)
}

/// The share of its bytes that are no addresses or tags. Badges and tables of contents have next to nothing else.
fn prose_share(piece: &Piece, analysis: &Analysis) -> f32 {
    static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"!\[[^\]\n]*\]|\]\([^)\n]*\)|https?://[!-~]+|</?[a-z][^>\n]*>")
            .expect("the pattern is valid")
    });
    let texts = piece.sentences().map(|own| analysis.sentences[own].text);
    if is_fenced(piece, analysis) {
        return 1.0;
    }
    let addresses: usize =
        texts.clone().flat_map(|text| ADDRESS.find_iter(text)).map(|found| found.len()).sum();
    let share = 1.0 - addresses as f32 / texts.map(str::len).sum::<usize>() as f32;
    if share < LEAST_PROSE { 0.0 } else { share }
}

fn is_fenced(piece: &Piece, analysis: &Analysis) -> bool {
    let opens_fence =
        |own: SentenceId| ["```", "~~~"].iter().any(|fence| analysis.sentences[own].text.starts_with(fence));
    piece.kind == BlockKind::Code && piece.sentences().any(opens_fence)
}
