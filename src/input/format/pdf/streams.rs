//! Checks on a PDF's packed data. The library unpacks without a limit, and passes over damage in silence.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro_interpret::hayro_syntax::content::UntypedIter;
use hayro_interpret::hayro_syntax::object::{Array, Dict, FromBytes, Object, ObjectIdentifier, Stream};
use hayro_interpret::hayro_syntax::page::Resources;
use hayro_interpret::hayro_syntax::{Filter, Pdf};
use memchr::memmem;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Result;
use crate::error::{Damage, Measured};
use crate::input::limits::Limits;

/// A stream in LZW or run-length coding counts as too large above this many bytes, since those cannot be unpacked a
/// little at a time.
const MOST_LZW_BYTES: usize = 1 << 20;
/// A picture with more pixels is not decoded. This is an A3 page at 600 dots an inch.
pub(super) const MOST_PIXELS: u64 = 70_000_000;
/// The size of a pixel with four channels of 16 bits.
const MOST_BYTES_PER_PIXEL: u64 = 8;
/// The library goes no deeper into forms than this.
const DEEPEST_FORM: usize = 50;

/// The keys under which a font refers to its parts.
const FONT_PARTS: [&str; 10] = [
    "Widths",
    "W",
    "Encoding",
    "ToUnicode",
    "DescendantFonts",
    "FontDescriptor",
    "FontFile",
    "FontFile2",
    "FontFile3",
    "CharProcs",
];

/// Whether the file stops before the mark that ends a PDF. Each edit adds objects and another such mark, and some
/// servers add other things after the last.
pub(super) fn is_cut_off(bytes: &[u8]) -> bool {
    memmem::rfind(bytes, b"%%EOF").is_none_or(|last| memmem::find(&bytes[last..], b" obj").is_some())
}

/// Fails if the streams other than pictures unpack to more than the limit. This must run before the library opens the
/// file, which unpacks its tables.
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
            return Err(limits.too_large(Measured::Unpacked));
        }
    }
    Ok(())
}

/// The streams that are cut short or fail their checksums. This also measures those that are encrypted or packed twice.
pub(super) fn damaged(pdf: &Pdf, limits: Limits) -> Result<FxHashSet<ObjectIdentifier>> {
    let (mut damaged, mut room) = (FxHashSet::default(), limits.bytes);
    for stream in
        pdf.objects().into_iter().filter_map(Object::into_stream).filter(|stream| !is_picture(stream))
    {
        match unpacked_size(&stream, room) {
            Some(size) if size > room => return Err(limits.too_large(Measured::Unpacked)),
            Some(size) => room -= size,
            None => damaged.extend(stream.dict().obj_id()),
        }
    }
    Ok(damaged)
}

fn is_picture(stream: &Stream) -> bool {
    stream.dict().contains_key("Width")
}

/// Whether a picture and its mask each have at most [`MOST_PIXELS`], and unpack to no more than their pixels need.
pub(super) fn can_unpack_picture(picture: &Stream) -> bool {
    let masks = ["SMask", "Mask"].into_iter().filter_map(|key| picture.dict().get::<Stream>(key));
    masks.chain([picture.clone()]).all(|stream| {
        let side = |long: &str| {
            stream.dict().get::<u32>(long).or(stream.dict().get(&long[..1])).map_or(0, u64::from)
        };
        let pixels = side("Width") * side("Height");
        // The extra megabyte is for the headers of a packed JPEG.
        let room = pixels.saturating_mul(MOST_BYTES_PER_PIXEL).saturating_add(1 << 20);
        pixels <= MOST_PIXELS && unpacked_size(&stream, room).is_some_and(|size| size <= room)
    })
}

/// The stream's size once unpacked, or `None` if it is damaged. Unpacking stops once the size is past `room`.
fn unpacked_size(stream: &Stream, room: u64) -> Option<u64> {
    let mut data = stream.raw_data();
    for filter in stream.filters() {
        let name = match filter {
            _ if data.is_empty() || data.len() as u64 > room => break,
            Filter::FlateDecode => {
                let mut unpacked = Vec::new();
                ZlibDecoder::new(&*data).take(room + 1).read_to_end(&mut unpacked).ok()?;
                data = unpacked.into();
                continue;
            }
            Filter::LzwDecode | Filter::RunLengthDecode if data.len() > MOST_LZW_BYTES => {
                return Some(u64::MAX);
            }
            Filter::LzwDecode => "LZWDecode",
            Filter::RunLengthDecode => "RunLengthDecode",
            Filter::Ascii85Decode => "ASCII85Decode",
            Filter::AsciiHexDecode => "ASCIIHexDecode",
            _ => continue,
        };
        // The library cannot undo just one of a stream's filters, so the data is wrapped in a new stream that has only
        // this one.
        let opening = format!("<< /Filter /{name} /Length {} >>\nstream\n", data.len());
        let alone = [opening.as_bytes(), &data, b"\nendstream"].concat();
        data = Stream::from_bytes(&alone)?.decoded().ok()?.into_owned().into();
    }
    Some(data.len() as u64)
}

/// What it takes to draw some content, with all the forms that it draws in turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub bytes: u64,
    /// The most steps in one path, or glyphs in one string. The library holds each whole.
    pub largest_step: usize,
    pub meets_damage: bool,
    /// A font that it uses is missing, or a part of one is.
    pub lacks_font: bool,
}

/// Measures content before it is drawn, since forms that each draw the next twice would never finish.
pub(super) struct WorkEstimator<'d> {
    pub damaged: &'d FxHashSet<ObjectIdentifier>,
    pub limits: Limits,
    pub is_cut_off: bool,
    pub forms: FxHashMap<ObjectIdentifier, Work>,
}

impl WorkEstimator<'_> {
    pub fn work(&mut self, content: &[u8], resources: &Resources, depth: usize) -> Result<Work> {
        /// Starting to draw a form costs about as much as this many bytes of content.
        const FORM_BYTES: u64 = 200;
        if depth > self.limits.nesting.min(DEEPEST_FORM) {
            return Err(Damage::PdfFormsLoop.into());
        }
        let (mut work, mut path) = (Work { bytes: content.len() as u64, ..Work::default() }, 0);
        let mut instructions = UntypedIter::new(content);
        while let Some(instruction) = instructions.next() {
            let name = || instruction.operands().next()?.clone().into_name();
            match &**instruction.operator {
                b"m" | b"l" | b"c" | b"v" | b"y" | b"h" | b"re" => path += 1,
                b"S" | b"s" | b"f" | b"F" | b"f*" | b"B" | b"B*" | b"b" | b"b*" | b"n" => path = 0,
                b"Tj" | b"TJ" | b"'" | b"\"" => {
                    let glyphs = instruction.operands().map(|operand| match operand {
                        Object::String(text) => text.as_bytes().len(),
                        Object::Array(texts) => texts.data().len(),
                        _ => 0,
                    });
                    work.largest_step = work.largest_step.max(glyphs.sum());
                }
                b"Tf" if self.is_cut_off => {
                    let font = name().and_then(|name| resources.get_font(&name));
                    work.lacks_font |= !font.is_some_and(|font| self.is_whole(&font));
                }
                b"Do" => {
                    let inner = match name().and_then(|name| resources.get_x_object(&name)) {
                        Some(picture) if is_picture(&picture) => Work::default(),
                        Some(form) => self.work_of_form(&form, resources, depth)?,
                        None => Work { meets_damage: true, ..Work::default() },
                    };
                    work.bytes = work.bytes.saturating_add(inner.bytes).saturating_add(FORM_BYTES);
                    work.largest_step = work.largest_step.max(inner.largest_step);
                    work.meets_damage |= inner.meets_damage;
                    work.lacks_font |= inner.lacks_font;
                }
                _ => {}
            }
            work.largest_step = work.largest_step.max(path);
        }
        Ok(work)
    }

    /// Whether the file has all that a font refers to. Without its widths or its letters, its words come out garbled.
    fn is_whole(&self, font: &Dict) -> bool {
        let has_its_parts = |owner: &Dict| {
            let has = |key: &str| match owner.get::<Object>(key) {
                Some(Object::Stream(stream)) => !self.damaged.contains(&stream.obj_id()),
                Some(Object::Null(_)) | None => owner.get_ref(key).is_none(),
                Some(_) => true,
            };
            FONT_PARTS.into_iter().all(has)
        };
        let inner = font.get::<Array>("DescendantFonts").map(|fonts| fonts.iter::<Dict>().next());
        let fonts = [font.clone()].into_iter().chain(inner.clone().flatten());
        let mut owners = fonts.flat_map(|font| font.get::<Dict>("FontDescriptor").into_iter().chain([font]));
        !matches!(inner, Some(None)) && owners.all(|owner| has_its_parts(&owner))
    }

    fn work_of_form(&mut self, form: &Stream, outer: &Resources, depth: usize) -> Result<Work> {
        let id = form.obj_id();
        if let Some(&work) = self.forms.get(&id) {
            return Ok(work);
        }
        let resources = form.dict().get("Resources").map(Resources::new);
        let mut work =
            self.work(&form.decoded().unwrap_or_default(), resources.as_ref().unwrap_or(outer), depth + 1)?;
        work.meets_damage |= self.damaged.contains(&id);
        self.forms.insert(id, work);
        Ok(work)
    }
}
