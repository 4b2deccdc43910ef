//! `yomi.com`, which runs the `yomi.exe` beside it, waits, and passes on its exit status.
//!
//! The packaged `yomi.exe` has no console, and a Windows shell does not wait for such a program.
//! For the bare name `yomi` a shell takes `.com` before `.exe`, and so runs this one.

use std::process::{Command, ExitStatus};
use std::{env, io};

fn main() {
    #[cfg(windows)]
    leave_interrupts_to_yomi();
    let status = run().inspect_err(|cause| eprintln!("yomi: yomi.exe cannot be started: {cause}"));
    std::process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1))
}

fn run() -> io::Result<ExitStatus> {
    let program = env::current_exe()?.with_file_name("yomi.exe");
    Command::new(program).args(env::args_os().skip(1)).status()
}

/// Ctrl+C reaches both programs, and Yomi may still have to save what it has done.
#[cfg(windows)]
fn leave_interrupts_to_yomi() {
    extern "system" fn ignore(_event: u32) -> windows_sys::core::BOOL {
        true.into()
    }
    // SAFETY: the handler touches no memory.
    unsafe {
        windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(ignore), true.into())
    };
}
