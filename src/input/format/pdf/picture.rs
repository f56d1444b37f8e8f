//! The pixels of a picture, as far as they bear on whether text shows.

use std::hash::BuildHasher;
use std::rc::Rc;

use hayro_interpret::hayro_syntax::object::Stream;
use hayro_interpret::kurbo::{Affine, Point};
use hayro_interpret::{CacheKey, Image, ImageData, LumaData};
use rustc_hash::FxBuildHasher;

use super::paint::{Paint, colour_of};
use super::streams;

/// A larger picture is scaled down to about this many pixels a side, which is enough to tell print from paper.
const KEPT_SIDE: u32 = 1600;

pub(super) struct Picture {
    /// Maps the page to the picture's unit square.
    pub to_square: Affine,
    /// The same for every drawing of one picture.
    pub key: u64,
    /// A small picture is decoded whenever it is drawn.
    pub is_small: bool,
    /// `None` until it is decoded, and if it cannot be.
    pub pixels: Option<Rc<Pixels>>,
}

fn stream<'i>(image: &'i Image) -> &'i Stream<'i> {
    match image {
        Image::Raster(raster) => raster.stream(),
        Image::Stencil(stencil) => stencil.stream(),
    }
}

/// A hash that identifies a picture. An inline picture has no object number, so its bytes are hashed.
pub(super) fn key(image: &Image) -> u64 {
    let stream = stream(image);
    let is_inline = !stream.dict().contains_key("Subtype");
    FxBuildHasher.hash_one((image.cache_key(), is_inline.then(|| stream.raw_data())))
}

impl Picture {
    /// The picture's paint at a point, given the `paint` of the picture as a whole. A picture that was not decoded is
    /// taken to be half transparent, so that it hides nothing.
    pub fn paint_at(&self, point: Point, paint: Paint) -> Paint {
        let Some(Pixels { colours, opacities }) = self.pixels.as_deref() else {
            return Paint { opacity: paint.opacity / 2.0, ..paint };
        };
        let point = self.to_square * point;
        let colour = std::array::from_fn(|channel| colours.at(point, channel));
        let opacity = opacities.as_ref().map_or(1.0, |plane| plane.at(point, 0));
        Paint { colour, opacity: opacity * paint.opacity, ..paint }
    }
}

pub(super) struct Pixels {
    colours: Plane,
    opacities: Option<Plane>,
}

impl Pixels {
    pub fn of(image: &Image) -> Option<Self> {
        let count = u64::from(image.width()) * u64::from(image.height());
        if count > streams::MOST_PIXELS || !streams::can_unpack_picture(stream(image)) {
            return None;
        }
        let (mut pixels, size) = (None, Some((image.width().min(KEPT_SIDE), image.height().min(KEPT_SIDE))));
        let grey = |data: LumaData| Plane::of(&data.data, data.width, data.height, 1);
        match image {
            Image::Raster(raster) => raster.with_rgba(
                |colours, opacities| {
                    let colours = match colours {
                        ImageData::Rgb(data) => Plane::of(&data.data, data.width, data.height, 3),
                        ImageData::Luma(data) => grey(data),
                    };
                    pixels = Some(Self { colours, opacities: opacities.map(grey) });
                },
                size,
            ),
            Image::Stencil(stencil) => stencil.with_stencil(
                |opacities, paint| {
                    let colour = colour_of(paint).0.map(|channel| (255.0 * channel) as u8);
                    pixels =
                        Some(Self { colours: Plane::of(&colour, 1, 1, 3), opacities: Some(grey(opacities)) });
                },
                size,
            ),
        }
        pixels
    }
}

/// Rows of pixels with one channel or three.
struct Plane {
    bytes: Vec<u8>,
    width: usize,
    height: usize,
    channels: usize,
}

impl Plane {
    fn of(bytes: &[u8], width: u32, height: u32, channels: usize) -> Self {
        let [across, down] = [width, height].map(|side| (side / KEPT_SIDE).max(1) as usize);
        let rows = bytes.chunks_exact((width as usize * channels).max(1)).step_by(down);
        let bytes =
            rows.flat_map(|row| row.chunks_exact(channels).step_by(across).flatten()).copied().collect();
        Self {
            bytes,
            width: (width as usize).div_ceil(across),
            height: (height as usize).div_ceil(down),
            channels,
        }
    }

    fn at(&self, point: Point, channel: usize) -> f32 {
        let place = |share: f64, side: usize| ((share * side as f64) as usize).min(side.saturating_sub(1));
        let pixel = place(point.y, self.height) * self.width + place(point.x, self.width);
        self.bytes
            .get(pixel * self.channels + channel % self.channels)
            .map_or(1.0, |&byte| f32::from(byte) / 255.0)
    }
}
