//! The documents uncut, as one text.

use super::Form;
use crate::Size;
use crate::budget::Meter;
use crate::text::{Analysis, printed_words};

/// All the documents, with a blank line between them. The size is exact if they fit.
pub(crate) fn whole(forms: &[Form], analysis: &Analysis, meter: Meter) -> (String, Size) {
    let (mut text, mut open_fence) = (String::new(), None);
    for form in forms {
        if !text.is_empty() {
            text += if text.ends_with('\n') { "" } else { "\n" };
            text.extend(open_fence.into_iter().flat_map(|fence| [fence, "\n"]).chain(["\n"]));
        }
        text += form.text;
        open_fence = form.open_fence();
    }
    let words = match analysis.documents().all(|sentences| sentences[0].language.script().has_spaces()) {
        true => printed_words(&text).count(),
        false => analysis.sentences.iter().map(|sentence| sentence.words).sum(),
    };
    let size = Size { sentences: analysis.sentences.len(), ..meter.rough_size(&text, words) };
    (text, size)
}
