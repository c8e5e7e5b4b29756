//! Events and things, in words.

pub mod describe;
pub mod hearths;
pub mod hues;
pub mod messages;
pub mod primer;
pub mod purpose;
pub mod refusals;
pub mod story;

/// A line of the game's text by its name, with a value for each of its blanks.
macro_rules! words {
    (@value $blank:ident) => { $blank };
    (@value $blank:ident $value:expr) => { $value };
    ($view:expr, $name:literal $(, $blank:ident $(= $value:expr)?)*) => {
        $view.content.telling.line($name, &[$((stringify!($blank), words!(@value $blank $($value)?).to_string())),*])
    };
}
pub(super) use words;
