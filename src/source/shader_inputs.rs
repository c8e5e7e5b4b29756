//! Tells whether a user's shader was written for the inputs that this version gives it.

use std::cmp::Ordering;

use super::{Diagnostic, Source};

const MARK: &str = "// inputs:";

/// A shader that does not say was copied from a release that had no mark.
fn inputs_of(shader: &str) -> u32 {
    shader.lines().find_map(|line| line.trim().strip_prefix(MARK)?.trim().parse().ok()).unwrap_or(1)
}

pub fn check(own: Source, built_in: &str) -> Result<Source, Diagnostic> {
    let (its, ours) = (inputs_of(&own.text), inputs_of(built_in));
    let cause = match its.cmp(&ours) {
        Ordering::Equal => return Ok(own),
        Ordering::Less => "this shader is outdated",
        Ordering::Greater => "this shader is for a newer Rushlight",
    };
    Err(own.error(format!("{cause}: it takes inputs {its}, and this version gives inputs {ours}")).with_help(
        "make your changes again in a copy of this version's shaders/grid.wgsl, or remove the file",
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shader_for_other_inputs_is_refused_with_the_reason() {
        let cause = |own: &str, built_in| {
            check(Source::new("grid.wgsl", own), built_in).err().map(|fault| fault.to_string())
        };
        assert_eq!(cause("fn f() {}", "// inputs: 1"), None);
        assert_eq!(cause("// mine\n// inputs: 2", "// inputs: 2"), None);
        assert!(cause("fn f() {}", "// inputs: 2").unwrap().contains("outdated"));
        assert!(cause("// inputs: 3", "// inputs: 2").unwrap().contains("newer"));
    }
}
