//! Which kind a document is. A model recognises judgments. Each other kind must show two signs or more, so that an
//! unsure guess is plain text.

use super::{Body, contract, encyclopaedia, judgment, legislation, meeting, news, paper, report};
use crate::Kind;

/// The first kind that fits counts: a judgment that has a paper's headings or quotes a contract is a judgment.
pub(super) fn kind(body: &Body) -> Kind {
    type Test = fn(&Body) -> bool;
    let tests: [(Kind, Test); 9] = [
        (Kind::Transcript, meeting::is_transcript),
        (Kind::Judgment, judgment::is_one),
        (Kind::Encyclopaedia, encyclopaedia::is_one),
        (Kind::Report, report::names_itself),
        (Kind::Paper, paper::is_one),
        (Kind::Legislation, legislation::is_one),
        (Kind::Report, report::sums_itself_up),
        (Kind::Contract, contract::is_one),
        (Kind::News, news::is_one),
    ];
    tests.into_iter().find(|(_, is_one)| is_one(body)).map_or(Kind::Text, |(kind, _)| kind)
}
