//! Every lint and every test.

use std::fs;

use anyhow::Result;

use crate::browsers::{Browser, browsers};
use crate::build::build;
use crate::shell::{cargo, command, install_packages, meek, npm_tool, run, side_by_side};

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
        || check_rust(depth).and_then(|()| check_installs(depth)),
    )?;
    println!("All checks passed. Browsers: {names}");
    Ok(())
}

fn test_in(browser: &Browser, folder: &str) -> Result<()> {
    println!("Testing {folder} in {}", browser.name);
    let mut node = node_tests(folder)?;
    browser.choose(&mut node);
    run(&mut node)
}

fn check_rust(depth: Depth) -> Result<()> {
    let run = |words: &str| run(meek(cargo(words)).env("RUSTDOCFLAGS", "--deny warnings"));
    run("fmt --all --check")?;
    run("fmt --check --manifest-path bench/Cargo.toml")?;
    run("clippy --workspace --all-targets --all-features -- --deny warnings")?;
    run("clippy --manifest-path bench/Cargo.toml --target-dir target/bench -- --deny warnings")?;
    run("doc --workspace --no-deps")?;
    run(match depth {
        Depth::Quick => "test --package tugline --all-features",
        Depth::Full => "test --workspace --all-features",
    })
}

/// Each install from git compiles the engine afresh.
fn check_installs(depth: Depth) -> Result<()> {
    match depth {
        Depth::Quick => Ok(()),
        Depth::Full => run(&mut meek(node_tests("web/tests/installs")?)),
    }
}

fn check_web(depth: Depth, browsers: &[Browser]) -> Result<()> {
    run(&mut npm_tool("biome", "ci --error-on-warnings"))?;
    run(&mut npm_tool("tsc", "--project site"))?;
    install_packages("bench")?;
    run(&mut npm_tool("tsc", "--project bench"))?;
    run(&mut node_tests("web/tests/node")?)?;
    browsers.iter().try_for_each(|browser| test_in(browser, "web/tests/browser"))?;
    if depth == Depth::Full {
        // Building apps from the tarball is slow, and does not depend on the browser.
        test_in(&browsers[0], "web/tests/package")?;
    }
    Ok(())
}

/// Node's runner, on the tests in `folder`, one file at a time.
fn node_tests(folder: &str) -> Result<std::process::Command> {
    let mut files =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    files.sort();
    let mut node = command("node", "--test --test-concurrency=1 --test-reporter=spec");
    node.args(files);
    Ok(node)
}
