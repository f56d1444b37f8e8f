//! Citations in the reader's language.

use super::Locale;
use crate::Sentence;
use crate::input::{Citation, Place};

pub(crate) fn citation(sentence: &Sentence, locale: Locale) -> String {
    locale.pick(sentence.citation.clone(), in_french(&sentence.cited))
}

fn in_french(Citation(places): &Citation) -> String {
    let place = |place: &Place| match place {
        Place::Time(_) | Place::Section(_) | Place::Page(_) => place.to_string(),
        Place::Line(line) => format!("ligne {line}"),
        Place::Paragraph(number) => format!("paragraphe {number}"),
        Place::BeforeParagraph(number) => format!("avant le paragraphe {number}"),
        Place::AfterParagraph(number) => format!("après le paragraphe {number}"),
        Place::RepeatedPage { printed, in_file } => format!("page {printed} (page {in_file} du fichier)"),
    };
    Vec::from_iter(places.iter().map(place)).join(", ")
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
            in_french(&locator.citation(offset))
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
