use super::super::testing::{gzipped, tiny_network_file};
use super::super::{Evaluator, GameState};
use super::*;
use crate::go::{BoardSize, Color, Conditions, Point, Symmetry};
use crate::neural::{Damage, NetworkError};
use crate::testing::{board_from, for_seeds, mutate, read_network, read_network_for};

fn state(rows: &[&str]) -> GameState {
    let board = board_from(rows, BoardSize::new(7, 5).unwrap());
    GameState::new(&board, Color::Black, Conditions::default()).unwrap()
}

fn opinion(file: &[u8]) -> Result<super::super::Inference, NetworkError> {
    Evaluator::new(read_network(file)?)?.raw(&state(&["", ".XO"]), Symmetry::default())
}

/// The error for a network in text form with the first `old` replaced.
fn error_with(version: u32, old: &str, new: &str) -> NetworkError {
    let text = String::from_utf8(tiny_network_file(version, false)).unwrap();
    assert!(text.contains(old));
    read_network(text.replacen(old, new, 1).as_bytes()).err().unwrap()
}

#[test]
fn every_version_reads_alike_as_text_or_binary_packed_or_not() {
    for version in 8..=17 {
        let (binary, text) = (tiny_network_file(version, true), tiny_network_file(version, false));
        let from_windows = String::from_utf8_lossy(&text).replace('\n', "\r\n");
        let expected = opinion(&gzipped(&binary)).unwrap();
        for file in [&binary, &gzipped(&text), from_windows.as_bytes()] {
            assert_eq!(opinion(file).unwrap(), expected, "version {version}");
        }
    }
}

#[test]
fn a_position_is_evaluated_alike_alone_and_in_a_batch() {
    let network = read_network(&tiny_network_file(17, true)).unwrap();
    let mut later = state(&["X", "..O"]);
    later.play(Some(Point::new(4, 4)).into());
    let batch = [state(&[]), later, state(&["", "", "XOXO"])]
        .map(|state| InputPlanes::of(&state.observation(), Symmetry::default(), &network.header));
    let scratch = &mut network.scratch();
    for (together, alone) in network.run(&batch, scratch).into_iter().zip(batch.chunks(1)) {
        assert_eq!(together, network.run(alone, scratch).remove(0));
    }
}

#[test]
fn every_processor_and_precision_comes_near_the_same_answer() {
    let file = tiny_network_file(17, true);
    let opinion = |processor, precision| {
        let network = read_network_for(Arithmetic { processor, precision }, &file).unwrap();
        Evaluator::new(network).unwrap().raw(&state(&["", ".XO"]), Symmetry::default()).unwrap()
    };
    let exact = opinion(Processor::detect(), Precision::Bits32);
    for (name, processor) in Processor::all() {
        for (precision, tolerance) in
            [(Precision::Bits32, 1e-4), (Precision::Bits16, 0.01), (Precision::Bits8, 0.02)]
        {
            let found = opinion(processor, precision);
            let errors = found.ownership.iter().zip(&exact.ownership).map(|(a, b)| (a - b).abs());
            let error = errors.fold((found.lead - exact.lead).abs() / 20.0, f32::max);
            assert!(error < tolerance, "{name} with {precision:?} is off by {error}");
        }
    }
}

#[test]
fn a_network_that_yomi_cannot_run_is_told_from_a_damaged_one() {
    assert_eq!(error_with(8, "tiny 8", "tiny 7"), NetworkError::TooOld(7));
    assert_eq!(error_with(16, "tiny 16", "tiny 18"), NetworkError::TooNew(18));
    assert_eq!(error_with(15, "\n0 0 0", "\n1 0 0"), NetworkError::HumanStyle);
    for (old, new) in [("gpool_block", "attention"), ("_MISH", "_GELU"), ("\n0 0 0", "\n0 0 1")] {
        assert!(matches!(error_with(16, old, new), NetworkError::Unsupported(_)), "{new}");
    }
    for (old, new) in [("block 20 21 1", "block 20 21 0"), ("0.001 1 0", "0.001 1 4")] {
        assert!(matches!(error_with(17, old, new), NetworkError::Unsupported(_)), "{new}");
    }
    for (old, new) in
        [("block 4 2", "block 4 3"), ("theta 100.0", "theta -1"), ("2 17 2", "2 16 2")]
    {
        assert!(matches!(error_with(17, old, new), NetworkError::Damaged(_)), "{new}");
    }
    for (old, new) in
        [("norm 20", "norm 21"), ("0.001", "-9"), ("matmul 19 20", "matmul 19 20 NaN")]
    {
        assert!(matches!(error_with(8, old, new), NetworkError::Damaged(_)), "{new}");
    }
    for other in
        [&b""[..], b"(;GM[1]SZ[19];B[dd])", b"<html> 404 Not Found", &gzipped(b"1\n0.5 0.5 0.5")]
    {
        assert_eq!(read_network(other).err(), Some(NetworkError::NotANetwork));
    }
}

#[test]
fn a_small_file_cannot_claim_huge_layers() {
    let too_short = NetworkError::Damaged(Damage::Short);
    assert_eq!(error_with(8, "conv 5 5 22 20", "conv 9 9 22 8192"), too_short);
    let impossible = NetworkError::Damaged(Damage::LayerSize);
    assert_eq!(error_with(8, "conv 5 5 22 20", "conv 5 5 22 4000000000"), impossible);
}

#[test]
fn a_packed_file_that_is_cut_short_or_changed_is_refused() {
    let packed = gzipped(&tiny_network_file(11, true));
    for_seeds(|random| {
        // The first ten bytes hold a date and a system's name, which no checksum covers.
        let (mut changed, at) = (packed.clone(), random.usize(10..packed.len()));
        changed[at] ^= 0x55;
        assert!(read_network(&changed).is_err() && read_network(&packed[..at]).is_err());
    });
    assert!(read_network(&packed[..packed.len() - 1]).is_err());
}

#[test]
fn a_damaged_file_is_refused_or_else_runs_to_numbers() {
    let files = [15, 17].map(|version| tiny_network_file(version, true));
    for_seeds(|random| {
        let mut file = files[random.usize(..2)].clone();
        if random.bool() {
            mutate(&mut file, random);
        } else {
            // A digit after a blank is mostly the size of a layer.
            let is_size = |&at: &usize| file[at - 1] == b' ' && file[at].is_ascii_digit();
            let at = random.choice(Vec::from_iter((1..file.len()).filter(is_size))).unwrap();
            file[at] = random.u8(b'0'..=b'9');
        }
        if let Ok(evaluation) = opinion(&file) {
            let total: f32 = evaluation.policy.iter().map(|prior| prior.probability).sum();
            assert!((total - 1.0).abs() < 1e-4 && evaluation.lead.is_finite());
        }
    });
}

#[test]
fn reading_can_be_cancelled() {
    let (file, progress) = (tiny_network_file(8, true), Progress::default());
    progress.cancel();
    assert_eq!(Description::read(&file[..], 1 << 20, &progress).err(), Some(Cancelled.into()));
}
