//! Windows' consoles. A double-click must not leave one open, and a command must print in the one it was typed in.
//!
//! `rushlight.exe` is a console program, since a shell waits for no other kind, and scripts need its exit code.
//! `pack --target windows` marks its copy as a windowed one.

use winsafe::prelude::Handle;
use winsafe::{AttachConsole, FreeConsole, HWND, PidParent, co};

/// Says whether the program was started from a console.
pub fn join_the_parents() -> bool {
    AttachConsole(PidParent::Parent).is_ok()
}

/// Closes any console that Windows opened for this program alone. Says whether it was started from another.
pub fn leave_its_own() -> bool {
    FreeConsole().is_ok() && join_the_parents()
}

pub fn show_in_a_box(error: &str) {
    // If even this fails, there is no way left to tell.
    let _ = HWND::NULL.MessageBox(error, "The game cannot go on", co::MB::ICONERROR);
}
