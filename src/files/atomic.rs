//! Replaces a file so that, whatever happens meanwhile, it is either the old or the new one.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

const MAX_LINKS: usize = 40;

pub fn write_atomically(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        write(&mut out).and_then(|()| out.flush())
    };
    let old = fs::metadata(path).ok();
    match &old {
        // A device or a pipe can only be written to, not replaced.
        Some(old) if !old.is_file() => return fill(&File::options().write(true).open(path)?),
        // Renaming would get round the protection.
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }

    let target = follow_links(&std::path::absolute(path)?)?;
    let folder = target.parent().unwrap_or(&target);
    // Made like any new file, so that it gets the user's usual permissions.
    let temporary = (tempfile::Builder::new().prefix(".yomi-").suffix(".tmp"))
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        inherit(temporary.as_file(), &old)?;
    }
    fill(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target)?;
    // Makes the rename durable. Not every system can sync a folder, and the file is whole anyway.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn inherit(file: &File, old: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; others may still keep its group.
        (fchown(file, Some(old.uid()), Some(old.gid())))
            .or_else(|_| fchown(file, None, Some(old.gid())))
            .ok();
    }
    // Some file systems refuse any change of mode, and already show the same one.
    if file.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    file.set_permissions(old.permissions())
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
pub fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = path.parent().unwrap_or(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("the path is a loop of symbolic links"))
}
