//! Names for files and labels, made from titles.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const MAX_BYTES: usize = 80;

/// The slugs that have been given out, so that no two are the same.
#[derive(Default)]
pub(crate) struct Slugs(FxHashSet<String>);

impl Slugs {
    /// A new slug of lower-case ASCII letters, digits and hyphens.
    pub fn of(&mut self, title: &str) -> String {
        let plain: String = title.nfkd().filter(|&c| !is_combining_mark(c)).collect();
        let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
        slug.truncate(MAX_BYTES);
        let numbered = (2..).map(|number| format!("{slug}-{number}"));
        [slug.clone()]
            .into_iter()
            .chain(numbered)
            .find(|slug| self.0.insert(slug.clone()))
            .unwrap_or_default()
    }
}
