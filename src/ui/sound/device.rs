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
    let sample_rate = SAMPLE_RATE as usize;
    let params =
        tinyaudio::OutputDeviceParameters { sample_rate, channels_count: 2, channel_sample_count: sample_rate / 30 };
    tinyaudio::run_output_device(params, move |samples| mix.fill(samples.as_chunks_mut().0, |sample| [sample; 2])).ok()
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
pub(super) fn open(_: Mix) -> Option<()> {
    None
}
