//! Sound on Linux, through ALSA, which PipeWire and PulseAudio also serve. The audio crates link
//! with it, so that a build would need its headers and a start its library. This loads it if it is
//! there.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};

use libloading::Library;

use super::SAMPLE_RATE;

const PLAYBACK: c_int = 0;
const SIGNED_16_BIT_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED_WRITES: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;

type Pcm = *mut c_void;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type PcmCall = unsafe extern "C" fn(Pcm) -> c_int;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;

extern "C" fn ignore_error() {}

/// Ends at the first sound that cannot be played.
pub fn play_all(mut sounds: impl Iterator<Item = Vec<f32>>) {
    // SAFETY: loading ALSA runs nothing that has conditions.
    if let Ok(alsa) = unsafe { Library::new("libasound.so.2") } {
        // Without a sound card it would print a page of errors.
        // SAFETY: the caller clears a C function's arguments, so a handler need not name any.
        unsafe {
            if let Ok(set_handler) = alsa.get::<SetErrorHandler>(b"snd_lib_error_set_handler") {
                set_handler(ignore_error);
            }
        }
        sounds.try_for_each(|samples| play(&alsa, &samples));
        // The plugins that it has loaded may have threads of their own.
        std::mem::forget(alsa);
    }
}

/// The device is open only meanwhile, so that it can sleep and other programs can have it.
fn play(alsa: &Library, samples: &[f32]) -> Option<()> {
    let encoded = samples.iter().map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le());
    let frames = Vec::from_iter(encoded);
    // SAFETY: the signatures are those of alsa/pcm.h. The handle is used only between a successful
    // open and the close, and `frames` holds as many frames of the set format as are written.
    unsafe {
        let open = alsa.get::<Open>(b"snd_pcm_open").ok()?;
        let set_params = alsa.get::<SetParams>(b"snd_pcm_set_params").ok()?;
        let write = alsa.get::<Write>(b"snd_pcm_writei").ok()?;
        let drain = alsa.get::<PcmCall>(b"snd_pcm_drain").ok()?;
        let close = alsa.get::<PcmCall>(b"snd_pcm_close").ok()?;
        let mut pcm = std::ptr::null_mut();
        (open(&raw mut pcm, c"default".as_ptr(), PLAYBACK, 0) == 0).then_some(())?;
        let (format, access) = (SIGNED_16_BIT_LITTLE_ENDIAN, INTERLEAVED_WRITES);
        if set_params(pcm, format, access, 1, SAMPLE_RATE, 1, LATENCY_MICROSECONDS) == 0 {
            write(pcm, frames.as_ptr().cast(), frames.len() as c_ulong);
            drain(pcm);
        }
        close(pcm);
    }
    Some(())
}
