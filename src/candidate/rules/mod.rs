//! Which sentences would read badly in a summary.
//!
//! No threshold in this folder is fitted. Each was set by trial, while reading the summaries and watching the scores
//! of the corpora in `docs/default.md`, and says beside it what it tells apart.

mod dangling;
mod form;
mod fragment;
mod furniture;
mod listing;
mod surname;

use form::{Form, Habits};

use super::reason::Objections;
use super::{Reason, Rule, Rules};
use crate::text::{Analysis, is_run_in_heading};

/// For each sentence, the first of the rules that it breaks.
pub(super) fn breaches(analysis: &Analysis, rules: Rules) -> Objections {
    let mut breaches = Vec::with_capacity(analysis.sentences.len());
    let habits = Habits::of(analysis);
    for document in analysis.documents() {
        let listed = rules.follows(Rule::Listing).then(|| listing::entries(analysis, document));
        let headers = rules.follows(Rule::Header).then(|| listing::headers(analysis, document));
        let annex = rules.follows(Rule::Annex).then(|| listing::annexes(analysis, document));
        let strangers = rules.follows(Rule::Dangling).then(|| surname::bare_speakers(analysis, document));
        // A document's first sentence of prose has nothing to lean on.
        let mut has_begun = false;
        for (index, sentence) in document.iter().enumerate() {
            let form = Form::new(analysis, sentence, habits);
            let is_marked = |marks: &Option<Vec<bool>>| marks.as_ref().is_some_and(|marks| marks[index]);
            let tests: [(Rule, Reason, &dyn Fn() -> bool); 10] = [
                (Rule::Annex, Reason::Annex, &|| is_marked(&annex)),
                (Rule::Header, Reason::Header, &|| is_marked(&headers)),
                (Rule::Table, Reason::Table, &|| furniture::is_table_row(&form)),
                (Rule::Caption, Reason::Caption, &|| furniture::is_caption(&form)),
                (Rule::Notice, Reason::Notice, &|| furniture::is_notice(&form)),
                (Rule::Listing, Reason::Listing, &|| is_marked(&listed) || furniture::is_citation(&form)),
                (Rule::Byline, Reason::Byline, &|| furniture::is_byline(&form)),
                (Rule::Headline, Reason::Headline, &|| {
                    fragment::is_headline(&form) || is_run_in_heading(analysis, document, index)
                }),
                (Rule::Fragment, Reason::Fragment, &|| fragment::is_fragment(&form)),
                (Rule::Dangling, Reason::Dangling, &|| {
                    has_begun && (is_marked(&strangers) || dangling::dangles(&form))
                }),
            ];
            let broken = tests.iter().find(|(rule, _, applies)| rules.follows(*rule) && applies());
            let breach = broken.map(|&(_, reason, _)| reason);
            has_begun |= matches!(breach, None | Some(Reason::Fragment));
            breaches.push(breach.or((sentence.words < rules.min_words).then_some(Reason::Short)));
        }
    }
    breaches.into()
}
