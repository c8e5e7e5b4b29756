//! Keeps the mix from clipping, however much happens at once. kira's compressor lets a sudden peak through.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

pub const CEILING: f32 = 0.9;
/// In seconds: how long it takes to let most of the volume back.
const RELEASE: f64 = 0.25;

#[derive(Default)]
pub struct Limiter {
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], seconds_a_frame: f64, _: &Info) {
        let kept = (-seconds_a_frame / RELEASE).exp() as f32;
        for frame in frames {
            self.peak = (self.peak * kept).max(frame.left.abs()).max(frame.right.abs()).max(CEILING);
            *frame *= CEILING / self.peak;
        }
    }
}
