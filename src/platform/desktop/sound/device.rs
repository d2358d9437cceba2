//! Each system's sound device.

pub(super) use system::open;

/// PulseAudio or PipeWire, through a pure Rust client: the ALSA crates would need a -dev package to build.
#[cfg(target_os = "linux")]
mod system {
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

    use crate::platform::desktop::sound::{Mix, SoundOutput};

    /// The server resamples to the hardware's rate.
    const SAMPLE_RATE: u32 = 48_000;
    const SAMPLE_BYTES: usize = size_of::<f32>();
    /// A twenty-fifth of a second.
    const LATENCY_BYTES: u32 = SAMPLE_RATE / 25 * SAMPLE_BYTES as u32;

    struct Pulse {
        stream: PlaybackStream,
        _client: Client,
    }

    impl SoundOutput for Pulse {
        fn sample_rate(&self) -> u32 {
            SAMPLE_RATE
        }

        /// The server itself moves a stream to a new default device, so this checks only that the server answers.
        fn is_current(&self) -> bool {
            pollster::block_on(self.stream.timing_info()).is_ok()
        }
    }

    pub(in crate::platform::desktop::sound) fn open(mix: Mix) -> Option<impl SoundOutput> {
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: SAMPLE_RATE },
            channel_map: ChannelMap::mono(),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let source = move |bytes: &mut [u8]| {
            let (slots, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
            mix.fill(slots.iter_mut(), |slot, sample| *slot = sample.to_le_bytes());
            slots.len() * SAMPLE_BYTES
        };
        let client = Client::from_env(c"Block Puzzle").ok()?;
        let stream = pollster::block_on(client.create_playback_stream(params, source.as_playback_source())).ok()?;
        Some(Pulse { stream, _client: client })
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod system {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    use crate::platform::desktop::sound::{Mix, SoundOutput};

    struct Output {
        _stream: cpal::Stream,
        id: Option<cpal::DeviceId>,
        sample_rate: u32,
        failed: Arc<AtomicBool>,
    }

    impl SoundOutput for Output {
        fn sample_rate(&self) -> u32 {
            self.sample_rate
        }

        fn is_current(&self) -> bool {
            let default_id = cpal::default_host().default_output_device().and_then(|device| device.id().ok());
            !self.failed.load(Ordering::Relaxed) && default_id == self.id
        }
    }

    pub(in crate::platform::desktop::sound) fn open(mix: Mix) -> Option<impl SoundOutput> {
        let device = cpal::default_host().default_output_device()?;
        // On macOS, asking for any rate but the device's own would change it for every program.
        let config = device.default_output_config().ok()?.config();
        let sample_rate = config.sample_rate;
        let channels = usize::from(config.channels);
        let source = move |samples: &mut [f32], _: &_| mix.fill(samples.chunks_mut(channels), <[f32]>::fill);
        let failed = Arc::new(AtomicBool::new(false));
        let flag = failed.clone();
        let on_error = move |_| flag.store(true, Ordering::Relaxed);
        let stream = device.build_output_stream(config, source, on_error, None).ok()?;
        stream.play().ok()?;
        Some(Output { _stream: stream, id: device.id().ok(), sample_rate, failed })
    }
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
mod system {
    use crate::platform::desktop::sound::{Mix, SoundOutput};

    enum Absent {}

    impl SoundOutput for Absent {
        fn sample_rate(&self) -> u32 {
            match *self {}
        }

        fn is_current(&self) -> bool {
            match *self {}
        }
    }

    pub(in crate::platform::desktop::sound) fn open(_: Mix) -> Option<impl SoundOutput> {
        None::<Absent>
    }
}
