//! Judgments: what the court decides and why, kept apart from all the other voices in them.
//!
//! `voices` gives each sentence its role by the headings, lead-ins and wording around it. `opinions` then sets dissents
//! and annexed grounds apart, `outcome` finds the decision, and `points` what a summary should say besides.

mod name;
mod opinions;
mod outcome;
mod points;
mod voices;

use super::{Body, Sketch};
use crate::text::{Class, Cue};

/// In a judgment at least one word in so many is about courts and parties, and one in the second number usually is.
const MOST_WORDS_A_FORENSIC_WORD: usize = 700;
const USUAL_WORDS_A_FORENSIC_WORD: usize = 170;
const FEWEST_FORENSIC_WORDS: usize = 4;

/// News of a case has the same words, but not the court's own voice. A party's brief has that voice too, and says what it is.
pub(super) fn is_one(body: &Body) -> bool {
    let forensic = body.count(Class::Forensic);
    if MOST_WORDS_A_FORENSIC_WORD * forensic < body.words || forensic < FEWEST_FORENSIC_WORDS {
        return false;
    }
    let unquoted = || body.all().filter(|&sentence| !body.is_quoted(sentence));
    let count = |cue| unquoted().filter(|&sentence| body.has(sentence, cue)).take(3).count();
    let has_caption = count(Cue::CourtCaption) > 0;
    let decides =
        count(Cue::OrderOpening) > 0 || unquoted().any(|sentence| outcome::is_disposal(body, sentence));
    let own_voice = count(Cue::OwnVoice);
    let weighs_arguments = || own_voice >= 2 && count(Cue::Argument) + count(Cue::EarlierDecision) >= 3;
    let has_signs = if USUAL_WORDS_A_FORENSIC_WORD * forensic >= body.words {
        let signs = [has_caption, decides, own_voice > 0].into_iter().filter(|&sign| sign).count();
        signs >= 2 || decides && count(Cue::Citation) >= 2 || weighs_arguments() && count(Cue::Holding) >= 2
    } else {
        decides && (has_caption || weighs_arguments())
    };
    has_signs && count(Cue::Pleading) == 0
}

pub(super) fn read(sketch: &mut Sketch) {
    voices::assign(sketch);
    let bench = opinions::keep_leading(sketch);
    let decision = outcome::find(sketch, bench.leading.clone(), &bench.agreed);
    sketch.tie_lists();
    points::add(sketch, bench.leading, &decision);
    // A first line that is no name is the court's, or the file's number.
    let is_worded =
        |title: &String| title.split(' ').count() > 2 && title.starts_with(|c: char| !c.is_lowercase());
    sketch.title = name::of_case(sketch.body).or(sketch.title.take().filter(is_worded));
}
