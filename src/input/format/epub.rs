//! The chapters of a book, in the order of its spine.

use rustc_hash::{FxHashMap, FxHashSet};

use super::html;
use super::package::{Package, attribute, name, resolve};
use crate::Result;
use crate::error::{Counted, Damage, Unreadable};
use crate::input::Document;
use crate::input::limits::Limits;
use crate::input::warning::Warning;
use crate::input::writer::Writer;

pub(super) fn extract(bytes: &[u8], limits: Limits) -> Result<Document> {
    let mut package = Package::open(bytes, |detail| Damage::Epub { detail }, limits)?;
    let locked = package.optional_xml("META-INF/encryption.xml")?;
    // Only an encrypted chapter is an error, since many books that anyone may read have scrambled fonts.
    let locked: FxHashSet<_> = package
        .parse(&locked)?
        .descendants()
        .filter_map(|node| Some(resolve("", attribute(node, "URI")?)))
        .collect();
    let (mut writer, mut warnings) = (Writer::default(), Vec::new());
    let mut sheets = FxHashMap::default();
    for chapter in chapters(&mut package)? {
        if locked.contains(&chapter) {
            return Err(Unreadable::EncryptedEpub.into());
        }
        let Some(page) = package.bytes(&chapter)? else {
            warnings.push(Warning::MissingChapter { name: chapter });
            continue;
        };
        let sheet_at = |link: &str| {
            let name = resolve(&chapter, link);
            if !sheets.contains_key(&name) {
                let sheet = package.bytes(&name)?.unwrap_or_default();
                sheets.insert(name.clone(), encoding_rs::UTF_8.decode(&sheet).0.into_owned());
            }
            Ok(sheets[&name].clone())
        };
        html::write_chapter(&page, sheet_at, limits, &mut writer).map_err(|error| error.about(&chapter))?;
        limits.check_items(writer.blocks.len(), Counted::Paragraphs)?;
    }
    Ok(Document::written_by(writer).with_warnings(warnings))
}

/// The names of the chapters' files, each once, without the table of contents.
fn chapters(package: &mut Package) -> Result<Vec<String>> {
    let container = package.required_xml("META-INF/container.xml")?;
    let root = package
        .parse(&container)?
        .descendants()
        .find_map(|node| Some(resolve("", attribute(node, "full-path")?)));
    let root = root.ok_or_else(|| package.damaged("it names no contents"))?;
    let contents = package.required_xml(&root)?;
    let contents = package.parse(&contents)?;
    let named = |wanted| contents.descendants().filter(move |&node| name(node) == wanted);
    let is_text = |&item: &_| {
        let is_navigation =
            attribute(item, "properties").is_some_and(|all| all.split(' ').any(|one| one == "nav"));
        !is_navigation && !attribute(item, "media-type").is_some_and(|kind| kind.starts_with("image"))
    };
    let mut links: FxHashMap<_, _> = named("item")
        .filter(is_text)
        .filter_map(|item| attribute(item, "id").zip(attribute(item, "href")))
        .collect();
    Ok(named("itemref")
        .filter_map(|entry| Some(resolve(&root, links.remove(attribute(entry, "idref")?)?)))
        .collect())
}
