//! A problem in the forms that other solvers read.

mod json;
mod linear;
mod lp;
mod mps;

use super::Problem;
use linear::Linear;

/// A whole integer programme, for another solver to check. [`Summary::programme`](crate::Summary::programme) gives one.
///
/// `x7` is 1 if sentence 7 of the programme is chosen, and `y12_2` if concept 12 is covered a second time. Each form
/// says what those are, and so quotes the source.
#[derive(Debug, Clone)]
pub struct Programme {
    /// It has a sentence, and none is pinned.
    problem: Problem,
    sentence_names: Vec<String>,
    concept_names: Vec<String>,
}

/// Some readers refuse long lines, even of comment.
const MOST_BYTES_IN_NAME: usize = 160;

impl Programme {
    /// The names must be on one line each.
    pub(crate) fn new(problem: Problem, sentence_names: Vec<String>, concept_names: Vec<String>) -> Self {
        debug_assert!(problem.sentences() > 0 && problem.pinned.is_empty());
        Self { problem, sentence_names, concept_names }
    }

    /// In CPLEX's LP format.
    pub fn to_lp(&self) -> String {
        self.legend('\\') + &lp::Lp(&Linear::of(&self.problem.model)).to_string()
    }

    /// In free MPS, with an `OBJSENSE` section that says to maximise.
    pub fn to_mps(&self) -> String {
        self.legend('*') + &mps::Mps(&Linear::of(&self.problem.model)).to_string()
    }

    /// As one line that `covsum solve` and [`Problem::from_json`] read.
    pub fn to_json(&self) -> String {
        self.record().to_string() + "\n"
    }

    pub(crate) fn record(&self) -> serde_json::Value {
        json::record(&self.problem.model, &self.sentence_names, &self.concept_names)
    }

    fn legend(&self, comment: char) -> String {
        let line = |letter: char| {
            move |(index, name): (usize, &String)| {
                let name = &name[..name.floor_char_boundary(MOST_BYTES_IN_NAME)];
                format!("{comment} {letter}{index} = {name}\n")
            }
        };
        let heading =
            format!("{comment} covsum: xS chooses sentence S, and yC_K covers concept C a Kth time.\n");
        let sentences = self.sentence_names.iter().enumerate().map(line('x'));
        let concepts = self.concept_names.iter().enumerate().map(line('y'));
        [heading].into_iter().chain(sentences).chain(concepts).collect()
    }
}
