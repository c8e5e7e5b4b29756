//! The game in a web page. The scripts in `web/` own the events, the clock, the storage and the speaker, and call this.

mod shelf;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use shelf::Shelf;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;

use crate::app::{Flow, PackedGame, title_screen};
use crate::frame::{Frame, Screen};
use crate::mapgen::Lamphouse;
use crate::render::{DrawOptions, ExtraFonts, WindowSurface};
use crate::session::{HostWithSettings, Session, Wanted};
use crate::showing::{Pace, Showing};
use crate::sound::{Library, OfflineMixer};
use crate::source::{self, Assets, Diagnostic};
use crate::store::{Home, Recording};
use crate::ui::{Input, PadState, Stick, parse_keys};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(text: &str);
    /// What has just been drawn.
    #[wasm_bindgen(js_name = canvasAsPng)]
    fn canvas_as_png() -> Vec<u8>;
}

fn told(fault: impl ToString) -> String {
    fault.to_string()
}

fn unzipped(archive: &[u8]) -> io::Result<BTreeMap<PathBuf, Vec<u8>>> {
    let (mut archive, mut files) = (zip::ZipArchive::new(Cursor::new(archive))?, BTreeMap::new());
    for index in 0..archive.len() {
        let mut file = archive.by_index(index)?;
        let bytes = files.entry(file.enclosed_name().unwrap_or_default()).or_default();
        file.read_to_end(bytes)?;
    }
    Ok(files)
}

#[wasm_bindgen]
pub struct Game {
    hosted: HostWithSettings<'static>,
    lamphouse: Arc<Lamphouse>,
    surface: Rc<RefCell<WindowSurface>>,
    screen: Screen,
    showing: Showing,
    pace: Pace,
    mixer: OfflineMixer,
    /// Whether the mixer has been given the game as it is now.
    is_heard: bool,
}

/// `data` is a packed game's archive, or empty for Rushlight. With `resumes` or a `seed`, it skips the title screen.
#[wasm_bindgen]
pub async fn open_game(
    canvas: HtmlCanvasElement,
    uses_webgpu: bool,
    data: Vec<u8>,
    seed: Option<u64>,
    resumes: bool,
) -> Result<Game, String> {
    std::panic::set_hook(Box::new(|panic| warn(&panic.to_string())));
    if !data.is_empty() {
        source::carry(unzipped(&data).map_err(told)?);
    }
    let packed = PackedGame::in_folder(PackedGame::DATA.into());
    let assets = packed.as_ref().map(PackedGame::assets).unwrap_or_default();
    let own_shader = assets.own_shader().map_err(told)?;
    let shader = own_shader.as_ref().map_or(Assets::SHADER, |own| &own.text);
    let mut surface = WindowSurface::on_a_canvas(canvas, uses_webgpu, shader).await.map_err(told)?;
    surface.add_fonts(&ExtraFonts::of(&assets).map_err(told)?);
    let surface = Rc::new(RefCell::new(surface));

    let (home, lamphouse) = (
        Home::on(Arc::new(Shelf), "home".into()),
        Arc::new(Lamphouse::load(&Assets::default()).map_err(told)?),
    );
    let (app, of) = match &packed {
        Some(packed) => (packed.title_screen(&lamphouse.content), Some(packed.title().map_err(told)?)),
        None => (
            title_screen(&assets, &lamphouse, seed.unwrap_or_else(|| home.any_seed()), home.daily_seed()),
            None,
        ),
    };
    let easel = Rc::clone(&surface);
    let paint = move |frame: &Frame| {
        let mut surface = easel.borrow_mut();
        let shown = surface.prepare(frame).and_then(|()| surface.present(DrawOptions::default(), || {}));
        shown.map(|_| canvas_as_png()).map_err(Diagnostic::new)
    };
    let mut session =
        Session::new(app.map_err(told)?, home.clone(), Arc::clone(&lamphouse), of.clone(), None)
            .with_painter(Box::new(paint));
    if resumes || seed.is_some() && packed.is_none() {
        session.resume_or_start(&Wanted { of, seed })?;
    }
    Ok(Game {
        // It lasts as long as the program does: the page starts another program for another game.
        hosted: HostWithSettings::new(Box::leak(Box::new(session)), &home, true),
        lamphouse,
        surface,
        screen: Screen::of_pixels(Screen::DEFAULT_PIXELS, 1.0),
        showing: Showing::default(),
        pace: Pace::default(),
        mixer: OfflineMixer::new(Library::load(&assets).map_err(told)?),
        is_heard: false,
    })
}

#[wasm_bindgen]
impl Game {
    /// In the display's own pixels, of which there are `scale` to one of the page's.
    pub fn resize(&mut self, width: u32, height: u32, scale: f64) {
        self.screen = Screen::of_pixels(self.surface.borrow().fit([width, height]), scale);
        self.showing.outdate();
    }

    pub fn set_focus(&mut self, has_focus: bool, seconds: f64) {
        self.pace.set_focus(has_focus, seconds);
    }

    /// `keys` are written as for `--stdio`. `how` is `held` for a key that repeats, and `button` for one that the
    /// mouse or a finger stands in for. Says whether play goes on.
    pub fn give(&mut self, keys: &str, how: &str, seconds: f64) -> Result<bool, String> {
        for input in parse_keys(keys)? {
            let input = match (input, how) {
                (Input::Key(key), "held") => Input::Repeat(key),
                (Input::Key(key), "button") => Input::Button(key),
                _ => input,
            };
            if self.hosted.handle(input, self.screen, seconds)? == Flow::Quit {
                return Ok(false);
            }
            self.note_a_change(seconds);
            self.is_heard &= matches!(input, Input::Hover(_) | Input::Drag(_));
        }
        Ok(true)
    }

    /// Each pad is 16 buttons and 4 axes, in the standard order. Says whether play goes on, if anything came of it.
    pub fn feel(&mut self, pads: &[f32], seconds: f64) -> Result<Option<bool>, String> {
        let pads = pads.as_chunks::<20>().0.iter().map(|values| PadState {
            buttons: std::array::from_fn(|place| values[place] > 0.5),
            left: Stick(values[16], values[17]),
            right: Stick(values[18], values[19]),
        });
        let flow = self.hosted.feel(PadState::of_all(pads), self.screen, seconds)?;
        if flow.is_some() {
            self.note_a_change(seconds);
            self.is_heard = false;
        }
        Ok(flow.map(|flow| flow == Flow::Continue))
    }

    fn note_a_change(&mut self, seconds: f64) {
        self.showing.outdate();
        self.pace.stir(seconds);
    }

    /// Draws if there is need, and says whether it did. `lag` is how long the browser took over the last frame.
    pub fn tick(&mut self, seconds: f64, lag: f64) -> Result<bool, String> {
        if self.hosted.host.tick(seconds) {
            self.note_a_change(seconds);
        }
        self.hosted.take_warnings().iter().for_each(|warning| warn(&warning.to_string()));
        let mut surface = self.surface.borrow_mut();
        if !self.showing.is_due(&surface, &self.pace, seconds) {
            return Ok(false);
        }
        self.pace.note_a_frame(seconds);
        self.showing.lag = lag;
        self.showing.draw(&mut surface, &mut self.hosted, self.screen, seconds, || {}).map_err(told)
    }

    /// The next `length` seconds of sound, left and right in turn.
    pub fn mix(&mut self, seconds: f64, length: f64) -> Vec<f32> {
        if !std::mem::replace(&mut self.is_heard, true) {
            self.mixer.play(self.hosted.host.listen(seconds));
        }
        self.mixer.mix(length)
    }

    pub fn secure(&mut self) {
        self.hosted.secure();
    }

    pub fn is_on_title(&mut self) -> bool {
        self.hosted.host.ui().is_on_title()
    }

    pub fn frames_a_second(&self) -> u32 {
        self.hosted.settings().frames_a_second
    }

    pub fn wants_full_screen(&self) -> bool {
        self.hosted.settings().full_screen
    }

    pub fn adapter(&self) -> String {
        self.surface.borrow().adapter().to_string()
    }

    /// The screen as `--stdio` would print it.
    pub fn text(&self) -> String {
        self.hosted.frame(Screen::of_characters(Screen::DEFAULT_CHARACTERS), None).to_text()
    }

    /// As `replay --verify` does. Gives the number of actions.
    pub fn verify(&self, recording: &[u8]) -> Result<usize, String> {
        let recording = Recording::of_bytes(recording, &self.lamphouse.content).map_err(told)?;
        recording.verify(&self.lamphouse).map(|()| recording.steps.len())
    }
}
