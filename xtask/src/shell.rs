//! Finding and running other programs, and the folders that they work in.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

const ADVICE: &str = "install Node.js 20 or later, with npm, from https://nodejs.org";

/// The checkout.
pub fn root() -> PathBuf {
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().expect("xtask is in the checkout").to_owned()
}

/// Where cargo builds.
pub fn target_dir() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}

/// Where tools that outlive a checkout are kept.
pub fn cache() -> Result<PathBuf> {
    let base = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let base = base.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("found no cache folder: set XDG_CACHE_HOME")?.join("tugline"))
}

/// Makes a folder afresh.
pub fn empty(folder: &str) -> Result<()> {
    if Path::new(folder).exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// A program on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |end| folder.join(format!("{program}{end}"))))
        .find(|path| path.is_file())
}

/// A command for `program`, with the space-separated `words` as its first arguments.
pub fn command(program: impl AsRef<OsStr>, words: &str) -> Command {
    let mut command = Command::new(program);
    command.args(words.split_whitespace());
    command
}

pub fn cargo(words: &str) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), words)
}

/// The same command, with only the processor time that others leave, where that can be had.
pub fn meek(plain: Command) -> Command {
    let Some(nice) = find("nice") else { return plain };
    let mut nice = command(nice, "-n 19");
    nice.arg(plain.get_program()).args(plain.get_args());
    nice
}

/// A command for a program from the checkout's npm packages.
pub fn npm_tool(name: &str, words: &str) -> Command {
    npm_tool_in(".", name, words)
}

/// The same, from the packages of one of its folders.
pub fn npm_tool_in(folder: &str, name: &str, words: &str) -> Command {
    let ending = if cfg!(windows) { ".cmd" } else { "" };
    command(root().join(folder).join(format!("node_modules/.bin/{name}{ending}")), words)
}

pub fn npm(words: &str) -> Result<Command> {
    Ok(command(find("npm").context(ADVICE)?, words))
}

/// Installs the npm packages that are locked in `folder`, unless they are there.
pub fn install_packages(folder: &str) -> Result<()> {
    let version = output(&mut command("node", "--version")).context(ADVICE)?;
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    ensure!(major >= Some(20), "Node.js {version} is too old: {ADVICE}");

    let modified = |file| Path::new(folder).join(file).metadata().and_then(|m| m.modified()).ok();
    if modified("node_modules/.package-lock.json") >= modified("package-lock.json") {
        return Ok(());
    }
    // Without scripts, because this may be `prepare` running. It would also hand down its flags.
    let words = "ci --ignore-scripts --include=dev --no-dry-run --no-global --no-json --no-audit";
    run(npm(words)?.current_dir(folder).stdout(std::io::stderr()))
}

pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("could not run {}", name(command)))?;
    ensure!(status.success(), "{} failed", name(command));
    Ok(())
}

/// Does two jobs at once, and waits for both even if one fails.
pub fn side_by_side(
    first: impl FnOnce() -> Result<()>,
    second: impl FnOnce() -> Result<()> + Send,
) -> Result<()> {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        first().and(second.join().expect("a job does not panic"))
    })
}

/// Runs a command for what it prints.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("could not run {}", name(command)))?;
    ensure!(output.status.success(), "{} failed", name(command));
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}

fn name(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args().take(3));
    format!("`{}`", words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" "))
}
