//! The system's sound device. On Linux it is reached through PulseAudio's protocol, which PipeWire speaks too,
//! because that needs no header to build.

#[cfg(any(not(target_os = "linux"), feature = "alsa"))]
pub use kira::backend::cpal::CpalBackend as Device;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
pub use pulse::Device;

#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod pulse {
    use kira::backend::{Backend, Renderer};
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource, Client, ClientError, PlaybackStream};

    use crate::sound::SAMPLE_RATE;

    /// A left and a right sample.
    const FRAME_BYTES: usize = size_of::<[f32; 2]>();
    /// The server would otherwise keep two seconds ahead.
    const LATENCY_FRAMES: u32 = SAMPLE_RATE / 20;

    pub struct Device {
        client: Client,
        stream: Option<PlaybackStream>,
    }

    impl Backend for Device {
        type Settings = ();
        type Error = ClientError;

        fn setup((): (), _: usize) -> Result<(Self, u32), ClientError> {
            Ok((Self { client: Client::from_env(c"Rushlight")?, stream: None }, SAMPLE_RATE))
        }

        fn start(&mut self, mut renderer: Renderer) -> Result<(), ClientError> {
            let parameters = PlaybackStreamParams {
                sample_spec: SampleSpec {
                    format: SampleFormat::Float32Le,
                    channels: 2,
                    sample_rate: SAMPLE_RATE,
                },
                channel_map: ChannelMap::stereo(),
                buffer_attr: BufferAttr {
                    target_length: LATENCY_FRAMES * FRAME_BYTES as u32,
                    ..Default::default()
                },
                flags: StreamFlags { adjust_latency: true, ..Default::default() },
                ..Default::default()
            };
            let mut samples = Vec::new();
            let fill = move |bytes: &mut [u8]| {
                samples.resize(bytes.len() / FRAME_BYTES * 2, 0.0);
                renderer.on_start_processing();
                renderer.process(&mut samples, 2);
                bytes
                    .as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(&samples)
                    .for_each(|(bytes, sample)| *bytes = f32::to_le_bytes(*sample));
                size_of_val(&*samples)
            };
            self.stream = Some(pollster::block_on(
                self.client.create_playback_stream(parameters, fill.as_playback_source()),
            )?);
            Ok(())
        }
    }
}
