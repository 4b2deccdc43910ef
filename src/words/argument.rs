//! The arguments of a message. A count stays a number, so that the message can choose its plural by
//! it, and all else becomes text. The compiler prefers [`Countable`], which needs no reference added.

use std::fmt::Display;

use fluent_bundle::FluentValue;

pub trait Countable {
    fn argument(&self) -> FluentValue<'static>;
}

macro_rules! countable {
    ($($count:ty),+) => {$(
        impl Countable for $count {
            fn argument(&self) -> FluentValue<'static> {
                self.to_owned().into()
            }
        }
    )+};
}
countable!(u8, u16, u32, u64, usize, i64, &u8, &u16, &u32, &u64, &usize);

/// A figure with few decimals, such as a number of points. Fluent's plural rules fail on many.
pub struct Amount(pub f64);

impl Countable for Amount {
    fn argument(&self) -> FluentValue<'static> {
        self.0.into()
    }
}

pub trait Shown {
    fn argument(&self) -> FluentValue<'static>;
}

impl<T: Display + ?Sized> Shown for &T {
    fn argument(&self) -> FluentValue<'static> {
        self.to_string().into()
    }
}
