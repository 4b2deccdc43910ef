//! Why a network cannot be used.

use crate::task::Cancelled;
use crate::words::plainly;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NetworkError {
    #[error("{}", tr!("network-not-anetwork"))]
    NotANetwork,
    #[error("{}", tr!("network-damaged-cause", cause = .0))]
    Damaged(Damage),
    #[error("{}", tr!("network-too-old",version = .0))]
    TooOld(u32),
    #[error("{}", tr!("network-too-new",version = .0))]
    TooNew(u32),
    #[error("{}", tr!("network-human-style"))]
    HumanStyle,
    #[error(transparent)]
    Unsupported(Novelty),
    #[error("{}", tr!("network-unreadable",cause = plainly(.0)))]
    Unreadable(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What is wrong with a file that should be readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("{}", tr!("network-short"))]
    Short,
    #[error("{}", tr!("network-layer-size"))]
    LayerSize,
    #[error("{}", tr!("network-weight"))]
    Weight,
    #[error("{}", tr!("network-number"))]
    Number,
    #[error("{}", tr!("network-word"))]
    Word,
    #[error("{}", tr!("network-array"))]
    Array,
    #[error("{}", tr!("network-early-end"))]
    EarlyEnd,
    #[error("{}", tr!("network-late-end"))]
    LateEnd,
    #[error("{}", tr!("network-packing"))]
    Packing,
    #[error("{}", tr!("network-score-scale"))]
    ScoreScale,
    #[error("{}", tr!("network-misfit"))]
    Misfit,
    #[error("{}", tr!("network-output"))]
    Output,
}

/// A part of a network that Yomi cannot run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Novelty {
    #[error("{}", tr!("network-convolution"))]
    Convolution,
    #[error("{}", tr!("network-activation"))]
    Activation,
    #[error("{}", tr!("network-block"))]
    Block,
    #[error("{}", tr!("network-no-gate"))]
    NoGate,
    #[error("{}", tr!("network-later-option"))]
    LaterOption,
}
