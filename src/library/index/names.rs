//! A file's name as a text of the index, even if it is not Unicode. Each byte that is no UTF-8 is
//! spelled as a NUL, which no name can hold, and the character of the byte's number.

use std::path::{Path, PathBuf};

pub fn name_of(path: &Path) -> String {
    let mut name = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        name.push_str(chunk.valid());
        name.extend(chunk.invalid().iter().flat_map(|&byte| ['\0', char::from(byte)]));
    }
    name
}

#[cfg(unix)]
pub fn path_named(name: &str) -> PathBuf {
    let mut pieces = name.split('\0');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for mut piece in pieces.map(str::chars) {
        bytes.extend(piece.next().map(|byte| byte as u8));
        bytes.extend(piece.as_str().bytes());
    }
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

/// Windows keeps names as Unicode, whatever its code page.
#[cfg(not(unix))]
pub fn path_named(name: &str) -> PathBuf {
    name.into()
}
