//! The phrases and endings that shortening needs of a language, folded.

pub(crate) struct Shortening {
    /// Openings that a sentence can lose, each with its comma if it needs one.
    pub connectives: &'static [&'static str],
    /// Those that it can lose further in.
    pub inner_connectives: &'static [&'static str],
    pub past_endings: &'static [&'static str],
    /// Where an auxiliary alone does not show the past: `est arrivé`.
    pub participle_endings: &'static [&'static str],
    pub future_endings: &'static [&'static str],
}
