//! The ways of working the lantern that turn the careful bot into a lazy one.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    None,
    AlwaysOpen,
    AlwaysShut,
    /// Shut, except that with something near that light stops, it does all that the careful bot would.
    OnlyWhenForced,
}
