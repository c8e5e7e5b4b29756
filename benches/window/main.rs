//! The real window under Xvfb, on each backend: whether it grows, and what it costs when it is not in use.

// It shares the tests' display and the other benchmarks' table, and needs only some of each.
#![allow(dead_code)]

#[cfg(target_os = "linux")]
#[path = "../../tests/commands/display.rs"]
mod display;
#[cfg(target_os = "linux")]
mod soak;
#[cfg(target_os = "linux")]
#[path = "../../tests/commands/support.rs"]
mod support;
#[path = "../table/mod.rs"]
mod table;

fn main() {
    #[cfg(target_os = "linux")]
    for backend in ["vulkan", "gl"] {
        soak::run(backend);
    }
    #[cfg(not(target_os = "linux"))]
    println!("The window is measured only on Linux.");
}
