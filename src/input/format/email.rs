//! A message or a mailbox. Each message is a document: its subject, then what its writer wrote.

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders, PartType};

use super::options::ReadOptions;
use super::{html, mail_body};
use crate::error::{Cause, Counted, Unreadable};
use crate::input::warning::Warning;
use crate::input::writer::Writer;
use crate::input::{Document, Origin};
use crate::text::BlockKind;
use crate::{ErrorKind, Kind, Result};

pub(super) fn extract(bytes: &[u8], options: ReadOptions) -> Result<Vec<Document>> {
    // Each part of a message names its own encoding, unless an editor has saved the whole file anew.
    let is_resaved = options.encoding.is_some() || encoding_rs::Encoding::for_bom(bytes).is_some();
    let resaved = is_resaved.then(|| options.text(bytes)).transpose()?;
    let bytes = resaved.as_ref().map_or(bytes, String::as_bytes).trim_ascii_start();
    // Old Macs end a line with a carriage return alone.
    let fed = (!bytes.contains(&b'\n'))
        .then(|| Vec::from_iter(bytes.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte })));
    let bytes = fed.as_deref().unwrap_or(bytes);
    options.limits.check_items(memchr::memchr_iter(b'\n', bytes).count(), Counted::Lines)?;
    if !bytes.starts_with(b"From ") {
        return Ok(vec![document(bytes, options)?]);
    }
    let read = |(message, number): (std::io::Result<mail_parser::mailbox::mbox::Message>, usize)| {
        document(message?.contents(), options).or_else(|error| match error.cause() {
            // One bad message must not cost the rest.
            Some(Cause::Unreadable(cause)) if error.kind() == ErrorKind::Input => {
                Ok(Document::new("").with_warnings([Warning::Unreadable(cause.clone())]))
            }
            _ => Err(error.about(format_args!("message {number}"))),
        })
    };
    MessageIterator::new(bytes).zip(1..).map(read).collect()
}

fn document(bytes: &[u8], options: ReadOptions) -> Result<Document> {
    let is_mail = |message: &Message| {
        message.from().is_some() || message.subject().is_some() || message.content_type().is_some()
    };
    let message = MessageParser::default().parse(bytes).filter(is_mail).ok_or(Unreadable::NotEmail)?;
    let (mut writer, mut warnings) = (Writer::default(), Vec::new());
    let mut forwarded = write(&message, options, &mut writer, &mut warnings)?;
    // A message that is forwarded as an attachment is read with the one that carries it.
    for attached in message.attachments().filter_map(MessagePart::message) {
        forwarded.push(writer.text.len());
        forwarded.extend(write(attached, options, &mut writer, &mut warnings)?);
    }
    if writer.text.contains(char::REPLACEMENT_CHARACTER) {
        warnings.push(Warning::WrongMailEncoding);
    }
    let sent = message.date().filter(|date| date.is_valid()).map(|date| date.to_timestamp());
    let origin = Origin { kind: Some(Kind::Email), sent, forwarded };
    Ok(Document { origin, ..Document::written_by(writer) }.with_warnings(warnings))
}

/// Writes a message's subject and body, and gives the offset of each message that is forwarded in that text.
fn write(
    message: &Message,
    options: ReadOptions,
    writer: &mut Writer,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<usize>> {
    let mut forwarded = Vec::new();
    writer.level = Some(1);
    writer.write(message.subject().unwrap_or_default());
    writer.close(BlockKind::Heading);
    for part in message.text_bodies() {
        let body = match &part.body {
            PartType::Text(text) if has_attribute(part, "format", "flowed") => {
                unflowed(text, has_attribute(part, "delsp", "yes"))
            }
            PartType::Text(text) => text.to_string(),
            PartType::Html(markup) => html::mail_text(markup, options.limits)?,
            _ => continue,
        };
        let message_text = Document::new(mail_body::writers_words(&body));
        let mut dividers = mail_body::forwarding_dividers(&body).peekable();
        for block in message_text.spans() {
            while dividers.next_if(|&divider| divider < block.span.start).is_some() {
                forwarded.push(writer.text.len());
            }
            writer.level = block.level;
            writer.write(&message_text.text[block.span]);
            writer.close(block.kind);
        }
    }
    // Logos and digital signatures are nothing that a reader would miss.
    let is_unread = |part: &&MessagePart| {
        let subtype = part.content_type().and_then(|kind| kind.subtype());
        let is_signature = subtype.is_some_and(|kind| kind.ends_with("signature"));
        part.message().is_none() && part.content_id().is_none() && !is_signature
    };
    let unread: Vec<_> = message
        .attachments()
        .filter(is_unread)
        .map(|part| part.attachment_name().map(str::to_owned))
        .collect();
    if !unread.is_empty() {
        warnings.push(Warning::UnreadAttachments { names: unread });
    }
    Ok(forwarded)
}

fn has_attribute(part: &MessagePart, name: &str, value: &str) -> bool {
    part.content_type()
        .and_then(|kind| kind.attribute(name))
        .is_some_and(|found| found.eq_ignore_ascii_case(value))
}

/// Joins the lines that end in a space, as RFC 3676 has it.
fn unflowed(text: &str, deletes_space: bool) -> String {
    let mut joined = String::new();
    for line in text.lines() {
        match line.strip_suffix(' ').filter(|_| line != "-- " && !line.starts_with('>')) {
            Some(bare) => joined += if deletes_space { bare } else { line },
            None => joined.extend([line, "\n"]),
        }
    }
    joined
}
