//! The encoding that a page declares.

use encoding_rs::Encoding;
use html5ever::TokenizerResult;
use quick_xml::events::Event;

/// A declaration is looked for in this many bytes. The standard asks for the first kilobyte, but archives and editors
/// put their own scripts ahead of it.
const HEAD_BYTES: usize = 1 << 16;

pub(super) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let label = in_xml_declaration(&head).or_else(|| in_meta(&head))?;
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
}

fn in_xml_declaration(head: &str) -> Option<String> {
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_str(head).read_event() else { return None };
    Some(declaration.encoding()?.ok()?.into_owned())
}

fn in_meta(head: &str) -> Option<String> {
    let parser = html5ever::parse_document(dom_query::Document::default(), Default::default());
    parser.input_buffer.push_back(head.into());
    loop {
        match parser.tokenizer.feed(&parser.input_buffer) {
            TokenizerResult::EncodingIndicator(label) => return Some(label.to_string()),
            TokenizerResult::Script(_) => {}
            TokenizerResult::Done => return None,
        }
    }
}
