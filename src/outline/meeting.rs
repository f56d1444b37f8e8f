//! Meetings, calls and messages: what was settled and who will do what, without the greetings.

use super::{Body, Role, SentenceOutline, Sketch, merit};
use crate::text::Cue;

/// A longer sentence with `thank you` in it says something else too.
const LONGEST_COURTESY: usize = 22;
/// So many decisions, and so many actions, are wanted before anything else.
const MOST_POINTS: usize = 3;

pub(super) fn is_transcript(body: &Body) -> bool {
    2 * body.sentences.iter().filter(|sentence| sentence.speaker.is_some()).count() > body.sentences.len()
}

pub(super) fn read(sketch: &mut Sketch) {
    let body = sketch.body;
    for sentence in body.all() {
        let is_firm = || {
            ![Cue::Condition, Cue::Hedge, Cue::Recollection].into_iter().any(|cue| body.has(sentence, cue))
        };
        let is_question = body.text(sentence).ends_with('?');
        sketch.parts[sentence] = if body.has(sentence, Cue::Decision) && is_firm() && !is_question {
            SentenceOutline::own(Role::Decision, 1.0)
        } else if body.has(sentence, Cue::Action) && is_firm() {
            SentenceOutline::own(Role::Action, 0.6)
        } else if 4 * sentence <= body.sentences.len() && body.has(sentence, Cue::Purpose) {
            SentenceOutline::own(Role::Question, 0.6)
        } else if body.has(sentence, Cue::Opinion) && !is_question && !body.has(sentence, Cue::Recollection) {
            SentenceOutline::own(Role::Finding, 0.4)
        } else if body.sentences[sentence].words <= LONGEST_COURTESY
            && (body.has(sentence, Cue::Courtesy)
                || body.has(sentence, Cue::Recollection) && body.has(sentence, Cue::Decision))
        {
            SentenceOutline::formality()
        } else {
            SentenceOutline::default()
        };
    }
    let [decisions, actions] =
        [Role::Decision, Role::Action].map(|role| sketch.rank_role(role, |own| body.centrality(own)));
    let purpose = sketch.rank_role(Role::Question, |_| 0.0);
    sketch.set_main_point(&decisions);
    sketch.add_point(&purpose);
    for sentence in decisions.iter().take(MOST_POINTS).skip(1).chain(actions.iter().take(MOST_POINTS)) {
        sketch.add_point(&[*sentence]);
    }
    sketch.add_point(purpose.get(1..).unwrap_or_default());
    let opinions = sketch.rank_role(Role::Finding, |own| body.centrality(own) - merit::obscurity(body, own));
    sketch.add_point(&opinions);
    merit::assign(sketch, 0.3);
}
