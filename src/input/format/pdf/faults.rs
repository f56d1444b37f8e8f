//! The pages that could not be read well, and what to tell the reader.

use super::glyph::UNKNOWN;
use super::page::Page;
use crate::Result;
use crate::error::{Damage, Unreadable};
use crate::input::warning::{PageFault, Warning};
use crate::text::{Class, Language};

/// A picture that covers this share of a page with next to no text is a scan.
const SCAN_SHARE: f64 = 0.5;
/// A page with fewer bytes of text than this has next to no text.
const FEWEST_BYTES_ON_PAGE: usize = 100;
/// A formula may have a few glyphs without letters. One in this many is too many.
const CHARACTERS_PER_UNKNOWN: usize = 50;
/// A page with fewer words than this is too short for its words to show scrambling.
const FEWEST_WORDS_JUDGED: usize = 20;
/// A stamp has at most this many glyphs. More slanted text may be the labels of a chart, or a crooked scan.
const LONGEST_STAMP: usize = 60;

/// The warnings for a PDF. This also marks the pages that have lost text, and fails if damage has left no text at all.
pub(super) fn warnings(
    pages: &mut [Page],
    stated_pages: Option<usize>,
    has_damaged_streams: bool,
    is_cut_off: bool,
) -> Result<Vec<Warning>> {
    let faults: Vec<_> = pages.iter().map(fault).collect();
    for (page, fault) in pages.iter_mut().zip(&faults) {
        page.is_lost = fault.is_some_and(|fault| !matches!(fault, PageFault::Blank | PageFault::Slanted));
        if is_unreadable(page) {
            page.runs.clear();
            page.asides.clear();
        }
    }
    if pages.iter().all(|page| page.runs.is_empty()) {
        if is_cut_off {
            return Err(Unreadable::TruncatedPdf.into());
        } else if faults.is_empty() || faults.contains(&Some(PageFault::Damaged)) {
            return Err(Damage::PdfPagesUnreadable.into());
        }
        let cause = match faults.contains(&Some(PageFault::Scrambled)) {
            true => Unreadable::ScrambledPdf,
            false => Unreadable::ScannedPdf,
        };
        return Ok(vec![Warning::Unreadable(cause)]);
    }
    let mut warnings = Vec::from_iter(is_cut_off.then_some(Warning::TruncatedPdf));
    for fault in
        [PageFault::Damaged, PageFault::Scrambled, PageFault::Scanned, PageFault::Slanted, PageFault::Blank]
    {
        let pages: Vec<_> = (1..=faults.len()).filter(|page| faults[page - 1] == Some(fault)).collect();
        if !pages.is_empty() {
            warnings.push(Warning::Pages { fault, pages });
        }
    }
    if let Some(stated) = stated_pages.filter(|&stated| stated > pages.len()) {
        warnings.push(Warning::MissingPages { found: pages.len(), stated });
    } else if has_damaged_streams && !faults.contains(&Some(PageFault::Damaged)) {
        warnings.push(Warning::DamagedPdfPart);
    }
    Ok(warnings)
}

fn fault(page: &Page) -> Option<PageFault> {
    let bytes: usize = page.runs.iter().map(|run| run.text.len()).sum();
    if page.is_damaged {
        Some(PageFault::Damaged)
    } else if looks_scrambled(page) {
        Some(PageFault::Scrambled)
    } else if page.slanted > LONGEST_STAMP {
        Some(PageFault::Slanted)
    } else if bytes == 0 && (page.picture_share > 0.0 || page.has_drawing)
        || bytes < FEWEST_BYTES_ON_PAGE && page.picture_share > SCAN_SHARE
    {
        Some(PageFault::Scanned)
    } else {
        (bytes == 0).then_some(PageFault::Blank)
    }
}

/// How many of the page's characters stand for no letter, and how many it has in all.
fn unknown_of_all(page: &Page) -> (usize, usize) {
    let characters = page.runs.iter().flat_map(|run| run.text.chars());
    let is_unknown = |c: char| c == UNKNOWN || ('\u{e000}'..='\u{f8ff}').contains(&c);
    characters.fold((0, 0), |(unknown, all), c| (unknown + usize::from(is_unknown(c)), all + 1))
}

fn is_unreadable(page: &Page) -> bool {
    let (unknown, all) = unknown_of_all(page);
    2 * unknown > all
}

/// A font with the wrong letters gives words without vowels, or with signs and capitals in the middle.
fn looks_scrambled(page: &Page) -> bool {
    let (unknown, all) = unknown_of_all(page);
    let tokens = page.runs.iter().flat_map(|run| run.text.split(' '));
    let is_latin = |word: &&str| {
        word.chars().all(|c| c < '\u{250}')
            && word.chars().any(|c| !c.is_ascii_digit() && !".,-:/%()_=*".contains(c))
    };
    let words: Vec<_> = tokens
        .filter(|word| word.chars().count() >= 3)
        .filter(is_latin)
        .filter(|word| !word.contains("://") && !word.starts_with(['/', '\\']))
        .collect();
    let is_odd = |word: &&&str| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        let has_vowel =
            word.contains(|c: char| "aeiouyAEIOUY".contains(c) || !c.is_ascii() && c.is_alphabetic());
        let is_mostly_accents = letters >= 3 && !word.contains(|c: char| c.is_ascii_alphabetic());
        !has_vowel || is_mostly_accents || 2 * letters < word.chars().count()
    };
    // Code and formulas are odd too, but prose in a known language stands among them.
    let is_known = |word: &&&str| Language::any_has(Class::Stop, word);
    let lacks_spaces =
        words.iter().filter(|word| word.len() > 40).map(|word| word.len()).sum::<usize>() * 2 > all;
    let are_odd = words.len() >= FEWEST_WORDS_JUDGED && 5 * words.iter().filter(is_odd).count() > words.len();
    unknown * CHARACTERS_PER_UNKNOWN > all && unknown > 5
        || (are_odd || lacks_spaces) && 50 * words.iter().filter(is_known).count() < words.len()
}
