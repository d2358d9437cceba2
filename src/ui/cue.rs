//! The sounds, each a few notes of one soft, bell-like voice, and the vibrations that go with them.

use std::f32::consts::TAU;

use super::Tier;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// A piece is picked up, turned or swapped.
    Touch,
    /// A piece lands.
    Place,
    /// A piece lands, and fits snugly.
    Snug,
    /// The rival clears a line.
    RivalClear,
    /// A line is stolen in a duel.
    Steal,
    /// The last stretch of a match against a rival begins.
    FinalStretch,
    /// A beat of that stretch, until the ticks take over.
    Heartbeat,
    /// More lines ring more notes, and a longer streak of clearing moves starts them higher, and each tier adds a
    /// note to the chord that ends them.
    Clear { lines: u32, streak: u32, tier: Tier },
    /// A move is refused.
    Refuse,
    /// A beat of the count-in, or one of the last ten seconds.
    Tick,
    /// The count-in is over.
    Go,
    /// Good news, such as a best passed, a medal won, a board emptied or a level solved.
    Fanfare,
    /// The match ends.
    End,
    /// The match ends for want of room.
    Lost,
    /// The match ends with the best of news: a new best, a challenge won, par reached or a chapter finished.
    Best,
}

const C5_HERTZ: f32 = 523.25;
/// Semitones from C5. The scale is pentatonic, so any run of notes is in tune with any other.
const SCALE: [i32; 14] = [-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26];
const MOST_NOTES_A_CLEAR: usize = 6;
const CHORD: [i32; 5] = [-12, -5, 4, 12, 19];
/// A note of the chord, beside one of the tune.
const CHORD_LEVEL: f32 = 0.4;
/// A note takes this long to swell, or the speaker would click.
const ATTACK_SECONDS: f32 = 0.004;

struct Tune {
    /// In semitones from C5.
    notes: &'static [i32],
    /// Seconds from one note to the next.
    step: f32,
    /// Seconds that each note rings.
    ring: f32,
    level: f32,
}

impl Cue {
    fn tune(self) -> Tune {
        match self {
            Self::Touch => Tune { notes: &[2], step: 0.0, ring: 0.05, level: 0.2 },
            Self::Place => Tune { notes: &[-12, -17], step: 0.012, ring: 0.11, level: 0.4 },
            Self::Snug => Tune { notes: &[-12, 0, 7], step: 0.028, ring: 0.13, level: 0.32 },
            Self::RivalClear => Tune { notes: &[-8, -10], step: 0.07, ring: 0.2, level: 0.2 },
            Self::Steal => Tune { notes: &[12, 11, 6, 7, 19], step: 0.07, ring: 0.35, level: 0.26 },
            Self::FinalStretch => Tune { notes: &[7, 2, 7, 2, 7], step: 0.11, ring: 0.22, level: 0.3 },
            Self::Heartbeat => Tune { notes: &[-15, -20], step: 0.16, ring: 0.14, level: 0.42 },
            Self::Clear { lines, streak, tier } => {
                let count = (lines as usize + 2).min(MOST_NOTES_A_CLEAR);
                let first = (streak.saturating_sub(1) as usize).min(SCALE.len() - MOST_NOTES_A_CLEAR);
                Tune {
                    notes: &SCALE[first..first + count],
                    step: 0.055,
                    ring: 0.35 + 0.03 * f32::from(tier.number()),
                    level: 0.27,
                }
            }
            Self::Refuse => Tune { notes: &[-18, -19], step: 0.09, ring: 0.12, level: 0.45 },
            Self::Tick => Tune { notes: &[14], step: 0.0, ring: 0.06, level: 0.3 },
            Self::Go => Tune { notes: &[19], step: 0.0, ring: 0.3, level: 0.3 },
            Self::Fanfare => Tune { notes: &[7, 12, 16, 19, 24], step: 0.08, ring: 0.45, level: 0.22 },
            Self::End => Tune { notes: &[7, 4, 0, -5], step: 0.13, ring: 0.55, level: 0.3 },
            Self::Lost => Tune { notes: &[3, 0, -4, -9, -12], step: 0.17, ring: 0.6, level: 0.34 },
            Self::Best => Tune { notes: &[-5, 0, 4, 7, 12, 7, 12, 16], step: 0.1, ring: 0.5, level: 0.28 },
        }
    }

    /// Milliseconds of vibration and of rest, by turns.
    pub(crate) fn vibration_ms(self) -> &'static [u32] {
        const PULSES: [u32; 11] = [24, 40, 24, 40, 28, 40, 32, 40, 40, 40, 70];
        match self {
            Self::Touch | Self::Tick | Self::Go | Self::RivalClear | Self::Heartbeat => &[],
            Self::Snug => &[10, 25, 18],
            Self::Steal => &[20, 40, 20, 40, 90],
            Self::FinalStretch => &[30, 80, 30],
            Self::Place => &[8],
            Self::Clear { tier, .. } => &PULSES[..=2 * usize::from(tier.number())],
            Self::Refuse => &[12, 60, 12],
            Self::Fanfare | Self::Best => &[40, 50, 40, 50, 120],
            Self::End => &[60],
            Self::Lost => &[220],
        }
    }

    /// What samples are multiplied by at a volume from 0 to 100. Loudness is heard roughly as its square root.
    pub(crate) fn gain(volume: u8) -> f32 {
        (f32::from(volume) / 100.0).powi(2)
    }

    pub(crate) fn samples(self, sample_rate: u32) -> Vec<f32> {
        let Tune { notes, step, ring, level } = self.tune();
        let samples_in = |seconds: f32| (seconds * sample_rate as f32) as usize;
        let mut samples = vec![0.0; samples_in(step * (notes.len() - 1) as f32) + samples_in(ring)];
        let chord = if let Self::Clear { tier, .. } = self { &CHORD[..tier.number().into()] } else { &[] };
        let tune = notes.iter().enumerate().map(|(number, note)| (number, note, level));
        for (number, &semitones, level) in
            tune.chain(chord.iter().map(|note| (notes.len() - 1, note, level * CHORD_LEVEL)))
        {
            let hertz = C5_HERTZ * (semitones as f32 / 12.0).exp2();
            let start = samples_in(step * number as f32);
            for (index, sample) in samples[start..].iter_mut().take(samples_in(ring)).enumerate() {
                let time = index as f32 / sample_rate as f32;
                let remaining = 1.0 - time / ring;
                let envelope = (time / ATTACK_SECONDS).min(1.0) * remaining.powi(3);
                let phase = TAU * hertz * time;
                let overtone = 0.3 * remaining * (2.0 * phase).sin();
                *sample += level * envelope * (phase.sin() + overtone);
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_audible_and_neither_clips_nor_clicks() {
        let clears =
            Tier::all().flat_map(|tier| [(1, 1), (40, 99)].map(|(lines, streak)| Cue::Clear { lines, streak, tier }));
        let others =
            [Cue::Touch, Cue::Place, Cue::Refuse, Cue::Tick, Cue::Go, Cue::Fanfare, Cue::End, Cue::Lost, Cue::Best];
        let of_standard = [Cue::Snug, Cue::Steal, Cue::RivalClear, Cue::FinalStretch, Cue::Heartbeat];
        for cue in clears.chain(others).chain(of_standard) {
            let samples = cue.samples(44_100);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{cue:?}: {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
        }
    }

    #[test]
    fn each_tier_sounds_fuller_and_vibrates_longer() {
        let cues = Vec::from_iter(Tier::all().map(|tier| Cue::Clear { lines: 1, streak: 30, tier }));
        let energy = |cue: &Cue| cue.samples(24_000).iter().map(|sample| sample * sample).sum::<f32>();
        assert!(cues.iter().map(energy).is_sorted_by(|lower, higher| lower < higher));
        assert!(cues.iter().map(|cue| cue.vibration_ms().len()).is_sorted_by(|lower, higher| lower < higher));
    }

    #[test]
    fn a_clear_climbs_with_the_streak_and_lengthens_with_the_lines() {
        let notes = |lines, streak| Cue::Clear { lines, streak, tier: Tier::default() }.tune().notes;
        assert!((1..9).all(|streak| notes(1, streak + 1)[0] > notes(1, streak)[0]));
        assert!((1..4).all(|lines| notes(lines + 1, 1).len() > notes(lines, 1).len()));
    }
}
