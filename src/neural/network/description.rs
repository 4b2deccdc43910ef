//! A network as its file describes it, with nothing in it that suits one processor or another.
//!
//! The architecture is that of Wu, "Accelerating Self-Play Learning in Go" (2020), with the nested
//! bottleneck and transformer blocks of KataGo's later networks. Every layer's size has been checked
//! against its neighbours'.

pub struct Description {
    pub header: NetworkHeader,
    pub from_planes: Filters,
    pub from_globals: Dense,
    pub blocks: Vec<BlockSpec>,
    pub trunk_end: NormSpec,
    pub policy: PolicyHead,
    pub value: ValueHead,
}

#[derive(Clone)]
pub struct NetworkHeader {
    /// Such as `g170-b10c128-s1141046784-d204142634`.
    pub name: String,
    pub version: u32,
    pub scales: OutputScales,
    /// It was trained with pass-alive groups judged as if suicide were always allowed.
    pub assumes_suicide: bool,
}

/// What turns the value head's numbers into points.
#[derive(Clone, Copy)]
pub struct OutputScales {
    pub score_mean: f32,
    pub score_stdev: f32,
    pub lead: f32,
    pub variance_time: f32,
    pub value_error: f32,
    pub score_error: f32,
}

pub struct Matrix {
    pub inputs: usize,
    pub outputs: usize,
    /// A row for each input.
    pub weights: Vec<f32>,
}

impl Matrix {
    pub fn row(&self, input: usize) -> &[f32] {
        &self.weights[input * self.outputs..][..self.outputs]
    }
}

/// A fully connected layer.
pub struct Dense {
    pub matrix: Matrix,
    pub bias: Vec<f32>,
}

/// The weights of a convolution.
pub struct Filters {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// By row and column of the filter, then by input and output channel.
    pub weights: Vec<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
}

/// What a normalisation divides by before it scales.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Divisor {
    /// Batch normalisation, whose statistics are constants and part of the scale.
    One,
    /// The root mean square of a point's channels.
    PointRms { epsilon: f32 },
    /// The root mean square over the whole board.
    BoardRms { epsilon: f32 },
}

/// With the activation that follows it.
pub struct NormSpec {
    pub divisor: Divisor,
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
    pub activation: Activation,
}

/// Turns some channels into a bias for the others, which lets distant parts of the board interact.
pub struct PoolingSpec {
    pub filters: Filters,
    pub normalization: NormSpec,
    pub to_bias: Dense,
}

/// The body of a residual block, and of the policy head.
pub struct BodySpec {
    pub first: Filters,
    pub pooling: Option<PoolingSpec>,
    pub between: NormSpec,
    pub second: Filters,
}

/// Each block adds its result to the channels that it was given.
pub enum BlockSpec {
    Residual(NormSpec, Box<BodySpec>),
    NestedBottleneck(Box<BottleneckSpec>),
    Attention(Box<AttentionSpec>),
    FeedForward(Box<FeedForwardSpec>),
}

pub struct BottleneckSpec {
    pub before: NormSpec,
    pub narrow: Filters,
    pub inner: Vec<BlockSpec>,
    pub after: NormSpec,
    pub widen: Filters,
}

/// Divides a point's channels by their root mean square, as a transformer's blocks begin by doing.
pub struct RmsNorm {
    pub epsilon: f32,
    pub gain: Vec<f32>,
}

/// How far a pair of channels is turned for each line that a point lies to the right and down.
#[derive(Clone, Copy, Default)]
pub struct Frequency {
    pub across: f32,
    pub down: f32,
}

/// Attention with rotary positions (Su et al., 2021) and grouped queries (Ainslie et al., 2023).
pub struct AttentionSpec {
    pub norm: RmsNorm,
    pub heads: usize,
    /// Each serves an equal run of the heads with its keys and values.
    pub key_heads: usize,
    pub queries: Matrix,
    pub keys: Matrix,
    pub values: Matrix,
    pub output: Matrix,
    /// A frequency for each key head and each pair of its channels. They are zero if positions are
    /// not used.
    pub frequencies: Vec<Frequency>,
}

/// The SwiGLU layer of Shazeer (2020).
pub struct FeedForwardSpec {
    pub norm: RmsNorm,
    pub activated: Matrix,
    pub gate: Matrix,
    pub output: Matrix,
}

pub struct PolicyHead {
    pub points: BodySpec,
    pub pass: Dense,
    pub pass_output: Option<(Activation, Dense)>,
}

pub struct ValueHead {
    pub first: Filters,
    pub normalization: NormSpec,
    pub hidden: Dense,
    pub activation: Activation,
    pub outcome: Dense,
    pub scores: Dense,
    pub ownership: Filters,
}
