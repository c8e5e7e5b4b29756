//! Events and things, in words.

pub mod describe;
pub mod hearths;
pub mod hues;
pub mod messages;
pub mod primer;
pub mod purpose;
pub mod story;
