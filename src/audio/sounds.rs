//! The sound effects. All the pitched ones are in C, like the music.

use super::synth::{BELL, KEYS, PURE, REED, Timbre, Track, WOOD};

/// The mixer cannot change pitch, so a sound that rises is synthesised once for each step.
pub const PITCHES: u8 = 8;
const PENTATONIC: [i32; PITCHES as usize] = [0, 2, 4, 7, 9, 12, 14, 16];
/// For each regular: the seconds of a syllable, their notes, their level and their timbre.
const VOICES: [(f32, [i32; 4], f32, Timbre); PITCHES as usize] = [
    (0.09, [84, 84, 84, 79], 0.13, REED),
    (0.07, [76, 79, 76, 81], 0.16, WOOD),
    (0.05, [67, 69, 72, 74], 0.14, KEYS),
    (0.16, [55, 55, 55, 55], 0.2, WOOD),
    (0.14, [67, 64, 69, 60], 0.16, PURE),
    (0.13, [72, 84, 79, 88], 0.12, BELL),
    (0.11, [79, 76, 79, 76], 0.08, PURE),
    (0.13, [48, 52, 55, 48], 0.14, REED),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Tap,
    Key,
    Whoosh,
    Lift,
    Return,
    Place(u8),
    Combo,
    Wrong,
    Drop,
    Pin(u8),
    Knock,
    Shove,
    Score,
    Jackpot,
    Out,
    Tick,
    Mark,
    Lock,
    Page,
    Stamp,
    Win,
    Lose,
    Chime,
    Warp,
    /// A call to the next player.
    Turn,
    /// A few syllables in the manner of one of the regulars.
    Voice(u8),
}

impl Sound {
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        let plain = [
            Tap, Key, Whoosh, Lift, Return, Combo, Wrong, Drop, Knock, Shove, Score, Jackpot, Out, Tick,
            Mark, Lock, Page, Stamp, Win, Lose, Chime, Warp, Turn,
        ];
        plain.into_iter().chain((0..PITCHES).flat_map(|step| [Place(step), Pin(step), Voice(step)]))
    }

    /// As scripts report it: `place`, whatever the pitch.
    pub fn name(self) -> String {
        format!("{self:?}").chars().take_while(char::is_ascii_alphabetic).collect::<String>().to_lowercase()
    }

    pub(super) fn render(self) -> Track {
        let mut track = Track::default();
        match self {
            Self::Tap => track.note(0.0, 0.09, 79, 0.22, WOOD),
            Self::Key => track.note(0.0, 0.05, 86, 0.13, WOOD),
            Self::Tick => track.note(0.0, 0.07, 91, 0.2, WOOD),
            Self::Whoosh => track.hiss(0.0, 0.32, [0.01, 0.25], 0.5),
            Self::Lift => track.slide(0.0, 0.13, [64, 76], 0.22, KEYS),
            Self::Return => track.slide(0.0, 0.13, [72, 62], 0.18, KEYS),
            Self::Drop => track.slide(0.0, 0.2, [81, 64], 0.22, PURE),
            Self::Mark => track.slide(0.0, 0.12, [67, 84], 0.26, WOOD),
            Self::Knock => track.note(0.0, 0.11, 55, 0.3, WOOD),
            Self::Pin(step) => track.note(0.0, 0.3, 76 + PENTATONIC[usize::from(step)] - 4, 0.24, BELL),
            Self::Place(step) => {
                track.hiss(0.0, 0.12, [0.5, 0.1], 0.16);
                track.slide(0.02, 0.12, [55, 43], 0.24, PURE);
                track.note(0.03, 0.5, 67 + 5 + PENTATONIC[usize::from(step)], 0.2, KEYS);
            }
            Self::Combo => track.arpeggio(0.055, 0.35, &[84, 88, 91, 96], 0.09, BELL),
            Self::Wrong => {
                track.hiss(0.0, 0.14, [0.6, 0.05], 0.14);
                track.arpeggio(0.11, 0.22, &[53, 49], 0.2, REED);
            }
            Self::Shove => {
                track.hiss(0.0, 0.22, [0.05, 0.5], 0.35);
                track.slide(0.0, 0.18, [52, 71], 0.2, KEYS);
            }
            Self::Score => track.arpeggio(0.08, 0.45, &[76, 84], 0.2, BELL),
            Self::Jackpot => track.arpeggio(0.065, 0.7, &[72, 76, 79, 84, 88, 91, 96], 0.12, BELL),
            Self::Out => track.slide(0.0, 0.9, [79, 52], 0.2, REED),
            Self::Chime => track.arpeggio(0.05, 0.5, &[91, 96], 0.14, BELL),
            Self::Warp => {
                track.slide(0.0, 0.16, [84, 60], 0.18, PURE);
                track.slide(0.1, 0.22, [60, 88], 0.18, PURE);
            }
            Self::Turn => track.arpeggio(0.12, 0.45, &[67, 72, 79], 0.17, KEYS),
            Self::Voice(regular) => {
                let (pace, notes, level, timbre) = VOICES[usize::from(regular)];
                for (syllable, note) in notes.into_iter().enumerate() {
                    track.slide(syllable as f32 * pace, pace * 1.3, [note - 2, note], level, timbre);
                }
            }
            Self::Lock => {
                track.note(0.0, 0.06, 67, 0.2, WOOD);
                track.arpeggio(0.09, 0.5, &[79, 84, 88], 0.13, BELL);
            }
            Self::Page => {
                track.hiss(0.0, 0.09, [0.2, 0.7], 0.14);
                track.hiss(0.07, 0.16, [0.7, 0.15], 0.18);
            }
            Self::Stamp => {
                track.slide(0.0, 0.22, [52, 33], 0.4, KEYS);
                track.hiss(0.0, 0.08, [0.5, 0.1], 0.2);
            }
            Self::Win => {
                track.arpeggio(0.11, 0.4, &[67, 72, 76, 79], 0.16, KEYS);
                [60, 76, 79, 84].into_iter().for_each(|note| track.note(0.48, 1.4, note, 0.09, KEYS));
            }
            Self::Lose => {
                track.arpeggio(0.26, 0.4, &[62, 61, 60], 0.16, REED);
                track.slide(0.78, 1.1, [59, 56], 0.16, REED);
            }
        }
        track
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_heard_leaves_headroom_and_ends_without_a_click() {
        for sound in Sound::all() {
            let track = sound.render();
            assert!((0.05..0.6).contains(&track.peak()), "{sound:?}: {}", track.peak());
            assert!(track.0[0].abs() < 0.001 && track.0.last().unwrap().abs() < 0.001, "{sound:?}");
        }
    }
}
