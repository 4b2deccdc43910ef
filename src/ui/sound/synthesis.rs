//! Makes the sounds from damped tones: the low ones of the board and the high ones of the stone.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    /// A stone, and then prisoners dropping into the lid.
    Capture,
}

struct Tone {
    hertz: f32,
    amplitude: f32,
    /// Until it has fallen to about a third.
    seconds: f32,
}

const STONE_ON_WOOD: [Tone; 5] = [
    Tone { hertz: 310.0, amplitude: 0.12, seconds: 0.018 },
    Tone { hertz: 720.0, amplitude: 0.16, seconds: 0.012 },
    Tone { hertz: 1450.0, amplitude: 0.18, seconds: 0.008 },
    Tone { hertz: 2900.0, amplitude: 0.14, seconds: 0.004 },
    Tone { hertz: 5200.0, amplitude: 0.08, seconds: 0.002 },
];
const STONE_ON_STONE: [Tone; 2] = [
    Tone { hertz: 3600.0, amplitude: 0.08, seconds: 0.005 },
    Tone { hertz: 6100.0, amplitude: 0.06, seconds: 0.003 },
];

impl Sound {
    /// One channel, from -1 to 1.
    pub fn samples(self) -> Vec<f32> {
        // No two stones sound quite alike.
        let pitch = 0.94 + 0.12 * fastrand::f32();
        let strike = |tones: &[Tone], time: f32| -> f32 {
            let tone = |Tone { hertz, amplitude, seconds }: &Tone| {
                amplitude * (TAU * hertz * pitch * time).sin() * (-time / seconds).exp()
            };
            if time < 0.0 { 0.0 } else { tones.iter().map(tone).sum() }
        };
        let (seconds, drops): (f32, &[f32]) = match self {
            Sound::Stone => (0.11, &[]),
            Sound::Capture => (0.27, &[0.13, 0.18, 0.21]),
        };
        let sample = |index: u32| {
            let time = index as f32 / SAMPLE_RATE as f32;
            let prisoners = drops.iter().map(|start| strike(&STONE_ON_STONE, time - start));
            strike(&STONE_ON_WOOD, time) + prisoners.sum::<f32>()
        };
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
    }
}
