//! The platform's sound output. Each `open` returns a value that plays the mix until it is dropped.

use super::{Mix, SAMPLE_RATE};

/// PulseAudio or PipeWire, spoken to in pure Rust: the ALSA crates would need a -dev package to build.
#[cfg(target_os = "linux")]
pub(super) fn open(mix: Mix) -> Option<impl Sized> {
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{self, ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource, Client};

    const LATENCY_BYTES: u32 = SAMPLE_RATE / 25 * 4;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: SAMPLE_RATE },
        channel_map: ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr { target_length: LATENCY_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let source = move |bytes: &mut [u8]| {
        let (samples, _) = bytes.as_chunks_mut();
        mix.fill(samples, f32::to_le_bytes);
        samples.len() * 4
    };
    let client = Client::from_env(c"Block Puzzle").ok()?;
    let stream = pollster::block_on(client.create_playback_stream(params, source.as_playback_source())).ok()?;
    Some((stream, client))
}

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn open(mix: Mix) -> Option<impl Sized> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let config = cpal::StreamConfig { channels: 2, sample_rate: SAMPLE_RATE, buffer_size: cpal::BufferSize::Default };
    let source = move |samples: &mut [f32], _: &_| mix.fill(samples.as_chunks_mut().0, |sample| [sample; 2]);
    let stream = cpal::default_host().default_output_device()?.build_output_stream(config, source, drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
pub(super) fn open(_: Mix) -> Option<()> {
    None
}
