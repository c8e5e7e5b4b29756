//! `rushlight edit`: a level in play, which follows its files and can be changed where it stands.
//!
//! Every change is a [`Stroke`] on the file's text, which is then read like any other level. So what
//! is on screen is always what saving would give.

mod brushes;
mod checkpoints;
mod draft;
mod inspector;
mod keys;
mod knobs;
mod mouse;
mod overlays;
mod panels;
mod readout;
mod recovery;
mod trial;
mod wires;

use std::path::{Path, PathBuf};

use draft::{Draft, STARTER};
use inspector::Inspector;
use knobs::Knob;
use mouse::Gesture;
use overlays::Overlay;
use trial::Trial;

use crate::app::{App, Flow, Host};
use crate::content::{Content, LightSpec};
use crate::frame::{Frame, Moment, Screen};
use crate::game::{Game, Outcome};
use crate::grid::Point;
use crate::level::{Level, Loaded, Stroke};
use crate::sound::Soundscape;
use crate::source::{Assets, Diagnostic, Source, Watch, file_name, keywords};
use crate::tools::check::{Fault, faults_of, wrong_solution};
use crate::ui::{Input, Request, Ui};

keywords! {
    /// What a click on the map does.
    pub enum Tool as "tool" {
        Play = "play",
        Teleport = "teleport",
        Paint = "paint",
        Place = "place",
        Lights = "lights",
        Erase = "erase",
        Inspect = "inspect",
    }
}

pub struct Workbench {
    assets: Assets,
    pick: Option<String>,
    content: Content,
    draft: Draft,
    watch: Watch,
    /// The last that could be read, and why any since could not.
    level: Level,
    /// The other levels of its game, each with its file.
    others: Vec<(PathBuf, Level)>,
    error: Option<Diagnostic>,
    warnings: Vec<Diagnostic>,
    /// How the map was read. It covers the map from each change in it until the next key or click.
    reading: Option<Diagnostic>,
    is_reading_shown: bool,
    /// Found a tick after each change, so that the picture does not wait for them.
    faults: Option<Vec<Fault>>,
    shader: Source,
    is_shader_new: bool,
    shader_error: Option<Diagnostic>,
    app: App,
    trial: Trial,
    tool: Tool,
    overlay: Overlay,
    /// The chosen brush, slider and so on, for each tool.
    choices: [usize; Tool::ALL.len()],
    chosen_light: Option<Point>,
    inspector: Option<Inspector>,
    mouse: Option<Point>,
    gesture: Option<Gesture>,
    /// The answer to the last input.
    notice: Option<String>,
    has_asked_to_leave: bool,
    /// For standard error.
    untold: Vec<Diagnostic>,
}

impl Workbench {
    /// A file that is broken opens all the same, with its error over the starter level.
    pub fn open(path: &Path, pick: Option<String>, assets: Assets) -> Result<Self, Diagnostic> {
        let content = Content::load(&Assets::default())?;
        let level = Level::from_toml(&Source::new("starter", STARTER), &content)?.level;
        let mut bench = Self {
            draft: Draft::open(path, pick.as_deref())?,
            app: App::playing(level.clone(), None),
            assets,
            pick,
            content,
            watch: Watch::default(),
            level,
            others: Vec::new(),
            error: None,
            warnings: Vec::new(),
            reading: None,
            is_reading_shown: false,
            faults: None,
            shader: built_in_shader(),
            is_shader_new: false,
            shader_error: None,
            trial: Trial::default(),
            tool: Tool::Play,
            overlay: Overlay::None,
            choices: Default::default(),
            chosen_light: None,
            inspector: None,
            mouse: None,
            gesture: None,
            notice: None,
            has_asked_to_leave: false,
            untold: Vec::new(),
        };
        bench.app.ui_mut().make_room(panels::STRIP_ROWS);
        bench.reload();
        bench.recover();
        Ok(bench)
    }

    fn recover(&mut self) {
        match self.draft.recover(&self.level.content) {
            Ok(false) => {}
            Ok(true) => {
                self.reload();
                if self.draft.is_unsaved() && self.draft.misfit.is_none() {
                    self.say("Your unsaved edits from last time are back. Ctrl+S saves them, and Ctrl+Z takes them back.");
                }
            }
            Err(fault) => self.report("Your unsaved edits from last time cannot be read", fault),
        }
    }

    /// On screen and on standard error.
    fn report(&mut self, consequence: &str, fault: Diagnostic) {
        self.say(format!("{consequence}: {}", fault.headline()));
        self.untold.push(fault);
    }

    fn reload(&mut self) {
        let (loaded, watch) = Watch::over(|| self.read_everything());
        (self.watch, self.gesture) = (watch, None);
        self.error = loaded.map(|loaded| self.take(loaded)).err();
    }

    fn read_everything(&mut self) -> Result<Loaded, Diagnostic> {
        self.refresh()?;
        self.content = Content::load(&self.assets)?;
        let shader = self.assets.own_shader()?.unwrap_or_else(built_in_shader);
        self.is_shader_new |= shader.text != self.shader.text;
        self.shader = shader;
        self.others = Level::others_of_its_game(&self.draft.path, &self.content);
        Level::from_toml_picking(&self.draft.file, self.pick.as_deref(), &self.content)
    }

    /// Takes in any change that was made outside, says what came of unsaved edits, and whether there was one.
    fn refresh(&mut self) -> Result<bool, Diagnostic> {
        let loses_an_undo = self.draft.is_unsaved() && self.draft.has_undone_a_save();
        let has_changed = self.draft.refresh(&self.level.content)?;
        match &self.draft.misfit {
            _ if !has_changed => {}
            _ if loses_an_undo => {
                self.say("The file changed, so what you had saved and then undone is back.")
            }
            Some(cause) => {
                self.say(format!("The file changed, and for now an unsaved edit does not fit it: {cause}."))
            }
            None if self.draft.is_unsaved() => self
                .say("The file changed. Your unsaved edits lie on top of that, and Ctrl+Z takes them back."),
            None => self.notice = None,
        }
        Ok(has_changed)
    }

    fn take(&mut self, loaded: Loaded) {
        self.is_reading_shown |= loaded.reading != self.reading;
        Loaded { level: self.level, warnings: self.warnings, reading: self.reading } =
            loaded.named_after(&self.draft.path);
        self.faults = None;
        self.app.show(self.trial.carry_over(&self.level));
        // A long sign at the start would cover the map after every edit.
        self.app.ui_mut().dim_the_log();
    }

    fn say(&mut self, notice: impl ToString) {
        self.notice = Some(notice.to_string());
    }

    fn refuse(&mut self, cause: String) {
        self.say(format!("Not done: {cause}{}", if cause.ends_with('?') { "" } else { "." }));
    }

    /// A stroke that would break the level is not made, and the notice says why.
    fn try_stroke(&mut self, stroke: Stroke, amends: bool) -> Option<Loaded> {
        let read = |file: &Source| {
            Level::from_toml_picking(file, self.pick.as_deref(), &self.content)
                .map_err(|fault| fault.cause().to_owned())
        };
        let made = match self.error {
            Some(_) => Err("mend the file first".to_owned()),
            None => self.draft.make(stroke, amends, &self.level.content, read),
        };
        made.unwrap_or_else(|cause| {
            self.refuse(cause);
            None
        })
    }

    /// Says whether it changed the level.
    fn make(&mut self, stroke: Stroke, amends: bool) -> bool {
        let is_in_the_source = matches!(stroke, Stroke::Erase(_)) && self.draft.has_a_source();
        let is_made = self.try_stroke(stroke, amends).map(|loaded| self.take(loaded)).is_some();
        if is_in_the_source && !is_made && !amends {
            self.say("Only what was added here can be erased. The rest is in the level's `source`.");
        }
        is_made
    }

    fn save(&mut self) {
        let notice = match self.refresh() {
            Ok(true) => {
                self.reload();
                "Not saved: the file has just changed. Your edits now lie on top of that; look, and save again.".to_owned()
            }
            Ok(false) if !self.draft.is_unsaved() => "There is nothing to save.".to_owned(),
            Ok(false) if self.error.is_some() => "Not saved: mend the file first.".to_owned(),
            refreshed => match refreshed.and_then(|_| self.draft.save()) {
                // Read again for the watch alone: play goes on as it is.
                Ok(()) => {
                    self.watch = Watch::over(|| self.read_everything()).1;
                    format!("Saved {}.", self.draft.path.display())
                }
                Err(fault) => format!("Not saved: {}", fault.headline()),
            },
        };
        self.say(notice);
    }

    fn game(&self) -> &Game {
        self.app.game()
    }

    fn light_on(&self, at: Point) -> Option<&LightSpec> {
        self.level.lamps.iter().find(|lamp| lamp.at == at).map(|lamp| &lamp.light)
    }

    fn knob(&self) -> Knob {
        Knob::ALL[self.choices[Tool::Lights as usize]]
    }

    /// Gives the input to the game itself.
    fn play(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String> {
        match self.app.request_for(input, screen) {
            None => {}
            Some(Request::Quit) => return Ok(self.close()),
            Some(Request::Start(_)) => self.app.show(self.trial.restart(&self.level)),
            Some(request) => {
                self.app.carry_out(request, seconds, &mut |action, _, game| {
                    self.trial.note_action(action, game)
                })?;
                if self.game().view().outcome.as_ref().is_some_and(Outcome::is_win) {
                    self.record_the_win();
                }
            }
        }
        Ok(Flow::Continue)
    }

    fn record_the_win(&mut self) {
        if self.level.solution.is_some() && wrong_solution(&self.level).is_none() {
            return self.say("The level has a `solution` that wins already, and keeps it.");
        }
        let Some(keys) = self.trial.solution(&self.level) else {
            return self.say(
                "These moves would not win without the tools, so they are no `solution`. R starts again.",
            );
        };
        if let Some(Loaded { level, .. }) = self.try_stroke(Stroke::Solve(keys), false) {
            (self.level.solution, self.faults) = (level.solution, None);
            self.say("This win is now the level's `solution`. Ctrl+S saves it.");
        }
    }
}

fn built_in_shader() -> Source {
    Source::new("grid.wgsl", Assets::SHADER)
}

impl Host for Workbench {
    fn title(&self) -> String {
        format!("Rushlight: {}", file_name(&self.draft.path))
    }

    fn ui(&mut self) -> &mut Ui {
        self.app.ui_mut()
    }

    fn handle(&mut self, input: Input, screen: Screen, seconds: f64) -> Result<Flow, String> {
        let is_a_move = matches!(input, Input::Hover(_) | Input::Drag(_));
        if !is_a_move {
            (self.notice, self.gesture, self.is_reading_shown) = (None, None, false);
        }
        let is_taken = match input {
            Input::Key(key) | Input::Repeat(key) if self.inspector.is_some() => {
                self.type_key(key);
                true
            }
            Input::Click(pixel) if self.inspector.is_some() => {
                self.tile_under(pixel, screen).into_iter().for_each(|at| self.inspect(at));
                true
            }
            Input::Button(_) if self.inspector.is_some() => true,
            Input::Key(key) | Input::Button(key) => self.press(key),
            Input::Repeat(key) => keys::REPEATING.contains(&key) && self.press(key),
            Input::Click(pixel) => self.click(pixel, screen),
            Input::Drag(pixel) => self.drag(pixel, screen),
            Input::Hover(pixel) => self.hover(pixel),
        };
        self.has_asked_to_leave &= is_a_move || !is_taken;
        if !is_taken {
            return self.play(input, screen, seconds);
        }
        self.app.ui_mut().forget_the_mouse();
        Ok(Flow::Continue)
    }

    fn frame(&self, screen: Screen, moment: Option<Moment>) -> Frame {
        let pointed = self.mouse.and_then(|pixel| self.tile_under(pixel, screen));
        let panels = |canvas: &mut _| self.draw_panels(canvas, pointed);
        self.app.frame_of(
            |view| self.app.ui().frame_with(view, screen, panels, |map| self.mark_map(map, pointed)),
            moment,
        )
    }

    fn listen(&mut self, seconds: f64) -> Soundscape {
        self.app.listen(seconds)
    }

    fn tick(&mut self, _: f64) -> bool {
        self.secure();
        if self.watch.has_changed() {
            self.reload();
        } else if self.faults.is_none() {
            self.faults = Some(faults_of(
                &self.level,
                &Vec::from_iter(self.others.iter().map(|(_, level)| level.clone())),
            ));
        } else {
            return false;
        }
        true
    }

    fn secure(&mut self) {
        if let Err(fault) = self.draft.secure() {
            self.report("Until you save, a crash would lose your edits", fault);
        }
    }

    fn take_warnings(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.untold)
    }

    fn has_unsaved_work(&self) -> bool {
        self.draft.is_unsaved()
    }

    fn close(&mut self) -> Flow {
        self.secure();
        if !self.draft.is_unsaved() {
            return Flow::Quit;
        } else if std::mem::replace(&mut self.has_asked_to_leave, true) {
            self.untold.extend(self.draft.give_up().err());
            return Flow::Quit;
        }
        self.say("There are unsaved edits. Ctrl+S saves them; quit again to lose them.");
        Flow::Continue
    }

    fn offers_shaders(&self) -> bool {
        true
    }

    fn offer_shader(&mut self, compile: &mut dyn FnMut(&str) -> Result<(), String>) {
        if std::mem::take(&mut self.is_shader_new) {
            self.shader_error = compile(&self.shader.text).err().map(|report| {
                let mut lines = report.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned);
                self.shader.error(lines.next().unwrap_or_default()).with_lines(lines)
            });
        }
    }
}
