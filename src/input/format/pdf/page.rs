//! Each page drawn by the library, and kept as pieces of text.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro_interpret::font::FontQuery;
use hayro_interpret::hayro_syntax::content::TypedIter;
use hayro_interpret::hayro_syntax::object::{Array, Dict, MaybeRef, Name, ObjectIdentifier, Stream};
use hayro_interpret::hayro_syntax::{Pdf, page};
use hayro_interpret::kurbo::Rect;
use hayro_interpret::{
    Context, InterpreterCache, InterpreterSettings, InterpreterWarning, RenderContent, TransformExt,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::glyph::Weights;
use super::ink::{Collector, END_OF_PAGE, Ink, Rule};
use super::line::Line;
use super::streams::{Surveyor, Work};
use super::{drop_capitals, overlays, pieces, redacted, struck};
use crate::Result;
use crate::input::limits::Limits;

/// The library takes about 60 bytes for each step of a path, and 90 for each glyph of a string.
const LARGEST_STEP: usize = 500_000;

#[derive(Default)]
pub(super) struct Page {
    /// As it is turned for reading.
    pub height: f32,
    pub pieces: Vec<Line>,
    /// Groups of pieces outside the flow of the text: notes in the margin, and what runs another way, as a chart's axis does.
    pub asides: Vec<Vec<Line>>,
    pub rules: Vec<Rule>,
    pub printed_number: Option<String>,
    /// The area of its largest picture, as a share of the page.
    pub picture_share: f64,
    pub has_drawing: bool,
    /// How many glyphs were passed over as slanted.
    pub slanted: usize,
    /// Some or all of it could not be drawn.
    pub is_damaged: bool,
    /// It may have text that was not read, so no sentence runs on across it.
    pub is_lost: bool,
}

pub(super) fn read_all(
    pdf: &Pdf,
    damaged: &FxHashSet<ObjectIdentifier>,
    limits: Limits,
) -> Result<Vec<Page>> {
    let (has_stand_ins, lacks_font) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
    let settings = settings(has_stand_ins.clone(), lacks_font.clone());
    let has_stand_ins = || has_stand_ins.load(Ordering::Relaxed);
    let (cache, mut weights) = (InterpreterCache::new(), Weights::default());
    let mut surveyor = Surveyor { damaged, limits, forms: FxHashMap::default() };
    let (mut pages, mut bytes_drawn, mut piece_count) = (Vec::new(), 0_u64, 0);
    for source in pdf.pages().iter() {
        let (content, is_whole) = content(source, damaged, limits)?;
        let Work { bytes, largest_step, meets_damage } = surveyor.work(&content, source.resources(), 0)?;
        bytes_drawn = bytes_drawn.saturating_add(bytes);
        // A letterhead is drawn again on every page, so more may be drawn than is stored.
        if bytes_drawn > 5 * limits.bytes {
            return Err(limits.too_large("what its pages draw"));
        }
        if largest_step > LARGEST_STEP {
            pages.push(Page { is_damaged: true, ..Page::default() });
            continue;
        }
        let (width, height) = source.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let mut context = Context::new(
            source.initial_transform(true).to_kurbo(),
            bounds,
            &cache,
            pdf.xref(),
            settings.clone(),
        );
        let mut collector = Collector::new(bounds, &mut weights, &has_stand_ins);
        hayro_interpret::interpret(
            TypedIter::new(&content),
            source.resources(),
            &mut context,
            &mut collector,
        );
        if has_form_fields(source) {
            hayro_interpret::interpret_page(source, &mut context, &mut collector);
        }
        let is_damaged = !is_whole || meets_damage || !collector.ink.reached_end;
        let page = Page::of(collector.ink, width, height);
        piece_count += page.pieces.len() + page.asides.iter().map(Vec::len).sum::<usize>();
        limits.check_pieces(piece_count, "lines")?;
        pages.push(Page { is_damaged: is_damaged | lacks_font.swap(false, Ordering::Relaxed), ..page });
    }
    Ok(pages)
}

fn settings(has_stand_ins: Arc<AtomicBool>, lacks_font: Arc<AtomicBool>) -> InterpreterSettings {
    let usual = InterpreterSettings::default();
    let resolve = usual.font_resolver.clone();
    InterpreterSettings {
        font_resolver: Arc::new(move |query| {
            has_stand_ins.fetch_or(matches!(query, FontQuery::Fallback(_)), Ordering::Relaxed);
            resolve(query)
        }),
        warning_sink: Arc::new(move |warning| {
            lacks_font.fetch_or(matches!(warning, InterpreterWarning::UnsupportedFont), Ordering::Relaxed);
        }),
        // The page's own content is passed in by hand, with its end marked.
        render_content: RenderContent::ANNOTATIONS,
        ..usual
    }
}

/// What is typed into a form is part of the document. Other annotations are readers' comments and stamps.
fn has_form_fields(page: &page::Page) -> bool {
    let mut annotations = page.raw().get::<Array>("Annots").into_iter().flat_map(|all| all.iter::<Dict>());
    annotations.any(|annotation| annotation.get::<Name>("Subtype").as_deref() == Some(b"Widget"))
}

/// The page's instructions, and whether all of them are there.
fn content(
    page: &page::Page,
    damaged: &FxHashSet<ObjectIdentifier>,
    limits: Limits,
) -> Result<(Vec<u8>, bool)> {
    let streams: Vec<Option<Stream>> = match page.raw().get::<Array>("Contents") {
        Some(parts) => {
            let stream = |part: MaybeRef<_>| page.xref().get(part.as_obj_ref()?.into());
            parts.raw_iter().map(stream).collect()
        }
        None if page.raw().contains_key("Contents") => vec![page.raw().get("Contents")],
        None => Vec::new(),
    };
    let (mut content, mut is_whole) = (Vec::new(), true);
    for stream in &streams {
        is_whole &= stream.as_ref().is_some_and(|stream| !damaged.contains(&stream.obj_id()));
        match stream.as_ref().and_then(|stream| stream.decoded().ok()) {
            Some(part) if content.is_empty() => content = part.into_owned(),
            Some(part) => content.extend(b"\n".iter().chain(&*part)),
            None => is_whole = false,
        }
        if content.len() as u64 > limits.bytes {
            return Err(limits.too_large("the unpacked content"));
        }
    }
    content.extend(END_OF_PAGE);
    Ok((content, is_whole))
}

impl Page {
    fn of(mut ink: Ink, width: f32, height: f32) -> Self {
        redacted::mark(&mut ink);
        struck::remove(&mut ink);
        let mut by_turn: [Vec<Line>; 4] = Default::default();
        for (turn, piece) in pieces::of(&ink) {
            by_turn[usize::from(turn)].push(piece);
        }
        let bytes = |turn: &usize| by_turn[*turn].iter().map(|piece| piece.text.len()).sum::<usize>();
        let turn = (0..4).rev().max_by_key(bytes).unwrap_or_default();
        let mut pieces = std::mem::take(&mut by_turn[turn]);
        drop_capitals::attach(&mut pieces);
        overlays::remove(&mut pieces);
        Self {
            height: if turn % 2 == 0 { height } else { width },
            pieces,
            asides: by_turn.into_iter().filter(|pieces| !pieces.is_empty()).collect(),
            rules: if turn == 0 { ink.rules } else { Vec::new() },
            picture_share: ink.picture_share,
            has_drawing: ink.has_drawing,
            slanted: ink.slanted,
            ..Self::default()
        }
    }
}
