//! The same mix as a speaker gets, with no device and no clock.

use std::convert::Infallible;
use std::io::Cursor;

use kira::backend::{Backend, Renderer};

use super::mixer::Mixer;
use super::{Library, SAMPLE_RATE, Soundscape};

#[derive(Default)]
struct NoDevice(Option<Renderer>);

impl Backend for NoDevice {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self::default(), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

pub struct OfflineMixer {
    mixer: Mixer<NoDevice>,
    /// Left and right in turn.
    pub(super) samples: Vec<f32>,
}

impl OfflineMixer {
    pub fn new(library: Library) -> Self {
        let Ok(mixer) = Mixer::open(library);
        Self { mixer, samples: Vec::new() }
    }

    /// Adds the first `seconds` of a soundscape to what has been heard.
    pub fn listen(&mut self, soundscape: Soundscape, seconds: f64) {
        self.play(soundscape);
        let heard = self.mix(seconds);
        self.samples.extend(heard);
    }

    pub fn play(&mut self, soundscape: Soundscape) {
        self.mixer.play(soundscape);
    }

    /// The next `seconds`, left and right in turn.
    pub fn mix(&mut self, seconds: f64) -> Vec<f32> {
        let mut samples = vec![0.0; 2 * (seconds * f64::from(SAMPLE_RATE)).round() as usize];
        let renderer = self.mixer.manager.backend_mut().0.as_mut().expect("a mixer starts its backend");
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples
    }

    /// In 16-bit stereo.
    pub fn to_wav(&self) -> Result<Vec<u8>, hound::Error> {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
        for sample in &self.samples {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize().map(|()| bytes.into_inner())
    }
}
