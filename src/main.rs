#![cfg_attr(feature = "windows-package", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    yomi::run()
}
