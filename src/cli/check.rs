//! `yomi check`.

use std::io::Write;

use super::options::Input;
use super::streams::{Failure, for_each_file, located, print};
use super::terminal::printable;

pub fn run(input: &Input) -> Result<(), Failure> {
    let (mut all_read, mut all_clean) = (true, true);
    print(|out| {
        for_each_file(input, &mut all_read, |path, collection| {
            let findings = collection.check();
            all_clean &= findings.is_empty();
            findings
                .iter()
                .try_for_each(|finding| writeln!(out, "{}", printable(located(path, finding))))
        })
    })?;
    if all_read && all_clean { Ok(()) } else { Err(Failure::Told) }
}
