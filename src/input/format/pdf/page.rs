//! Has the library draw each page, and keeps the result as text runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro_interpret::font::FontQuery;
use hayro_interpret::hayro_syntax::content::TypedIter;
use hayro_interpret::hayro_syntax::object::{Array, MaybeRef, ObjectIdentifier, Stream};
use hayro_interpret::hayro_syntax::{Pdf, page};
use hayro_interpret::kurbo::Rect;
use hayro_interpret::{
    Context, Device, InterpreterCache, InterpreterSettings, InterpreterWarning, TransformExt, interpret,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::annotations::{self, Annotation};
use super::collector::{Collector, END_OF_PAGE, Pictures};
use super::glyph::StrokeWeights;
use super::ink::{Ink, Rule};
use super::line::Line;
use super::streams::WorkEstimator;
use super::{drop_capitals, overlays, redacted, struck, text_runs};
use crate::Result;
use crate::error::{Counted, Measured};
use crate::input::limits::Limits;

/// A page is not read if one path has more steps than this, or one string more glyphs. The library takes about 60 bytes
/// for each step, and 90 for each glyph.
const LARGEST_STEP: usize = 500_000;

#[derive(Default)]
pub(super) struct Page {
    /// The height of the page once it is turned so that its text is upright.
    pub height: f32,
    pub runs: Vec<Line>,
    /// Groups of runs outside the flow of the text: notes in the margin, and text that is turned another way, as on a
    /// chart's axis.
    pub asides: Vec<Vec<Line>>,
    pub rules: Vec<Rule>,
    pub printed_number: Option<String>,
    /// The area of its largest picture, as a share of the page.
    pub picture_share: f64,
    pub has_drawing: bool,
    /// How many glyphs were passed over as slanted.
    pub slanted: usize,
    /// Some or all of the page could not be drawn.
    pub is_damaged: bool,
    /// The page may have text that was not read, so no sentence is joined across it.
    pub is_lost: bool,
}

pub(super) fn read_all(
    pdf: &Pdf,
    damaged: &FxHashSet<ObjectIdentifier>,
    is_cut_off: bool,
    limits: Limits,
) -> Result<Vec<Page>> {
    let (has_fallback_font, lacks_font) =
        (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
    let settings = settings(has_fallback_font.clone(), lacks_font.clone());
    let has_fallback_font = || has_fallback_font.load(Ordering::Relaxed);
    let (cache, mut weights, mut pictures) =
        (InterpreterCache::new(), StrokeWeights::default(), Pictures::default());
    let mut estimator = WorkEstimator { damaged, limits, is_cut_off, forms: FxHashMap::default() };
    let (mut pages, mut bytes_drawn, mut run_count) = (Vec::new(), 0_u64, 0);
    for source in pdf.pages().iter() {
        let (content, is_whole) = content(source, damaged, limits)?;
        let mut estimate = |content: &[u8], resources: &page::Resources| {
            let work = estimator.work(content, resources, 0)?;
            bytes_drawn = bytes_drawn.saturating_add(work.bytes);
            // A letterhead is drawn again on every page, so more may be drawn than is stored.
            if bytes_drawn > 5 * limits.bytes { Err(limits.too_large(Measured::Drawing)) } else { Ok(work) }
        };
        let mut work = estimate(&content, source.resources())?;
        let mut overlays = Vec::new();
        for annotation in annotations::of(source) {
            work.largest_step =
                work.largest_step.max(estimate(&annotation.content, &annotation.resources)?.largest_step);
            overlays.push(annotation);
        }
        // An annotation that is missing from a truncated file may have been a bar that hid some words.
        if work.largest_step > LARGEST_STEP
            || work.lacks_font
            || is_cut_off && annotations::are_missing(source)
        {
            pages.push(Page { is_damaged: true, ..Page::default() });
            continue;
        }
        let (width, height) = source.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let mut draw = |pictures: &mut Pictures| {
            let start = source.initial_transform(true).to_kurbo();
            let context = || Context::new(start, bounds, &cache, pdf.xref(), settings.clone());
            let mut collector = Collector::new(bounds, &mut weights, pictures, &has_fallback_font);
            interpret(TypedIter::new(&content), source.resources(), &mut context(), &mut collector);
            for Annotation { content, resources, opacity, blend, is_field } in &overlays {
                collector.is_in_comment = !is_field;
                collector.push_transparency_group(*opacity, None, *blend);
                interpret(TypedIter::new(content), resources, &mut context(), &mut collector);
                collector.pop_transparency_group();
            }
            collector.ink
        };
        // A picture can be decoded only while it is drawn, and only those that touch text matter. So the page is drawn
        // once to find them, and again to decode any that the page before did not have.
        let mut ink = draw(&mut pictures);
        let wanted = ink.pictures_with_text();
        pictures.retain(|key, _| wanted.contains(key));
        if pictures.len() < wanted.len() {
            wanted.into_iter().for_each(|key| _ = pictures.entry(key).or_default());
            ink = draw(&mut pictures);
        }
        let is_damaged = !is_whole || work.meets_damage || !ink.reached_end;
        let mut page = Page::of(ink, width, height);
        run_count += page.runs.len() + page.asides.iter().map(Vec::len).sum::<usize>();
        limits.check_items(run_count, Counted::Lines)?;
        page.is_damaged |= is_damaged | lacks_font.swap(false, Ordering::Relaxed);
        pages.push(page);
    }
    Ok(pages)
}

fn settings(has_fallback_font: Arc<AtomicBool>, lacks_font: Arc<AtomicBool>) -> InterpreterSettings {
    let defaults = InterpreterSettings::default();
    let resolve = defaults.font_resolver.clone();
    InterpreterSettings {
        font_resolver: Arc::new(move |query| {
            has_fallback_font.fetch_or(matches!(query, FontQuery::Fallback(_)), Ordering::Relaxed);
            resolve(query)
        }),
        warning_sink: Arc::new(move |warning| {
            lacks_font.fetch_or(matches!(warning, InterpreterWarning::UnsupportedFont), Ordering::Relaxed);
        }),
        ..defaults
    }
}

/// The page's drawing instructions, and whether all of them are there.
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
            return Err(limits.too_large(Measured::Unpacked));
        }
    }
    content.extend(END_OF_PAGE);
    Ok((content, is_whole))
}

impl Page {
    fn of(mut ink: Ink, width: f32, height: f32) -> Self {
        redacted::remove(&mut ink);
        if ink.canvas.is_too_intricate() {
            return Self { is_damaged: true, ..Self::default() };
        }
        struck::remove(&mut ink);
        let mut by_turn: [Vec<Line>; 4] = Default::default();
        for (turn, run) in text_runs::of(&ink) {
            by_turn[usize::from(turn)].push(run);
        }
        let bytes = |turn: &usize| by_turn[*turn].iter().map(|run| run.text.len()).sum::<usize>();
        let turn = (0..4).rev().max_by_key(bytes).unwrap_or_default();
        let mut runs = std::mem::take(&mut by_turn[turn]);
        drop_capitals::attach(&mut runs);
        overlays::remove(&mut runs);
        Self {
            height: if turn % 2 == 0 { height } else { width },
            runs,
            asides: by_turn.into_iter().filter(|runs| !runs.is_empty()).collect(),
            rules: if turn == 0 { ink.rules } else { Vec::new() },
            picture_share: ink.picture_share,
            has_drawing: ink.has_drawing,
            slanted: ink.slanted,
            ..Self::default()
        }
    }
}
