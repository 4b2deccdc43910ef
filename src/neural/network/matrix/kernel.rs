//! The ways in which processors multiply, and the choice among them.
//!
//! Each has an instruction that takes a 32-bit word of one, two or four numbers, multiplies them
//! with those in each of sixteen other words, and adds the products to sixteen sums.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16};

/// The numbers in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Float32,
    /// The upper halves of two floats.
    Bfloat16,
    Int16,
    /// Four bytes, which have no sign in the left matrix.
    Int8,
}

impl Packing {
    pub const fn per_word(self) -> usize {
        match self {
            Packing::Float32 => 1,
            Packing::Bfloat16 | Packing::Int16 => 2,
            Packing::Int8 => 4,
        }
    }
}

/// Instructions that this processor has. Only detection makes one, which is what makes it safe to
/// run them.
#[derive(Clone, Copy, Debug)]
pub struct Processor {
    level: Level,
    has_bfloat16: bool,
    has_vnni: bool,
}

impl Processor {
    pub fn detect() -> Processor {
        let level = Level::new();
        #[cfg(target_arch = "x86_64")]
        let (has_bfloat16, has_vnni) = match level {
            Level::Avx512(_) => (is_x86_feature_detected!("avx512bf16"), true),
            Level::Avx2(_) => (false, is_x86_feature_detected!("avxvnni")),
            _ => (false, false),
        };
        #[cfg(not(target_arch = "x86_64"))]
        let (has_bfloat16, has_vnni) = (false, false);
        Processor { level, has_bfloat16, has_vnni }
    }

    /// This processor, and each lesser one that it can stand in for, with their names.
    #[cfg(any(test, feature = "internals"))]
    pub fn all() -> Vec<(&'static str, Processor)> {
        let plain = |level| Processor { level, has_bfloat16: false, has_vnni: false };
        let baseline = ("Baseline", plain(Level::baseline()));
        #[cfg(not(target_arch = "x86_64"))]
        return vec![baseline];
        #[cfg(target_arch = "x86_64")]
        {
            let mut all = Vec::new();
            let own = Processor::detect();
            all.extend(own.has_bfloat16.then_some(("AVX-512 with bf16", own)));
            if own.level.as_avx512().is_some() {
                all.push(("AVX-512", Processor { has_bfloat16: false, ..own }));
            }
            if let Some(avx2) = own.level.as_avx2().map(Level::Avx2).map(plain) {
                if is_x86_feature_detected!("avxvnni") {
                    all.push(("AVX2 with VNNI", Processor { has_vnni: true, ..avx2 }));
                }
                all.push(("AVX2", avx2));
            }
            all.push(baseline);
            all
        }
    }

    pub fn level(self) -> Level {
        self.level
    }

    /// The first of the formats that it multiplies faster than floats, or else floats.
    pub fn kernel(self, wanted: &[Packing]) -> Kernel {
        let is_fast = |format: &Packing| match format {
            Packing::Float32 => true,
            Packing::Bfloat16 => self.has_bfloat16,
            Packing::Int16 => cfg!(target_arch = "x86_64"),
            Packing::Int8 => self.has_vnni,
        };
        let format = wanted.iter().copied().find(is_fast).unwrap_or(Packing::Float32);
        Kernel { processor: self, format }
    }
}

/// A format that the processor can multiply.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    processor: Processor,
    format: Packing,
}

impl Kernel {
    pub fn level(self) -> Level {
        self.processor.level
    }

    pub fn format(self) -> Packing {
        self.format
    }

    pub(super) fn run(self, work: impl Routine) {
        #[cfg(target_arch = "x86_64")]
        let has_vnni = self.processor.has_vnni;
        match (self.format, self.level()) {
            #[cfg(target_arch = "x86_64")]
            (Packing::Bfloat16, Level::Avx512(simd)) => x86::bfloat16(simd, work),
            #[cfg(target_arch = "x86_64")]
            (Packing::Int16, Level::Avx512(simd)) => x86::int16_wide(simd, work),
            #[cfg(target_arch = "x86_64")]
            (Packing::Int8, Level::Avx512(simd)) => x86::int8_wide(simd, work),
            #[cfg(target_arch = "x86_64")]
            (Packing::Int16, Level::Avx2(simd)) if has_vnni => x86::int16(simd, work),
            #[cfg(target_arch = "x86_64")]
            (Packing::Int8, Level::Avx2(simd)) => x86::int8(simd, work),
            (Packing::Int16, level) => dispatch!(level, simd => pairs(simd, work)),
            (_, level) => dispatch!(level, simd => floats(simd, work)),
        }
    }
}

/// Takes the sums, the left words and the right words, and gives the new sums. Floats go as bits.
pub trait Dot<S: Simd>: Fn(i32x16<S>, i32x16<S>, i32x16<S>) -> i32x16<S> + Copy {}
impl<S: Simd, F: Fn(i32x16<S>, i32x16<S>, i32x16<S>) -> i32x16<S> + Copy> Dot<S> for F {}

/// What is written once for every kernel's instruction.
pub trait Routine {
    fn run<S: Simd>(self, simd: S, format: Packing, dot: impl Dot<S>);
}

#[inline(always)]
fn floats<S: Simd>(simd: S, work: impl Routine) {
    work.run(
        simd,
        Packing::Float32,
        #[inline(always)]
        |sums: i32x16<S>, left: i32x16<S>, right: i32x16<S>| {
            let (sums, left) = (sums.bitcast::<f32x16<S>>(), left.bitcast::<f32x16<S>>());
            right.bitcast::<f32x16<S>>().mul_add(left, sums).bitcast()
        },
    );
}

#[inline(always)]
fn pairs<S: Simd>(simd: S, work: impl Routine) {
    work.run(
        simd,
        Packing::Int16,
        #[inline(always)]
        |sums: i32x16<S>, left: i32x16<S>, right: i32x16<S>| {
            sums + right.bitcast::<i16x32<S>>().pairwise_dot_product(left.bitcast::<i16x32<S>>())
        },
    );
}

/// Instructions that the SIMD crate lacks. They are written as assembly, because the compiler would
/// not inline an intrinsic whose feature the crate's functions do not name.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::asm;
    use std::arch::x86_64::{__m256i, __m512i};

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, i32x8, i32x16, kernel};

    use super::{Packing, Routine};

    macro_rules! dot_product {
        ($name:ident, $format:ident, $instruction:literal, Avx512) => {
            dot_product!($name, $format, $instruction, Avx512, zmm_reg, __m512i, whole);
        };
        ($name:ident, $format:ident, $instruction:literal, Avx2) => {
            dot_product!($name, $format, $instruction, Avx2, ymm_reg, __m256i, by_halves);
        };
        ($name:ident, $format:ident, $instruction:literal, $level:ident, $class:ident, $register:ty, $widened:ident) => {
            pub fn $name(simd: $level, work: impl Routine) {
                kernel!(
                    #[inline(always)]
                    fn dot(_simd: $level, operands: [$register; 3]) -> $register {
                        let [mut sums, left, right] = operands;
                        // SAFETY: a `Kernel` has only a format whose instruction was detected.
                        unsafe {
                            asm!(
                                concat!($instruction, " {}, {}, {}"),
                                inout($class) sums, in($class) left, in($class) right,
                                options(pure, nomem, nostack, preserves_flags),
                            );
                        }
                        sums
                    }
                );
                simd.vectorize(
                    #[inline(always)]
                    || {
                        work.run(
                            simd,
                            Packing::$format,
                            #[inline(always)]
                            move |sums, left, right| $widened(simd, [sums, left, right], dot),
                        );
                    },
                );
            }
        };
    }

    dot_product!(bfloat16, Bfloat16, "vdpbf16ps", Avx512);
    dot_product!(int16_wide, Int16, "vpdpwssd", Avx512);
    dot_product!(int8_wide, Int8, "vpdpbusd", Avx512);
    dot_product!(int16, Int16, "{{vex}} vpdpwssd", Avx2);
    dot_product!(int8, Int8, "{{vex}} vpdpbusd", Avx2);

    #[inline(always)]
    fn whole(
        simd: Avx512,
        [sums, left, right]: [i32x16<Avx512>; 3],
        dot: impl Fn(Avx512, [__m512i; 3]) -> __m512i,
    ) -> i32x16<Avx512> {
        dot(simd, [sums.into(), left.into(), right.into()]).simd_into(simd)
    }

    #[inline(always)]
    fn by_halves(
        simd: Avx2,
        [sums, left, right]: [i32x16<Avx2>; 3],
        dot: impl Fn(Avx2, [__m256i; 3]) -> __m256i,
    ) -> i32x16<Avx2> {
        let (sums, left, right) = (sums.split(), left.split(), right.split());
        let low = dot(simd, [sums.0.into(), left.0.into(), right.0.into()]);
        let high = dot(simd, [sums.1.into(), left.1.into(), right.1.into()]);
        i32x8::simd_from(simd, low).combine(i32x8::simd_from(simd, high))
    }
}
