//! The body of a Word document as it would print, with tracked changes accepted.

mod body;
mod colours;
mod equation;
mod numbering;
mod runs;
mod styles;

use super::package::{Package, attribute, name, resolve};
use crate::Result;
use crate::error::{Damage, Unreadable};
use crate::input::Document;
use crate::input::limits::Limits;

pub(super) fn extract(bytes: &[u8], limits: Limits) -> Result<Document> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(Unreadable::EncryptedDocx.into());
    }
    let mut package = Package::open(bytes, |detail| Damage::Docx { detail }, limits)?;
    let main = related(&mut package, "", "officeDocument")?.unwrap_or_else(|| "word/document.xml".to_owned());
    let body = package.required_xml(&main)?;
    let mut optional = |kind: &str| {
        let name = related(&mut package, &main, kind)?.unwrap_or_else(|| format!("word/{kind}.xml"));
        package.optional_xml(&name)
    };
    let (styles, lists) = (optional("styles")?, optional("numbering")?);
    let (body, styles, lists) = (package.parse(&body)?, package.parse(&styles)?, package.parse(&lists)?);
    if name(body.root_element()) != "document" {
        return Err(package.damaged(format!("its main part is {main}")));
    }
    let styles = styles::Styles::new(styles.root_element());
    Ok(body::read(body.root_element(), &styles, numbering::Numbering::new(lists.root_element(), &styles)))
}

/// The name of the part of this kind that belongs to the part `owner`, or to the package if that is empty.
fn related(package: &mut Package, owner: &str, kind: &str) -> Result<Option<String>> {
    let file = owner.rsplit('/').next().unwrap_or_default();
    let relationships = package.optional_xml(&resolve(owner, &format!("_rels/{file}.rels")))?;
    let relationships = package.parse(&relationships)?;
    let is_wanted =
        |&link: &_| attribute(link, "Type").and_then(|address| address.rsplit('/').next()) == Some(kind);
    let link = relationships.descendants().find(is_wanted);
    Ok(link.and_then(|link| attribute(link, "Target")).map(|target| resolve(owner, target)))
}
