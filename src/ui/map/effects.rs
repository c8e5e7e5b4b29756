//! Where each particle is at a moment. That is a pure function of the view, the last events and
//! the clock, so nothing waits for an effect, and one state and time always give one picture.

use crate::content::{Srgb, Vapour};
use crate::frame::{Moment, Particle, Substance};
use crate::game::{Density, Event, Glimpse, Missile, View, What};
use crate::grid::{Point, Rect};
use crate::light::Rgb;
use crate::ui::widgets::theme;

const SPARK: Rgb = Rgb::new(1.0, 0.42, 0.08);
const BLAZE: Rgb = Rgb::new(1.0, 0.55, 0.16);
const STEAM: Rgb = Rgb::new(0.5, 0.6, 0.7);
/// In tiles a second.
const THROW_SPEED: f32 = 24.0;
const BLAST_SPEED: f32 = 26.0;
const BLAST_SECONDS: f32 = 0.55;
/// No burst lasts longer.
const LONGEST_SECONDS: f64 = 3.0;

enum Burst {
    Throw { from: Point, to: Point, color: Rgb, is_flame: bool },
    Blast { spark: Point, tiles: Vec<Point> },
    Steam(Point),
    Flash(Point),
}

#[derive(Default)]
pub struct Effects {
    /// Each with the second that it began.
    bursts: Vec<(f64, Burst)>,
}

impl Effects {
    pub fn start(&mut self, events: &[Event], view: &View, seconds: f64) {
        self.bursts.retain(|&(began, _)| seconds - began < LONGEST_SECONDS);
        let mut began = seconds;
        for event in events {
            let from = event.at;
            match &event.what {
                &What::Threw { ref missile, to } => {
                    let color = Srgb(theme::of_missile(missile, &view.content)).linear();
                    self.bursts.push((
                        began,
                        Burst::Throw { from, to, color, is_flame: matches!(missile, Missile::Flame(_)) },
                    ));
                    // Whatever comes of it shows when it lands.
                    began += (to - from).length() / f64::from(THROW_SPEED);
                }
                What::Blast { tiles, .. } => {
                    self.bursts.push((began, Burst::Blast { spark: from, tiles: tiles.clone() }))
                }
                What::Doused => self.bursts.push((began, Burst::Steam(from))),
                &What::Shot { to } => {
                    self.bursts.push((began, Burst::Throw { from, to, color: Rgb::WHITE, is_flame: false }))
                }
                What::Flash => self.bursts.push((began, Burst::Flash(from))),
                What::Descended | What::Ascended | What::Fell => self.bursts.clear(),
                _ => {}
            }
        }
    }

    pub fn is_playing(&self, moment: Moment) -> bool {
        self.bursts.iter().any(|&(began, _)| moment.seconds - began < LONGEST_SECONDS)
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

/// The cosmetic random stream: numbers from 0 to 1 that follow from a tile and a count.
#[derive(Clone, Copy)]
struct Dice(u32);

impl Dice {
    fn of(tile: Point, index: u32) -> Self {
        Self((tile.x as u32) ^ (tile.y as u32) << 12 ^ index << 24)
    }

    fn with(self, count: u32) -> Self {
        let bits =
            (self.0 ^ count.wrapping_mul(0x9e37_79b1)).wrapping_add(0x7f4a_7c15).wrapping_mul(0x85eb_ca6b);
        let bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
        Self(bits ^ bits >> 13)
    }

    fn roll(self, count: u32) -> f32 {
        (self.with(count).0 >> 8) as f32 / (1 << 24) as f32
    }

    /// From -1 to 1.
    fn lean(self, count: u32) -> f32 {
        2.0 * self.roll(count) - 1.0
    }

    /// For a particle that is born again about every `seconds`: the dice of this life, and how far
    /// through it is. A whole number of lives fit in the clock's period.
    fn life(self, seconds: f64, moment: Moment) -> (Self, f32) {
        let lives = (moment.period / seconds).round().max(1.0);
        let lived = (moment.seconds / moment.period * lives + f64::from(self.roll(0))).rem_euclid(lives);
        (self.with(lived as u32 + 1), lived.fract() as f32)
    }
}

fn near(tile: Point, x: f32, y: f32) -> [f32; 2] {
    [tile.x as f32 + 0.5 + x, tile.y as f32 + 0.5 + y]
}

/// Rises from 0 to 1 and sinks again, over a life.
fn swell(age: f32) -> f32 {
    4.0 * age * (1.0 - age)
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

fn spark(at: Point, (dice, age): (Dice, f32), color: Rgb, gives_light: bool) -> Particle {
    Particle {
        place: near(
            at,
            0.35 * dice.lean(1) + 0.5 * age * dice.lean(2),
            0.2 - age * (0.7 + 0.8 * dice.roll(3)),
        ),
        radius: 0.16 - 0.09 * age,
        color,
        opacity: (1.6 * swell(age)).min(1.0),
        substance: Substance::Glowing(if gives_light { 0.07 * swell(age) } else { 0.0 }),
    }
}

impl Burst {
    fn add(&self, particles: &mut Vec<Particle>, seconds: f32) {
        let living = |age: f32| (0.0..1.0).contains(&age).then_some(age);
        match *self {
            Self::Throw { from, to, color, is_flame } => {
                let (way, flight) = (to - from, (to - from).length() as f32 / THROW_SPEED);
                for behind in 0..if is_flame { 7 } else { 1 } {
                    let left = 1.0 - behind as f32 / 7.0;
                    particles.extend(living((seconds - 0.014 * behind as f32) / flight).map(|share| {
                        Particle {
                            place: near(from, way.x as f32 * share, way.y as f32 * share),
                            radius: if is_flame { 0.15 + 0.4 * left } else { 0.3 },
                            color,
                            opacity: left,
                            substance: Substance::Glowing(if is_flame && behind == 0 { 1.0 } else { 0.0 }),
                        }
                    }));
                }
            }
            Self::Blast { spark: centre, ref tiles } => {
                for &at in tiles {
                    let since = seconds - ((at - centre).length() as f32 / BLAST_SPEED).min(1.0);
                    let dice = Dice::of(at, 8);
                    particles.extend(living(since / BLAST_SECONDS).map(|age| Particle {
                        place: near(at, 0.25 * dice.lean(1), 0.25 * dice.lean(2)),
                        radius: 0.75 + 0.55 * age,
                        color: BLAZE * (1.0 - age) + SPARK * (0.4 * age),
                        opacity: 0.4 * (1.0 - age),
                        substance: Substance::Glowing(0.4 * (1.0 - age)),
                    }));
                    particles.extend(
                        living(since / (2.0 * BLAST_SECONDS)).map(|age| spark(at, (dice, age), SPARK, false)),
                    );
                }
            }
            Self::Flash(at) => particles.extend(living(seconds / BLAST_SECONDS).map(|age| Particle {
                place: near(at, 0.0, 0.0),
                radius: 0.8 + 1.5 * age,
                color: Rgb::WHITE,
                opacity: 0.6 * (1.0 - age),
                substance: Substance::Glowing(2.0 * (1.0 - age)),
            })),
            Self::Steam(at) => {
                let puffs = living(seconds / 1.2)
                    .into_iter()
                    .flat_map(|age| (0..5).map(move |index| (Dice::of(at, index), age)));
                particles.extend(puffs.map(|(dice, age)| Particle {
                    place: near(at, 0.6 * age * dice.lean(1), -age * (0.3 + dice.roll(2))),
                    radius: 0.3 + 0.4 * age,
                    color: STEAM,
                    opacity: 0.25 * (1.0 - age),
                    substance: Substance::Glowing(0.0),
                }));
            }
        }
    }
}
