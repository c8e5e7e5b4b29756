//! Running a game in a window, or as text on the standard streams.

use std::io::{self, BufRead, Read, Write};

use super::{Common, Failure, warn};
use crate::app::{Flow, Host};
use crate::desktop::{self, Graphics};
use crate::frame::Screen;
use crate::source::{Assets, Diagnostic};
use crate::ui::parse_keys;

const LONGEST_LINE_MIB: u64 = 1;

pub fn in_window(app: &mut dyn Host, assets: &Assets, common: &Common) -> Result<(), Failure> {
    let own_shader = assets.own_shader()?;
    let graphics = Graphics {
        backend: common.backend,
        shader: Assets::SHADER,
        own_shader: own_shader.as_ref().map(|source| source.text.as_str()),
        warn: &|error| warn(&Diagnostic::new(error).with_help("the built-in shader is used instead")),
    };
    Ok(desktop::run(app, graphics)?)
}

pub fn as_text(app: &mut dyn Host) -> Result<(), Failure> {
    let screen = Screen::of_characters(Screen::DEFAULT_CHARACTERS);
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        while app.tick() {}
        writeln!(output, "{}--", app.frame(screen, None).to_text())?;
        output.flush()?;
        let Some(line) = read_line(&mut input)? else {
            if app.close() == Flow::Continue {
                warn(&Diagnostic::new("the input ended, and edits that were not saved are lost"));
            }
            return Ok(());
        };
        while app.tick() {}
        // A mistyped line must not cost a run, so none of it is played.
        let keys = parse_keys(&line).unwrap_or_else(|cause| {
            warn(&Diagnostic::new(cause).with_help("no key of that line was played"));
            Vec::new()
        });
        for key in keys {
            if app.handle(key, screen, 0.0)? == Flow::Quit {
                return Ok(());
            }
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Result<Option<String>, Failure> {
    let limit = LONGEST_LINE_MIB << 20;
    let mut bytes = Vec::new();
    if input.take(limit + 1).read_until(b'\n', &mut bytes)? as u64 > limit {
        return Err(format!("a line of keys is past the limit of {LONGEST_LINE_MIB} MiB").into());
    }
    let (line, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_end_matches(['\r', '\n']).to_owned()))
}
