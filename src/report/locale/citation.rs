//! Citations in French. The English ones are made by `Locator::citation`, whose choice of place these follow.

use super::Locale;
use crate::{Location, Sentence};

pub(crate) fn citation(sentence: &Sentence, locale: Locale) -> String {
    match locale {
        Locale::English => sentence.citation.clone(),
        Locale::French => in_french(&sentence.location, &sentence.citation),
    }
}

/// `english` is the citation of `location`. It supplies three things that a [`Location`] does not record: whether its
/// number is a section's, whether the file repeats its printed page numbers, and the paragraph of unnumbered text.
fn in_french(location: &Location, english: &str) -> String {
    if let Some(time) = &location.time {
        return time.clone();
    }
    let unit = if english.starts_with("section") { "section" } else { "paragraphe" };
    let number = location.number.as_ref().map(|number| format!("{unit} {number}"));
    let page = match (&location.printed_page, location.page) {
        (Some(printed), Some(page)) if english.ends_with(')') => {
            Some(format!("page {printed} (page {page} du fichier)"))
        }
        (Some(printed), _) => Some(format!("page {printed}")),
        (None, page) => page.map(|page| format!("page {page}")),
    };
    match (number, page, location.line) {
        (Some(number), Some(page), _) => format!("{number}, {page}"),
        (Some(place), None, _) | (None, Some(place), _) => place,
        (None, None, Some(line)) => format!("ligne {line}"),
        (None, None, None) => match english.split_once("paragraph ") {
            Some(("before ", number)) => format!("avant le paragraphe {number}"),
            Some(("after ", number)) => format!("après le paragraphe {number}"),
            Some((_, number)) => format!("paragraphe {number}"),
            None => english.to_owned(),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Locator;
    use crate::{Block, Document};

    #[test]
    fn each_kind_of_place_is_cited_in_french() {
        let cite = |document: Document| {
            let (locator, offset) = (Locator::new(&document), document.text().find("Ici").unwrap());
            in_french(&locator.location(offset), &locator.citation(offset))
        };
        let paragraphs =
            |texts: &[&str]| Document::from_blocks(texts.iter().map(|&text| Block::paragraph(text)));
        assert_eq!(cite("Un.\n\nIci.".into()), "ligne 3");
        assert_eq!(cite(paragraphs(&["Un.", "Ici."])), "paragraphe 2");
        assert_eq!(
            cite(paragraphs(&["Ici.", "1. Un port.", "2. Deux ports.", "3. Trois ports."])),
            "avant le paragraphe 1"
        );
        let numbered = ["1. Un port.", "2. Ici un port.", "3. Trois ports."]
            .map(|text| Block::paragraph(text).on_page(4));
        assert_eq!(cite(Document::from_blocks(numbered)), "paragraphe 2, page 4");
    }
}
