//! Removes from a summary what must not be sent on: excluded text, and the names of folders, which may name a client.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::locale::{Locale, note_text};
use crate::Summary;
use crate::candidate::Exclusions;
use crate::summary::Note;

/// A summary for a brief or a saved page. Its warnings are French if it is, and otherwise as the command gives them.
pub(crate) fn sendable(summary: Summary) -> Summary {
    match Locale::of_summary(&summary) {
        Locale::English => sendable_with(summary, Note::to_string),
        locale => sendable_with(summary, |note| note_text(note, locale)),
    }
}

/// Names each file by as little of its path as tells it from the others, and replaces the warnings with the notes as
/// `wording` gives them. The finished text is what is cleaned, so no field of a note can leak a path or an excluded text.
pub(crate) fn sendable_with(mut summary: Summary, wording: impl Fn(&Note) -> String) -> Summary {
    let paths: Vec<_> = summary.documents.iter().map(|source| source.name.clone()).collect();
    let mut renamings = Vec::new();
    for ((number, source), short) in (1..).zip(&mut summary.documents).zip(short_names(&paths)) {
        let name =
            if summary.exclusions.are_in(short) { format!("document {number}") } else { short.to_owned() };
        renamings.push((std::mem::replace(&mut source.name, name.clone()), name));
    }
    // The longest path is tried first, since one path may be the end of another.
    renamings.sort_by_key(|(path, _)| Reverse(path.len()));
    summary.warnings = std::mem::take(&mut summary.notes).iter().map(wording).collect();
    for warning in &mut summary.warnings {
        if let Some((path, name)) = renamings.iter().find(|(path, _)| warning.contains(path)) {
            *warning = warning.replace(path, name);
        }
        *warning = masked(warning, &summary.exclusions);
    }
    summary
}

fn short_names(paths: &[String]) -> Vec<&str> {
    let mut paths_by_ending = FxHashMap::<&str, usize>::default();
    for path in paths.iter().collect::<FxHashSet<_>>() {
        endings(path).for_each(|ending| *paths_by_ending.entry(ending).or_default() += 1);
    }
    paths
        .iter()
        .map(|path| endings(path).find(|ending| paths_by_ending[ending] == 1).unwrap_or(path))
        .collect()
}

/// The file's name, then the name with its folder, and so on. Both kinds of slash separate folders, since an uploaded
/// name may come from another operating system.
fn endings(path: &str) -> impl Iterator<Item = &str> {
    let after_separators = path.rmatch_indices(['/', '\\']).map(|(at, _)| &path[at + 1..]);
    after_separators.filter(|ending| !ending.is_empty()).chain([path])
}

/// A note may quote an attachment's name or the query. If it holds an excluded text, it is cut off before the word
/// that completes that text.
fn masked(note: &str, exclusions: &Exclusions) -> String {
    if !exclusions.are_in(note) {
        return note.to_owned();
    }
    let ends = note.match_indices(' ').map(|(at, _)| at);
    let end = ends.take_while(|&end| !exclusions.are_in(&note[..end])).last().unwrap_or(0);
    format!("{} […]", &note[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_only_the_folders_that_tell_it_apart() {
        let paths = [
            "/clients/roy/a.txt",
            "/clients/roy/2023/b.txt",
            "/clients/roy/2024/b.txt",
            r"C:\roy\c.txt",
            "/clients/roy/a.txt",
        ];
        assert_eq!(
            short_names(&paths.map(String::from)),
            ["a.txt", "2023/b.txt", "2024/b.txt", "c.txt", "a.txt"]
        );
        assert_eq!(short_names(&["b.txt", "x/y/b.txt"].map(String::from)), ["b.txt", "y/b.txt"]);
    }
}
