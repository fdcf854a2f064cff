//! Every lint and every test.

use std::fs;

use anyhow::Result;

use crate::browsers::{Browser, browsers};
use crate::shell::{cargo, command, install_packages, meek, npm_tool, run, side_by_side};
use crate::site::build;

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// The lints, and the tests of the engine, of Node and of one browser.
    Quick,
    Full,
}

pub fn check(depth: Depth) -> Result<()> {
    let mut browsers = browsers()?;
    if depth == Depth::Quick {
        browsers.truncate(1);
    }
    let names = browsers.iter().map(|browser| browser.name).collect::<Vec<_>>().join(", ");
    println!("Browsers: {names}");

    build()?;
    // Browsers mostly wait, and the compilers work meanwhile.
    side_by_side(
        || check_web(depth, &browsers),
        || side_by_side(|| check_rust(depth), || check_installs(depth)),
    )?;
    println!("All checks passed. Browsers: {names}");
    Ok(())
}

fn test_in(browser: &Browser, folder: &str, at_once: u32) -> Result<()> {
    println!("Testing {folder} in {}", browser.name);
    let mut node = node_tests(folder, at_once)?;
    browser.choose(&mut node);
    run(&mut node)
}

fn check_rust(depth: Depth) -> Result<()> {
    let run = |words: &str| run(meek(cargo(words)).env("RUSTDOCFLAGS", "--deny warnings"));
    run("fmt --all --check")?;
    run("fmt --check --manifest-path bench/Cargo.toml")?;
    run("clippy --workspace --all-targets --all-features -- --deny warnings")?;
    run("clippy --manifest-path bench/Cargo.toml --target-dir target/bench -- --deny warnings")?;
    run("fmt --check --manifest-path fuzz/Cargo.toml")?;
    run(
        "clippy --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target/bench -- --deny warnings",
    )?;
    run("doc --workspace --no-deps")?;
    run(match depth {
        Depth::Quick => "test --package tugline --package tugline3d --all-features",
        Depth::Full => "test --workspace --all-features",
    })
}

fn check_installs(depth: Depth) -> Result<()> {
    match depth {
        Depth::Quick => Ok(()),
        Depth::Full => run(&mut meek(node_tests("web/tests/installs", 1)?)),
    }
}

fn check_web(depth: Depth, browsers: &[Browser]) -> Result<()> {
    run(&mut npm_tool("biome", "ci --error-on-warnings"))?;
    run(&mut npm_tool("tsc", "--project site"))?;
    install_packages("bench")?;
    run(&mut npm_tool("tsc", "--project bench"))?;
    run(&mut node_tests("web/tests/node", 2)?)?;
    browsers.iter().try_for_each(|browser| test_in(browser, "web/tests/browser", 2))?;
    if depth == Depth::Full {
        // These do not depend on the browser.
        test_in(&browsers[0], "web/tests/package", 1)?;
    }
    Ok(())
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
