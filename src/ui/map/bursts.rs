//! The particles that each event throws up.

use std::f32::consts::TAU;

use super::dice::{Dice, SPARK, eased, near, spark};
use crate::content::{Hue, Srgb};
use crate::frame::{Color, Particle, Substance};
use crate::game::{Event, Missile, View, What};
use crate::grid::Point;
use crate::light::Rgb;
use crate::source::Name;
use crate::ui::text::messages::entrant;
use crate::ui::widgets::theme::{self, Ink};

const BLAZE: Rgb = Rgb::new(1.0, 0.55, 0.16);
const STEAM: Rgb = Rgb::new(0.5, 0.6, 0.7);
/// In tiles a second.
const THROW_SPEED: f32 = 24.0;
const BLAST_SPEED: f32 = 26.0;
const BLAST_SECONDS: f32 = 0.55;
const SCATTER_SECONDS: f32 = 0.6;

pub enum Burst {
    Throw {
        from: Point,
        to: Point,
        color: Rgb,
        is_flame: bool,
    },
    Blast {
        spark: Point,
        tiles: Vec<Point>,
    },
    Steam(Point),
    Flash(Point),
    /// So many sparks fly apart.
    Scatter(Point, Rgb, u32),
    /// It spreads out to so many tiles.
    Ring(Point, Rgb, f32),
}

impl Burst {
    /// An event has none if it shows as a figure that moves, a mark, or a change in the light.
    pub fn of(event @ Event { actor, at, what }: &Event, view: &View) -> Option<Self> {
        let (at, linear) = (*at, |color: Color| Srgb(color).linear());
        let of_kind = |kind: Option<&Name>| {
            kind.and_then(|kind| view.content.creatures.get(kind))
                .map_or(Rgb::WHITE, |kind| kind.color.linear())
        };
        let of_hue = |hue: Hue| linear(theme::of_hue(hue));
        let of_hearth = || {
            view.hearth_on(at)
                .or(view.kindled_hearth())
                .and_then(|seen| seen.fire.hue())
                .map_or(SPARK, of_hue)
        };
        let (danger, good, warm) = (linear(theme::WATCHED), linear(Ink::GOOD.color), linear(theme::FLAMES));
        Some(match *what {
            _ if let Some(kind) = entrant(event, view) => Self::Ring(at, of_kind(Some(kind)), 8.0),
            What::Threw { ref missile, to } => {
                let color = linear(theme::of_missile(missile, &view.content));
                Self::Throw { from: at, to, color, is_flame: matches!(missile, Missile::Flame(_)) }
            }
            What::Shot { to } => Self::Throw { from: at, to, color: Rgb::WHITE, is_flame: false },
            What::Blast { ref tiles, .. } => Self::Blast { spark: at, tiles: tiles.clone() },
            What::Flash => Self::Flash(at),
            What::Doused
            | What::FlameOut
            | What::SmotheredTheLantern { .. }
            | What::HearthPutOut { .. }
            | What::Fled
            | What::Smothers
            | What::Smothered => Self::Steam(at),

            What::Struck { ref creature, killed, .. } => {
                Self::Scatter(at, of_kind(Some(creature)), if killed { 18 } else { 4 })
            }
            What::Perished(_) | What::Became(_) | What::Unmasked => {
                Self::Scatter(at, of_kind(actor.kind()), 18)
            }
            What::Slammed { .. } | What::Crashed | What::HitAnother { .. } | What::Did(_) => {
                Self::Scatter(at, STEAM, 7)
            }
            What::HitThePlayer { .. } | What::Suffered { .. } => Self::Scatter(view.player.at, danger, 6),
            What::HitTheHearth { .. } => {
                Self::Scatter(view.kindled_hearth().map_or(at, |seen| seen.at), of_hearth(), 14)
            }
            What::Dipped(hue)
            | What::Took(hue, _)
            | What::Loaded(hue)
            | What::Breathed { hue, .. }
            | What::Stole(hue) => Self::Scatter(view.player.at, of_hue(hue), 9),
            What::Set(hue, _) => Self::Scatter(at, of_hue(hue), 9),
            What::PickedUp(_) => Self::Scatter(at, warm, 6),

            What::Answered | What::Appeared | What::Hunts => Self::Ring(at, danger, 1.0),
            What::Called => Self::Ring(at, warm, 3.0),
            What::DreadGathers => Self::Ring(at, linear(theme::DREAD), 2.0),
            What::Stoked => Self::Ring(at, of_hearth(), 2.0),
            What::DreadLifts | What::Rested { .. } | What::Warmed { .. } => {
                Self::Ring(view.player.at, good, 1.5)
            }
            What::Wore(_) | What::Transported | What::RuneDoorOpened | What::RuneDoorShut => {
                Self::Ring(at, linear(theme::SHRINE), 2.0)
            }
            What::Kindled(_) => Self::Ring(at, of_hearth(), 6.0),
            What::TookHold { .. } => Self::Ring(at, of_hearth(), 9.0),
            What::TookFirstFlame => Self::Ring(at, warm, 16.0),
            What::Ended(ref outcome) if outcome.is_win() => Self::Ring(view.player.at, warm, 24.0),
            What::Ended(_) => Self::Scatter(view.player.at, warm, 40),
            _ => return None,
        })
    }

    /// Whatever comes of a throw shows when it lands.
    pub fn seconds_to_land(&self) -> f64 {
        if let Self::Throw { from, to, .. } = *self {
            (to - from).length() / f64::from(THROW_SPEED)
        } else {
            0.0
        }
    }

    pub fn seconds(&self) -> f32 {
        match *self {
            Self::Scatter(..) => SCATTER_SECONDS,
            Self::Ring(.., reach) => 0.3 + 0.08 * reach,
            _ => 3.0,
        }
    }

    pub fn add(&self, particles: &mut Vec<Particle>, seconds: f32) {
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
            Self::Scatter(at, color, count) => {
                let sparks = living(seconds / self.seconds())
                    .into_iter()
                    .flat_map(|age| (0..count).map(move |index| (Dice::of(at, index), age)));
                particles.extend(sparks.map(|(dice, age)| {
                    let flown = eased(age) * (0.4 + (count as f32).sqrt() * 0.25 * dice.roll(1));
                    mote(at, TAU * dice.roll(2), flown, 0.15 - 0.07 * age, color, 1.0 - age * age)
                }));
            }
            Self::Ring(at, color, reach) => {
                let count = (10.0 + 9.0 * reach) as u32;
                let motes = living(seconds / self.seconds())
                    .into_iter()
                    .flat_map(|age| (0..count).map(move |index| (index, age)));
                particles.extend(motes.map(|(index, age)| {
                    let spread = eased(age) * (reach - 0.22 * (reach - 1.0) * Dice::of(at, 9).roll(index));
                    mote(
                        at,
                        TAU * index as f32 / count as f32,
                        spread,
                        0.13 + 0.012 * reach,
                        color,
                        0.7 * (1.0 - age),
                    )
                }));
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

/// A speck that is `distance` tiles from `at`, and gives no light.
fn mote(at: Point, radians: f32, distance: f32, radius: f32, color: Rgb, opacity: f32) -> Particle {
    let (sine, cosine) = libm::sincosf(radians);
    Particle {
        place: near(at, distance * cosine, distance * sine),
        radius,
        color,
        opacity,
        substance: Substance::Glowing(0.0),
    }
}
