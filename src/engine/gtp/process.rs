//! An engine's child process, which never outlives its owner.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::connection::lines_of;
use super::discover::find_program;
use super::folder::WorkingFolder;
use super::{Speaker, Transcript, command_line};
use crate::engine::EngineError;

/// Holds the user's password for a Go server. No engine gets it, as one might log what it is given.
pub const PASSWORD_VARIABLE: &str = "YOMI_NNGS_PASSWORD";
const GRACE: Duration = Duration::from_millis(300);

pub struct Process {
    child: Child,
    stderr_reader: JoinHandle<()>,
    _temporary_folder: Option<tempfile::TempDir>,
}

pub struct Spawned {
    pub process: Process,
    pub input: ChildStdin,
    pub output: ChildStdout,
}

impl Process {
    /// On Linux the process also dies with the calling thread, even if Yomi is killed outright.
    pub fn spawn(command_line: &str, transcript: &Transcript) -> Result<Spawned, EngineError> {
        let words = command_line::split(command_line)
            .map_err(|cause| EngineError::NotStarted(cause.to_string()))?;
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| EngineError::NotStarted(tr!("engine-empty-command").to_owned()))?;
        let not_started = |cause: io::Error| EngineError::NotStarted(format!("{program}: {cause}"));
        let current = std::env::current_dir().unwrap_or_default();
        let is_bare_name = !program.contains(std::path::is_separator);
        let path = if is_bare_name { find_program(program) } else { Some(current.join(program)) };
        let folder = path.as_ref().map_or(WorkingFolder::Current, |path| {
            WorkingFolder::choose(path, is_bare_name, arguments, &current)
        });
        let mut command = Command::new(path.unwrap_or_else(|| program.into()));
        let mut temporary_folder = None;
        match folder {
            WorkingFolder::Current => {}
            WorkingFolder::Own(folder) => _ = command.current_dir(folder),
            WorkingFolder::Temporary => {
                command.current_dir(
                    temporary_folder.insert(tempfile::tempdir().map_err(not_started)?),
                );
            }
        }
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_remove(PASSWORD_VARIABLE);
        isolate(&mut command);
        let mut child = command.spawn().map_err(not_started)?;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(not_started(io::ErrorKind::BrokenPipe.into()));
        };
        // An engine blocks as soon as nobody reads its stderr.
        let transcript = transcript.clone();
        let stderr_reader = std::thread::spawn(move || {
            lines_of(errors).for_each(|line| transcript.add(Speaker::Stderr, &line))
        });
        let process = Process { child, stderr_reader, _temporary_folder: temporary_folder };
        Ok(Spawned { process, input, output })
    }

    /// Waits a moment for the process and its last words to end, and says how it did.
    pub fn exit_status(&mut self) -> String {
        let deadline = Instant::now() + GRACE;
        while !(self.stderr_reader.is_finished() && matches!(self.child.try_wait(), Ok(Some(_))))
            && Instant::now() < deadline
        {
            std::thread::sleep(Duration::from_millis(2));
        }
        let closed = tr!("engine-closed-output").to_owned();
        self.child.try_wait().ok().flatten().map_or(closed, |status| status.to_string())
    }
}

/// A group of its own keeps Ctrl+C for Yomi to handle, and lets a wrapper's children be ended too.
#[cfg(unix)]
fn isolate(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    command.process_group(0);
    #[cfg(target_os = "linux")]
    // SAFETY: `prctl` is a plain system call, which is safe between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            Ok(())
        });
    }
}

/// Without this, Windows opens a console for the engine beside the window.
#[cfg(windows)]
fn isolate(command: &mut Command) {
    use std::os::windows::process::CommandExt;
    command.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
}

impl Drop for Process {
    fn drop(&mut self) {
        self.exit_status();
        // Something of the group lives as long as it holds the pipe, so the id is still ours.
        #[cfg(unix)]
        if let (false, Ok(group)) =
            (self.stderr_reader.is_finished(), i32::try_from(self.child.id()))
        {
            // SAFETY: `kill` touches no memory.
            unsafe { libc::kill(-group, libc::SIGKILL) };
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
