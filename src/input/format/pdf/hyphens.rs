//! Whether a hyphen at the end of a line belongs to the word, judged by the rest of the document.

use rustc_hash::FxHashSet;

use crate::text::{Class, Language, is_unspaced};

/// A typesetter that breaks words does so more often than once in this many lines.
const LINES_PER_HYPHEN: usize = 50;

pub(super) struct Hyphens {
    /// The document's unbroken words, compounds whole, in lower case.
    words: FxHashSet<String>,
    /// Some word is broken in one place and whole in another, so the typesetter breaks words.
    breaks_words: bool,
    /// So few lines end in a hyphen that each must be the writer's own.
    seldom_hyphenates: bool,
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '-'
}

/// As in `costs—` or `pages 12–`, where no space follows either.
fn ends_in_closed_dash(line: &str) -> bool {
    line.strip_suffix(['—', '–']).is_some_and(|before| before.ends_with(char::is_alphanumeric))
}

/// The halves of the word around a hyphen at the end of `line`.
fn halves(line: &str, next: &str) -> Option<(String, String)> {
    let first =
        line.strip_suffix('-')?.rsplit(|c| !is_word_part(c)).next().filter(|half| !half.is_empty())?;
    Some((first.to_lowercase(), next.split(|c| !is_word_part(c)).next()?.to_lowercase()))
}

impl Hyphens {
    pub fn new(lines: &[&str]) -> Self {
        let mut words = FxHashSet::default();
        let mut follows_hyphen = false;
        for line in lines {
            let whole = line.split(|c| !is_word_part(c)).skip(usize::from(follows_hyphen));
            words.extend(whole.filter(|word| !word.ends_with('-')).map(str::to_lowercase));
            follows_hyphen = line.ends_with('-');
        }
        let mut broken = lines.windows(2).filter_map(|pair| halves(pair[0], pair[1]));
        let seldom_hyphenates = broken.clone().count() * LINES_PER_HYPHEN < lines.len();
        Self {
            breaks_words: broken.any(|(first, second)| words.contains(&(first + &second))),
            seldom_hyphenates,
            words,
        }
    }

    /// `line` as it is to be written before `next`, with or without its hyphen, and the space or nothing that joins
    /// them.
    pub fn joined<'l>(&self, line: &'l str, next: &str) -> (&'l str, &'static str) {
        if let Some(line) = line.strip_suffix('\u{ad}') {
            return (line, "");
        }
        let Some((first, second)) = halves(line, next) else {
            let is_unbroken =
                line.ends_with(is_unspaced) && next.starts_with(is_unspaced) || ends_in_closed_dash(line);
            return (line, if is_unbroken { "" } else { " " });
        };
        let is_word = |half: &str| self.words.contains(half) || Language::any_has(Class::Pronoun, half);
        let is_compound = !self.words.contains(&format!("{first}{second}"))
            && (self.words.contains(&format!("{first}-{second}"))
                || !next.starts_with(char::is_lowercase)
                || first.ends_with(|c: char| c.is_ascii_digit())
                || self.seldom_hyphenates && !self.breaks_words
                || first.contains('-')
                || second.contains('-')
                || first.len() >= 3 && is_word(&first) && is_word(&second)
                || !self.breaks_words
                    && (first.len() >= 4 && is_word(&first) || second.len() >= 4 && is_word(&second)));
        (if is_compound { line } else { &line[..line.len() - 1] }, "")
    }
}
