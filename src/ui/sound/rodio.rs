//! Sound on Windows and macOS.

use std::num::NonZero;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use super::SAMPLE_RATE;

pub fn play_all(sounds: impl Iterator<Item = Vec<f32>>) {
    let (Ok(mut device), Some(rate)) =
        (DeviceSinkBuilder::open_default_sink(), NonZero::new(SAMPLE_RATE))
    else {
        return;
    };
    device.log_on_drop(false);
    for samples in sounds {
        device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples));
    }
}
