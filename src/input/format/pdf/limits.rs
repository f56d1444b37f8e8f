//! Checks that keep the PDF library from exhausting memory or the stack, which no caller could catch.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use memchr::memmem;
use pdf_extract::{Dictionary, Document, Object};

use crate::Result;
use crate::input::limits::Limits;

/// Forms may draw each other this often on one page.
const MOST_FORMS: usize = 100_000;

/// Unpacks every stream but the pictures, keeping nothing.
pub(super) fn check_unpacked_size(bytes: &[u8], limits: Limits) -> Result<()> {
    let mut room = limits.bytes + 1;
    for at in memmem::find_iter(bytes, b"stream") {
        let before = &bytes[at.saturating_sub(500)..at];
        let dictionary = &before[memmem::rfind(before, b" obj").unwrap_or(0)..];
        if before.ends_with(b"end") || memmem::find(dictionary, b"/Width").is_some() {
            continue;
        }
        let mut unpacked = ZlibDecoder::new(bytes[at + "stream".len()..].trim_ascii_start()).take(room);
        // A stream that is not zlib fails at once, and costs nothing.
        let _ = io::copy(&mut unpacked, &mut io::sink());
        room = unpacked.limit();
        if room == 0 {
            return Err(limits.too_large("the unpacked content"));
        }
    }
    Ok(())
}

/// Refuses pages that are their own ancestors and forms that draw themselves.
pub(super) fn check_recursion(pdf: &Document, limits: Limits) -> Result<()> {
    fn entry<'a>(pdf: &'a Document, dictionary: &'a Dictionary, key: &[u8]) -> Option<&'a Dictionary> {
        dictionary.get_deref(key, pdf).and_then(Object::as_dict).ok()
    }
    for id in pdf.page_iter() {
        let lineage = std::iter::successors(pdf.get_dictionary(id).ok(), |node| entry(pdf, node, b"Parent"));
        if lineage.clone().nth(limits.nesting).is_some() {
            return Err(limits.too_deep());
        }
        let Some(resources) = lineage.clone().find_map(|node| entry(pdf, node, b"Resources")) else {
            continue;
        };
        if entry(pdf, resources, b"XObject").is_none() {
            continue;
        }
        let (mut open, mut drawn) = (vec![(resources, pdf.get_page_content(id).unwrap_or_default(), 0)], 0);
        while let Some((resources, content, depth)) = open.pop() {
            drawn += 1;
            if depth > limits.nesting || drawn > MOST_FORMS {
                return Err(limits.too_deep());
            }
            let words: Vec<_> = content
                .split(|byte| byte.is_ascii_whitespace() || *byte == b'/')
                .filter(|word| !word.is_empty())
                .collect();
            for name in words.windows(2).filter(|pair| pair[1] == b"Do").map(|pair| pair[0]) {
                let form = entry(pdf, resources, b"XObject")
                    .and_then(|forms| forms.get_deref(name, pdf).and_then(Object::as_stream).ok());
                if let Some(form) = form.filter(|form| !form.dict.has(b"Width")) {
                    let content = form.decompressed_content().unwrap_or_else(|_| form.content.clone());
                    open.push((
                        entry(pdf, &form.dict, b"Resources").unwrap_or(resources),
                        content,
                        depth + 1,
                    ));
                }
            }
        }
    }
    Ok(())
}
