//! Gets a Rust toolchain that can build for wasm.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result, bail};

use crate::shell::{cache, cargo, command, find, output, run};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The release that is taken from conda-forge, where rustup cannot add the target.
const CONDA_RUST: &str = "1.96.0";

/// A cargo command that can build for [`TARGET`].
pub fn wasm_cargo(words: &str) -> Result<Command> {
    static INSTALLING: Mutex<()> = Mutex::new(());
    let _one_at_a_time = INSTALLING.lock();

    let conda = format!("rust-{CONDA_RUST}");
    let bin = cache()?.join(&conda).join("bin");
    if has_target(Path::new("rustc")) {
        return Ok(cargo(words));
    }
    if !has_target(&bin.join("rustc")) {
        if add_target() {
            return Ok(cargo(words));
        }
        if find("micromamba").is_none() {
            bail!(
                "rustc has no {TARGET} target. Add it with `rustup target add {TARGET}`, or from \
                 your package manager. With micromamba on the PATH, xtask gets one by itself."
            );
        }
        conda_install(&conda, &format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}"))?;
    }

    let path = env::var_os("PATH").unwrap_or_default();
    let mut cargo = command(bin.join("cargo"), words);
    cargo.env("PATH", env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?);
    cargo.env("RUSTC", bin.join("rustc")).env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

/// Installs conda-forge's `packages` into a folder of the cache, and returns its programs' folder.
pub fn conda_install(folder: &str, packages: &str) -> Result<PathBuf> {
    let prefix = cache()?.join(folder);
    eprintln!("Installing {packages} from conda-forge into {}", prefix.display());
    let words = format!("create --yes --quiet --override-channels -c conda-forge {packages} -p");
    run(command("micromamba", &words).arg(&prefix).stdout(std::io::stderr()))
        .with_context(|| format!("could not install {packages}"))?;
    Ok(prefix.join("bin"))
}

fn has_target(rustc: &Path) -> bool {
    let libraries =
        output(&mut command(rustc, &format!("--print target-libdir --target {TARGET}")));
    libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn add_target() -> bool {
    eprintln!("Asking rustup for the {TARGET} target");
    let mut rustup = command("rustup", &format!("target add {TARGET}"));
    // Where it cannot download, do not wait minutes to find that out.
    rustup.env("RUSTUP_DOWNLOAD_TIMEOUT", "20").env("RUSTUP_MAX_RETRIES", "0");
    run(rustup.stdout(Stdio::null()).stderr(Stdio::null())).is_ok()
        && has_target(Path::new("rustc"))
}
