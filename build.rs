//! Gives the Windows program its icon and its name.

fn main() -> std::io::Result<()> {
    // Nothing else tells Cargo that a language has been added.
    println!("cargo::rerun-if-changed=i18n");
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
