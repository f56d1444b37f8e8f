//! Which sentences would read badly in a summary.
//!
//! No threshold in this folder is fitted. Each was set by trial, while reading the summaries and watching the scores of the
//! corpora in `docs/default.md`.

mod boilerplate;
mod dangling;
mod fragment;
mod listing;
mod shape;
mod surname;

use shape::{Habits, SentenceShape};

use super::reason::Objections;
use super::{Reason, Rule, Rules};
use crate::text::{Analysis, is_run_in_heading};

/// For each sentence, the first of the rules that it breaks.
pub(super) fn violations(analysis: &Analysis, rules: Rules) -> Objections {
    let mut violations = Vec::with_capacity(analysis.sentences.len());
    let habits = Habits::of(analysis);
    for document in analysis.documents() {
        let listed = rules.follows(Rule::Listing).then(|| listing::entries(analysis, document));
        let headers = rules.follows(Rule::Header).then(|| listing::headers(analysis, document));
        let annex = rules.follows(Rule::Annex).then(|| listing::annexes(analysis, document));
        let strangers = rules.follows(Rule::Dangling).then(|| surname::bare_speakers(analysis, document));
        // A document's first sentence of prose has nothing to lean on.
        let mut has_begun = false;
        for (index, sentence) in document.iter().enumerate() {
            let shape = SentenceShape::new(analysis, sentence, habits);
            let is_marked = |marks: &Option<Vec<bool>>| marks.as_ref().is_some_and(|marks| marks[index]);
            let tests: [(Rule, Reason, &dyn Fn() -> bool); 10] = [
                (Rule::Annex, Reason::Annex, &|| is_marked(&annex)),
                (Rule::Header, Reason::Header, &|| is_marked(&headers)),
                (Rule::Table, Reason::Table, &|| boilerplate::is_table_row(&shape)),
                (Rule::Caption, Reason::Caption, &|| boilerplate::is_caption(&shape)),
                (Rule::Notice, Reason::Notice, &|| boilerplate::is_notice(&shape)),
                (Rule::Listing, Reason::Listing, &|| is_marked(&listed) || boilerplate::is_citation(&shape)),
                (Rule::Byline, Reason::Byline, &|| boilerplate::is_byline(&shape)),
                (Rule::Headline, Reason::Headline, &|| {
                    fragment::is_headline(&shape) || is_run_in_heading(analysis, document, index)
                }),
                (Rule::Fragment, Reason::Fragment, &|| fragment::is_fragment(&shape)),
                (Rule::Dangling, Reason::Dangling, &|| {
                    has_begun && (is_marked(&strangers) || dangling::dangles(&shape))
                }),
            ];
            let broken = tests.iter().find(|(rule, _, applies)| rules.follows(*rule) && applies());
            let violation = broken.map(|&(_, reason, _)| reason);
            has_begun |= matches!(violation, None | Some(Reason::Fragment));
            violations.push(violation.or((sentence.words < rules.min_words).then_some(Reason::Short)));
        }
    }
    violations.into()
}
