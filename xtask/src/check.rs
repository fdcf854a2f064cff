//! Every lint and every test.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::browsers::{Browser, all_browsers, first_browser};
use crate::manual::MANUAL;
use crate::shell::{cargo, command, install_packages, meek, npm_tool, run, side_by_side};
use crate::site::{SITE, build};

/// The lints, and the tests of the engine, of Node and of one browser.
pub fn quick() -> Result<()> {
    let browser = first_browser()?;
    build()?;
    // A browser mostly waits, and the compilers work meanwhile.
    side_by_side(
        || {
            lint_web()?;
            run(&mut node_tests("web/tests/node", 2)?)?;
            test_in(&browser, "web/tests/browser", 2)
        },
        || lint_rust().and_then(|()| test_rust("--package tugline --package tugline3d")),
    )?;
    println!("All checks passed, in {}. `cargo xtask test --rest` runs the rest.", browser.name);
    Ok(())
}

/// All that `quick` leaves out, on the build that it made.
pub fn rest() -> Result<()> {
    ensure!(Path::new(SITE).join("manual").exists(), "run `cargo xtask test` first");
    let browsers = all_browsers()?;
    let in_browsers = || {
        for other in &browsers[1..] {
            test_in(other, "web/tests/browser", 2)?;
        }
        browsers.iter().try_for_each(|browser| test_in(browser, "web/tests/site", 2))?;
        // These do not depend on the browser.
        test_in(&browsers[0], "web/tests/package", 2)
    };
    let installs = || run(&mut meek(node_tests("web/tests/installs", 1)?));
    let other_crates = || test_rust("--workspace --exclude tugline --exclude tugline3d");
    side_by_side(in_browsers, || side_by_side(other_crates, installs))?;
    let names = browsers.iter().map(|browser| browser.name).collect::<Vec<_>>().join(", ");
    println!("All other checks passed, in {names}.");
    Ok(())
}

fn test_in(browser: &Browser, folder: &str, at_once: u32) -> Result<()> {
    println!("Testing {folder} in {}", browser.name);
    let mut node = node_tests(folder, at_once)?;
    browser.choose(&mut node);
    run(&mut node)
}

fn lint_rust() -> Result<()> {
    let run = |words: &str| run(meek(cargo(words)).env("RUSTDOCFLAGS", "--deny warnings"));
    run("fmt --all --check")?;
    run("fmt --check --manifest-path bench/Cargo.toml")?;
    run("clippy --workspace --all-targets --all-features -- --deny warnings")?;
    run("clippy --manifest-path bench/Cargo.toml --target-dir target/bench -- --deny warnings")?;
    run("fmt --check --manifest-path fuzz/Cargo.toml")?;
    run(
        "clippy --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target/bench -- --deny warnings",
    )?;
    run("doc --workspace --no-deps")
}

fn test_rust(packages: &str) -> Result<()> {
    run(&mut meek(cargo(&format!("test --all-features {packages}"))))
}

fn lint_web() -> Result<()> {
    run(&mut npm_tool("biome", "ci --error-on-warnings"))?;
    install_packages("bench")?;
    ["site", MANUAL, "bench"]
        .into_iter()
        .try_for_each(|project| run(&mut npm_tool("tsc", &format!("--project {project}"))))
}

/// Node's runner, on the tests in `folder`, so many files `at_once`.
fn node_tests(folder: &str, at_once: u32) -> Result<std::process::Command> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    files.sort();
    let mut node = command("node", "--test --test-reporter=spec");
    // A file that hangs is stopped and named. The installs have the least processor time, and need
    // half of this.
    node.arg(format!("--test-timeout={}", 45 * 60 * 1000));
    node.arg(format!("--test-concurrency={at_once}")).args(files);
    Ok(node)
}
