//! The summariser's settings: [`Flags`] as users give them, and [`Resolved`] as the stages take them.

mod budget_flags;
mod builder;
mod flags;
mod preset;
mod resolved;
mod shares;

pub(crate) use budget_flags::BudgetFlags;
pub use builder::Settings;
pub(crate) use flags::Flags;
pub use preset::Preset;
pub(crate) use resolved::Resolved;
pub(crate) use shares::Shares;
