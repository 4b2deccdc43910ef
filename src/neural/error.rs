//! Why a network cannot be used.

use crate::task::Cancelled;
use crate::words::plainly;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NetworkError {
    #[error("{}", tr!("network-not-katago"))]
    NotANetwork,
    #[error("{}", tr!("network-file-damaged", cause = .0))]
    Damaged(Damage),
    #[error("{}", tr!("network-too-old", count = .0))]
    TooOld(u32),
    #[error("{}", tr!("network-too-new", count = .0))]
    TooNew(u32),
    #[error("{}", tr!("network-imitates-human"))]
    HumanStyle,
    #[error(transparent)]
    Unsupported(Novelty),
    #[error("{}", tr!("network-file-cannot", value = plainly(.0)))]
    Unreadable(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What is wrong with a file that should be readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("{}", tr!("network-too-short-layers"))]
    Short,
    #[error("{}", tr!("network-layer-impossible-size"))]
    LayerSize,
    #[error("{}", tr!("network-weight-not-number"))]
    Weight,
    #[error("{}", tr!("network-a-number-is"))]
    Number,
    #[error("{}", tr!("network-name-number-garbled"))]
    Word,
    #[error("{}", tr!("network-array-weights-garbled"))]
    Array,
    #[error("{}", tr!("network-ends-too-early"))]
    EarlyEnd,
    #[error("{}", tr!("network-goes-after-last"))]
    LateEnd,
    #[error("{}", tr!("network-it-cannot-be"))]
    Packing,
    #[error("{}", tr!("network-scale-scores-impossible"))]
    ScoreScale,
    #[error("{}", tr!("network-layers-do-not"))]
    Misfit,
    #[error("{}", tr!("network-what-computes-no"))]
    Output,
}

/// A part of a network that Yomi cannot run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Novelty {
    #[error("{}", tr!("network-convolution-unusual"))]
    Convolution,
    #[error("{}", tr!("network-unknown-activation"))]
    Activation,
    #[error("{}", tr!("network-unknown-kind"))]
    Block,
    #[error("{}", tr!("network-feed-forward"))]
    NoGate,
    #[error("{}", tr!("network-option-later"))]
    LaterOption,
}
