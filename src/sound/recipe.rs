//! Makes a sound from its recipe: layers of tone and noise, added together.

use std::f32::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

use super::SAMPLE_RATE;
use crate::content::within;
use crate::light::limits::Limit;
use crate::source::keywords;

const RATE: f32 = SAMPLE_RATE as f32;
pub const MOST_LAYERS: usize = 32;
/// In a second, on average.
const CRACKS: f32 = 22.0;

within! {
    hz: f64 = Limit::between("a pitch in hertz", 20.0, 10_000.0);
    length: f64 = Limit::between("a length in seconds", 0.005, 20.0);
    delay: f64 = Limit::between("a delay in seconds", 0.0, 20.0);
    level: f64 = Limit::between("level", 0.0, 1.0);
    sway: f64 = Limit::between("sway", 0.0, 100.0);
    ring: f64 = Limit::between("ring", 0.5, 100.0);
}

keywords! {
    pub enum Wave as "wave" {
        Sine = "sine",
        Reed = "reed",
        Chime = "chime",
        Metal = "metal",
        Noise = "noise",
        Crackle = "crackle",
    }
}

impl Wave {
    /// Each is a multiple of the pitch, its strength, and how much faster than the layer it dies away.
    fn partials(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Sine => &[(1.0, 1.0, 0.0)],
            Self::Reed => {
                &[(1.0, 1.0, 0.0), (2.0, 0.6, 0.5), (3.0, 0.4, 1.0), (4.0, 0.2, 1.5), (5.0, 0.1, 2.0)]
            }
            Self::Chime => &[(1.0, 1.0, 0.0), (2.0, 0.35, 3.0), (3.0, 0.15, 6.0), (5.02, 0.06, 12.0)],
            Self::Metal => {
                &[(1.0, 1.0, 0.0), (1.59, 0.6, 1.0), (2.76, 0.5, 2.0), (4.07, 0.3, 4.0), (5.4, 0.2, 6.0)]
            }
            Self::Noise | Self::Crackle => &[],
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of a sound's keys")]
pub struct Recipe {
    /// With it, the sound is this long, and its end runs smoothly into its start.
    #[serde(default, rename = "loop", deserialize_with = "length")]
    period: Option<f64>,
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table of a layer's keys")]
pub struct Layer {
    wave: Wave,
    #[serde(deserialize_with = "hz")]
    hz: f64,
    #[serde(deserialize_with = "hz")]
    to: Option<f64>,
    #[serde(deserialize_with = "level")]
    level: f64,
    #[serde(deserialize_with = "delay")]
    at: f64,
    #[serde(deserialize_with = "length")]
    seconds: Option<f64>,
    #[serde(deserialize_with = "delay")]
    attack: f64,
    #[serde(deserialize_with = "sway")]
    sway: f64,
    #[serde(deserialize_with = "ring")]
    ring: f64,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            hz: 440.0,
            to: None,
            level: 0.2,
            at: 0.0,
            seconds: None,
            attack: 0.003,
            sway: 0.0,
            ring: 1.0,
        }
    }
}

fn samples_in(seconds: f64) -> usize {
    (seconds * f64::from(SAMPLE_RATE)) as usize
}

impl Recipe {
    pub fn samples(&self) -> Vec<f32> {
        let layers = Vec::from_iter((0..).zip(&self.layers).map(|(seed, layer)| {
            let samples = match (layer.seconds, self.period) {
                (None, Some(period)) => layer.sustained(period, seed),
                (seconds, _) => layer.struck(seconds.unwrap_or(1.0), seed),
            };
            (samples_in(layer.at), samples, layer.level as f32)
        }));
        let last = layers.iter().map(|(start, samples, _)| start + samples.len()).max();
        let length = self.period.map(samples_in).or(last).unwrap_or(1);
        let mut sum = vec![0.0; length];
        for (start, samples, level) in layers {
            let peak = samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()));
            for (index, sample) in (start..).zip(samples) {
                sum[index % length] += sample / peak * level;
            }
        }
        sum
    }
}

impl Layer {
    /// It swells, and then dies away to nothing.
    fn struck(&self, seconds: f64, seed: u64) -> Vec<f32> {
        let (length, attack) = (samples_in(seconds), (self.attack / seconds).clamp(1e-6, 0.9) as f32);
        let mut samples = self.wave_of(self.excitation(length, seed), true);
        for (index, sample) in samples.iter_mut().enumerate() {
            let share = index as f32 / length as f32;
            let decay = ((share - attack) / (1.0 - attack)).max(0.0);
            *sample *= (share / attack).min(1.0) * (1.0 - decay) * (-3.0 * decay).exp();
        }
        samples
    }

    /// Whole numbers of cycles fit in the period, so that the join does not click.
    fn sustained(&self, period: f64, seed: u64) -> Vec<f32> {
        let fitted = |hz: f64| (hz * period).round() / period;
        let layer =
            Self { hz: fitted(self.hz).max(1.0 / period), sway: fitted(self.sway), to: None, ..*self };
        // The first time round only brings the filter to where it will be at the join.
        let length = samples_in(period);
        layer.wave_of(self.excitation(length, seed).repeat(2), false).split_off(length)
    }

    /// What a noise's filter is given.
    fn excitation(&self, length: usize, seed: u64) -> Vec<f32> {
        let (mut dice, mut crack) = (ChaCha8Rng::seed_from_u64(seed ^ self.hz.to_bits()), 0.0);
        let mut next = || {
            let hiss = 2.0 * dice.random::<f32>() - 1.0;
            crack = if dice.random::<f32>() < CRACKS / RATE {
                dice.random::<f32>().powi(3)
            } else {
                crack * 0.985
            };
            if self.wave == Wave::Crackle { hiss * crack } else { hiss }
        };
        (0..length).map(|_| next()).collect()
    }

    fn wave_of(&self, mut samples: Vec<f32>, dies_away: bool) -> Vec<f32> {
        let (length, glide) = (samples.len() as f64, self.to.unwrap_or(self.hz) / self.hz);
        let (mut cycles, mut filter) = (0.0, BandPass::default());
        for (index, sample) in samples.iter_mut().enumerate() {
            let (share, seconds) = (index as f64 / length, index as f64 / f64::from(SAMPLE_RATE));
            let hz = self.hz * glide.powf(share);
            cycles += hz / f64::from(SAMPLE_RATE);
            let age = if dies_away { share as f32 } else { 0.0 };
            let partial = |&(multiple, strength, fade): &(f32, f32, f32)| {
                sine_of(cycles * f64::from(multiple)) * strength * (-fade * age).exp()
            };
            let audible = |&&(multiple, ..): &&(f32, f32, f32)| hz as f32 * multiple < RATE / 2.0;
            *sample = match self.wave.partials() {
                [] => filter.next(*sample, hz as f32, self.ring as f32),
                partials => partials.iter().filter(audible).map(partial).sum(),
            } * (0.65 + 0.35 * sine_of(seconds * self.sway));
        }
        samples
    }
}

fn sine_of(cycles: f64) -> f32 {
    (cycles.fract() as f32 * TAU).sin()
}

/// A state-variable filter, which stays stable while its pitch glides.
#[derive(Default)]
struct BandPass {
    band: f32,
    low: f32,
}

impl BandPass {
    fn next(&mut self, input: f32, hz: f32, ring: f32) -> f32 {
        let step = (PI * hz / RATE).tan();
        let band = (self.band + step * (input - self.low)) / (1.0 + step * (step + 1.0 / ring));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * step * band;
        band
    }
}
