//! Telling a start from the desktop from one in a terminal, and the console that Windows gives to
//! the one but not the other.

#[cfg(windows)]
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetConsoleProcessList,
};

/// Lets the packaged Windows program, which has no console, print in its caller's.
pub fn attach() {
    // SAFETY: it takes no pointer, and does nothing if there is a console already or none to be had.
    #[cfg(windows)]
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS)
    };
}

/// A copy that was built from source gets a console of its own from a double click.
pub fn close() {
    // SAFETY: it takes no pointer, and the standard streams put up with having no console.
    #[cfg(windows)]
    unsafe {
        FreeConsole()
    };
}

/// No shell shares a console with this process.
#[cfg(windows)]
pub fn is_from_desktop() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length is that of the buffer.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) < 2 }
}

/// Finder and the Dock start programs through launchd, which is process 1. On Linux the desktop
/// entry passes `--reuse-window` instead.
#[cfg(unix)]
pub fn is_from_desktop() -> bool {
    cfg!(target_os = "macos") && std::os::unix::process::parent_id() == 1
}
