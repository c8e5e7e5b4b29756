//! Where each particle is at a moment. That is a pure function of the view, the last events and
//! the clock, so nothing waits for an effect, and one state and time always give one picture.

use super::bursts::Burst;
use super::dice::{Dice, SPARK, near, spark, swell};
use crate::content::{Srgb, Vapour};
use crate::frame::{Moment, Particle, Substance};
use crate::game::{Density, Event, Glimpse, View};
use crate::grid::Rect;
use crate::ui::widgets::theme;

#[derive(Default)]
pub struct Effects {
    /// Each with the second that it began.
    bursts: Vec<(f64, Burst)>,
}

impl Effects {
    pub fn start(&mut self, events: &[Event], view: &View, seconds: f64) {
        let mut began = seconds;
        for event in events {
            if event.what.is_an_arrival() {
                self.bursts.clear();
            } else if let Some(burst) = Burst::of(event, view) {
                let flight = burst.seconds_to_land();
                self.bursts.push((began, burst));
                began += flight;
            }
        }
    }

    pub fn is_playing(&self, moment: Moment) -> bool {
        self.bursts.iter().any(|(began, burst)| moment.seconds - began < burst.seconds().into())
    }

    pub fn particles(&self, view: &View, area: Rect, moment: Moment) -> Vec<Particle> {
        let mut particles = Vec::new();
        for glimpse in area.points().filter_map(|at| view.glimpse(at)) {
            add_lasting(&mut particles, glimpse, view, moment);
        }
        for (began, burst) in &self.bursts {
            burst.add(&mut particles, (moment.seconds - began) as f32);
        }
        particles
    }
}

fn add_lasting(particles: &mut Vec<Particle>, glimpse: &Glimpse, view: &View, moment: Moment) {
    let at = glimpse.at;
    let is_alight = view.player.at == at && view.player.alight > 0
        || view.creatures.iter().any(|creature| creature.at == at && creature.is_alight);
    if glimpse.fire.is_some() || is_alight {
        let color =
            glimpse.fire.and_then(|fire| fire.hue).map_or(SPARK, |hue| Srgb(theme::of_hue(hue)).linear());
        particles
            .extend((0..3).map(|index| spark(at, Dice::of(at, index).life(0.9, moment), color, index == 0)));
    } else if view.tile(at).is_some_and(|tile| tile.ignites) {
        // Lava spits only now and then.
        let (dice, age) = Dice::of(at, 0).life(1.4, moment);
        let spat = spark(at, (dice, age), SPARK, true);
        particles.push(if dice.roll(9) < 0.25 {
            spat
        } else {
            Particle { opacity: 0.0, substance: Substance::Glowing(0.0), ..spat }
        });
    }
    for &vapour in Vapour::ALL {
        for index in 0..glimpse.air.density(vapour, view.rules()) as u32 {
            let (dice, age) = Dice::of(at, 4 + 2 * vapour as u32 + index).life(3.0, moment);
            particles.push(Particle {
                place: near(
                    at,
                    0.3 * dice.lean(1) + 0.3 * age * dice.lean(2),
                    0.3 * dice.lean(3) - 0.3 * age,
                ),
                radius: 0.6 + 0.4 * age,
                color: Srgb(theme::of_vapour(vapour)).linear(),
                opacity: swell(age)
                    * if glimpse.air.density(vapour, view.rules()) == Density::Thick { 0.3 } else { 0.2 },
                substance: Substance::Drifting,
            });
        }
    }
}
