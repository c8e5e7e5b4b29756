//! What moves between turns: flicker, particles, figures and the sky.

use super::App;
use crate::content::{FlickerShape, HOURS_A_DAY, Shine};
use crate::frame::{Frame, MapLayer, Moment, Wave, WaveShape};
use crate::game::View;

/// How long a day lasts where the sky runs in real time.
const SECONDS_A_DAY: f64 = 600.0;

impl App {
    /// While a walk is being shown, `draw` is given an earlier view. A question does not wait for that.
    pub fn frame_of(&self, draw: impl FnOnce(&View) -> Frame, moment: Option<Moment>) -> Frame {
        if let Some(moment) = moment
            && !self.ui.is_asking()
            && let Some((view, motion)) = self.ui.shown_walk.step_at(moment)
        {
            let mut frame = draw(view);
            motion.draw(&mut frame.map, moment);
            frame.map.is_moving = true;
            return frame;
        }
        self.animate(draw(self.game.view()), moment)
    }

    /// What moves needs the real lights and walls, some of them round corners. So it is added here
    /// and not by the interface, which knows only what the player does.
    fn animate(&self, mut frame: Frame, moment: Option<Moment>) -> Frame {
        if self.ui.settings.steady_light {
            return frame;
        }
        let map = &mut frame.map;
        self.add_flicker(map);
        if let Some(moment) = moment {
            self.run_the_sky(map, moment);
            if self.ui.settings.shows_motion() {
                self.ui.motion.draw(map, moment);
                if let Some((hearth, share)) = self.ui.motion.sweep(moment) {
                    map.shorten_light(self.game.lighting().field(), hearth, share);
                }
            }
            map.is_moving |= self.ui.effects.is_playing(moment);
            map.add_particles(
                self.game.lighting().field(),
                self.ui.effects.particles(self.game.view(), map.area, moment),
            );
        }
        frame
    }

    fn run_the_sky(&self, map: &mut MapLayer, moment: Moment) {
        let (level, field) = (self.game.level(), self.game.lighting().field());
        let Some((since, hour)) = self.sky_runs_since.zip(self.game.view().hour) else { return };
        let daylight = level
            .climate
            .daylight(&level.content, hour + (moment.seconds - since) / SECONDS_A_DAY * HOURS_A_DAY);
        for glimpse in map.area.points().filter_map(|at| self.game.view().glimpse(at)) {
            for surface in field.surfaces(glimpse.at, glimpse.faces) {
                map.change_light(glimpse.at, surface, |_| field.on_under(&daylight, glimpse.at, surface));
            }
        }
        map.is_moving = true;
    }

    fn add_flicker(&self, map: &mut MapLayer) {
        let lighting = self.game.lighting();
        let waves = lighting.flickering(map.area).map(|Shine { light, flicker }| {
            let shape = match flicker.shape {
                FlickerShape::Waver => WaveShape::Waver,
                FlickerShape::Pulse => WaveShape::Pulse,
                FlickerShape::Stutter => WaveShape::Stutter,
            };
            (light, Wave { shape, depth: flicker.depth, speed: flicker.speed })
        });
        map.add_flicker(lighting.field(), waves);
    }
}
