//! Gives the Windows program its icon and its name.

fn main() -> std::io::Result<()> {
    // The manual is built in, and `include_dir` cannot tell Cargo so.
    println!("cargo::rerun-if-changed=docs");
    println!("cargo::rerun-if-changed=assets/yomi.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("assets/yomi.ico")
        .set("ProductName", "Yomi")
        .set("FileDescription", "Yomi")
        .compile()
}
