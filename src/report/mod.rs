//! How does a person see it? Tables, text, Markdown, HTML and SVG.

mod brief;
mod experiment;
mod groups;
mod html;
mod latex;
mod lines;
pub(crate) mod live;
mod locale;
mod page;
mod plot;
mod sendable;
mod slugs;
mod table;
mod text;

pub(crate) use brief::summary_brief;
pub(crate) use experiment::{ExperimentPage, Sample, Section, TopicView};
pub(crate) use latex::latex;
pub(crate) use locale::{Locale, error_text, note_text, unmet_text};
pub(crate) use page::summary_page;
pub(crate) use plot::{Figure, Series};
pub(crate) use sendable::{sendable, sendable_with};
pub(crate) use slugs::Slugs;
pub(crate) use table::{Cell, Table, csv_lines};
pub(crate) use text::{printable, summary_text};
