//! The ZIP archive of XML parts that DOCX and EPUB both are.

use std::fmt::Display;
use std::io::Cursor;

use percent_encoding::percent_decode_str;
use roxmltree::{Node, ParsingOptions};
use zip::ZipArchive;
use zip::result::ZipError;

use super::nesting::check_nesting;
use crate::decode::decode;
use crate::error::{Damage, Measured};
use crate::input::limits::Limits;
use crate::{Error, Result};

pub(super) struct Package<'b> {
    archive: ZipArchive<Cursor<&'b [u8]>>,
    /// Makes the error for this format from what exactly is wrong.
    damage: fn(String) -> Damage,
    limits: Limits,
    /// The bytes unpacked so far. The limit is on all the parts together.
    unpacked: u64,
}

impl<'b> Package<'b> {
    pub fn open(bytes: &'b [u8], damage: fn(String) -> Damage, limits: Limits) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|cause| damage(cause.to_string()))?;
        Ok(Self { archive, damage, limits, unpacked: 0 })
    }

    pub fn damaged(&self, cause: impl Display) -> Error {
        (self.damage)(cause.to_string()).into()
    }

    pub fn bytes(&mut self, name: &str) -> Result<Option<Vec<u8>>> {
        let too_large = || self.limits.too_large(Measured::Unpacked);
        let bytes = match self.archive.by_name(name) {
            Ok(part) if part.size() > self.limits.bytes => return Err(too_large()),
            Ok(part) => self.limits.unpack(part)?,
            Err(ZipError::FileNotFound) => return Ok(None),
            Err(cause) => return Err((self.damage)(cause.to_string()).into()),
        };
        self.unpacked += bytes.len() as u64;
        if self.unpacked > self.limits.bytes { Err(too_large()) } else { Ok(Some(bytes)) }
    }

    /// A part's text, checked against the limits on markup.
    fn xml(&mut self, name: &str) -> Result<Option<String>> {
        let Some(bytes) = self.bytes(name)? else { return Ok(None) };
        let xml =
            decode(&bytes, encoding_rs::UTF_8).map_err(|_| self.damaged(format!("{name} is not XML")))?;
        check_nesting(&xml, false, self.limits).map(|()| Some(xml))
    }

    /// A part's text, or an empty element if there is no such part.
    pub fn optional_xml(&mut self, name: &str) -> Result<String> {
        Ok(self.xml(name)?.unwrap_or_else(|| "<none/>".to_owned()))
    }

    pub fn required_xml(&mut self, name: &str) -> Result<String> {
        self.xml(name)?.ok_or_else(|| self.damaged(format!("it has no {name}")))
    }

    pub fn parse<'x>(&self, xml: &'x str) -> Result<roxmltree::Document<'x>> {
        // Older books name a document type, which is allowed unless it declares entities. Those could expand without
        // limit.
        let options = ParsingOptions { allow_dtd: !xml.contains("<!ENTITY"), ..ParsingOptions::default() };
        roxmltree::Document::parse_with_options(xml, options).map_err(|cause| self.damaged(cause))
    }
}

/// The name of the part that a link in the part `from` points to.
pub(super) fn resolve(from: &str, link: &str) -> String {
    let link = percent_decode_str(link.split('#').next().unwrap_or_default()).decode_utf8_lossy();
    let mut steps: Vec<_> = if link.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    steps.pop();
    for step in link.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

// Names are compared without their namespaces, which differ between versions of each format.

pub(super) fn name<'x>(node: Node<'_, 'x>) -> &'x str {
    node.tag_name().name()
}

pub(super) fn children<'a, 'x>(
    node: Node<'a, 'x>,
    wanted: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| name(*child) == wanted)
}

pub(super) fn child<'a, 'x>(node: Node<'a, 'x>, wanted: &'static str) -> Option<Node<'a, 'x>> {
    children(node, wanted).next()
}

pub(super) fn attribute<'a>(node: Node<'a, '_>, wanted: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == wanted).map(|attribute| attribute.value())
}
