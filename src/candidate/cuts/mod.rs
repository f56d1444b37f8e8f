//! The parts of a sentence that can go without changing what it says. Each kind is one file.
//!
//! None holds a negation, a condition, an attribution or part of a number, and none is inside a quotation.

mod age;
mod aside;
mod bracket;
mod link;
mod opening;
mod weekday;
mod wording;

pub(super) use wording::Cut;
use wording::Wording;

use crate::text::{Analysis, Sentence};

/// In order, and none overlaps another.
pub(super) fn cuts(analysis: &Analysis, sentence: &Sentence) -> Vec<Cut> {
    let Some(wording) = &Wording::of(analysis, sentence) else { return Vec::new() };
    let mut found = bracket::brackets(wording, analysis);
    found.extend(age::ages(wording));
    found.extend(
        [opening::connective, link::link, aside::aside, weekday::weekday]
            .into_iter()
            .filter_map(|find| find(wording)),
    );
    found.retain(|cut| wording.is_unquoted(&cut.span));
    found.sort_by_key(|cut| cut.span.start);
    found.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    found
}
