//! Events and things, in words.

pub mod describe;
pub mod messages;
