//! Running a game in a window, or as text on the standard streams.

use std::io::{self, BufRead, Read, Write};

use super::{Common, Failure, warn};
use crate::app::{Flow, Host};
use crate::content::Icon;
use crate::desktop::{self, Graphics};
use crate::frame::Screen;
use crate::render::ExtraFonts;
use crate::session::HostWithSettings;
use crate::sound::{Library, Speaker};
use crate::source::{Assets, Diagnostic};
use crate::store::Home;
use crate::ui::parse_keys;

const LONGEST_LINE_MIB: u64 = 1;

pub fn in_window(host: &mut dyn Host, assets: &Assets, common: &Common) -> Result<(), Failure> {
    let own_shader =
        if host.offers_shaders() { None } else { assets.own_shader()?.map(|source| source.text) };
    let fonts = ExtraFonts::of(assets)?.and_the_systems();
    let icon = assets.overlay().map_or(Ok(None), Icon::in_folder)?.unwrap_or_else(Icon::built_in);
    let graphics =
        Graphics { backend: common.backend, shader: Assets::SHADER, own_shader, fonts, icon, warn: &warn };
    let speaker = Speaker::open(Library::load(assets)?);
    Ok(desktop::run(&mut HostWithSettings::new(host, &Home::find(), true), graphics, speaker)?)
}

/// However the streams end, the host has secured its game.
pub fn as_text(host: &mut dyn Host) -> Result<(), Failure> {
    let mut hosted = HostWithSettings::new(host, &Home::find(), false);
    let result = exchange_lines(&mut hosted);
    if !matches!(result, Ok(Flow::Quit)) {
        hosted.host.secure();
        if hosted.host.has_unsaved_work() {
            warn(&Diagnostic::new(
                "the input ended with edits unsaved; they come back when the level is next opened",
            ));
        }
    }
    hosted.take_warnings().iter().for_each(warn);
    result.map(drop)
}

/// Until the player quits, or the input ends.
fn exchange_lines(hosted: &mut HostWithSettings) -> Result<Flow, Failure> {
    let screen = Screen::of_characters(Screen::DEFAULT_CHARACTERS);
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        hosted.host.let_the_disk_catch_up();
        while hosted.host.tick(0.0) {}
        hosted.take_warnings().iter().for_each(warn);
        writeln!(output, "{}--", hosted.frame(screen, None).to_text())?;
        output.flush()?;
        let Some(line) = read_line(&mut input)? else { return Ok(Flow::Continue) };
        while hosted.host.tick(0.0) {}
        // A mistyped line must not cost a run, so none of it is played.
        let keys = parse_keys(&line).unwrap_or_else(|cause| {
            warn(&Diagnostic::new(cause).with_help("no key of that line was played"));
            Vec::new()
        });
        for key in keys {
            if hosted.handle(key, screen, 0.0)? == Flow::Quit {
                return Ok(Flow::Quit);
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
