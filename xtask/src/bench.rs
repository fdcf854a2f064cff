//! Speed, accuracy and size beside the peers, in one run.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::browsers::first_browser;
use crate::package::{esbuild, package};
use crate::shell::{cargo, command, empty, install_packages, output, run};

/// The last release, whose elements are measured beside these.
const RELEASE: &str = "2f59150";

pub fn bench() -> Result<()> {
    package()?;
    let released = build_release()?;
    install_packages("bench")?;
    let native = "run --release --manifest-path bench/Cargo.toml --target-dir target/bench";
    fs::write("target/bench/native.json", output(&mut cargo(native))?)?;

    // Beside its sources, so that Node finds the peers and the browser harness where they are.
    esbuild(
        "bench/web/main.ts --platform=node --format=esm --packages=external --tsconfig-raw={} \
         --external:../../web/* --alias:tugline/rope=./dist/rope.js \
         --alias:tugline/3d=./dist/3d.js --outfile=bench/target/main.js",
    )?;
    let mut node = command("node", &format!("bench/target/main.js {released}"));
    match first_browser() {
        Ok(browser) if browser.name == "chromium" => browser.choose(&mut node),
        _ => eprintln!("The cost of a frame is measured in Chromium, which is not installed."),
    }
    run(&mut node)
}

/// Builds the last release in `target/release-<commit>`, once. Returns its `dist` folder.
fn build_release() -> Result<String> {
    let folder = format!("target/release-{RELEASE}");
    if !Path::new(&folder).join("dist/custom-elements.json").exists() {
        empty(&folder)?;
        run(&mut command("git", &format!("clone --quiet --no-checkout . {folder}")))?;
        run(command("git", &format!("checkout --quiet {RELEASE}")).current_dir(&folder))?;
        run(cargo("xtask build").current_dir(&folder).env_remove("CARGO_TARGET_DIR"))?;
    }
    Ok(format!("{folder}/dist"))
}
