//! The game's data is built into the program, so a file that is added to it must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
