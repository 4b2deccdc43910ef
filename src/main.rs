#![cfg_attr(feature = "windows-package", windows_subsystem = "windows")]

#[derive(rust_embed::Embed)]
#[folder = "docs"]
struct Docs;

fn main() -> std::process::ExitCode {
    yomi::run_with_manual::<Docs>()
}
