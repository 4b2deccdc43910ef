//! Rounding the figures of a game: leads, losses and win rates.

/// Halves go away from zero. The result is never `-0.0`, which would print with its sign.
pub fn rounded(figure: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (figure * scale).round() / scale + 0.0
}
