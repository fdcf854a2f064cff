//! Speed, accuracy and size beside the peers, in one run.

use std::fs;

use anyhow::Result;

use crate::browsers::browsers;
use crate::build::{build, esbuild};
use crate::shell::{cargo, command, install_packages, output, run};

pub fn bench() -> Result<()> {
    build()?;
    install_packages("bench")?;
    let native = "run --release --manifest-path bench/Cargo.toml --target-dir target/bench";
    fs::write("target/bench/native.json", output(&mut cargo(native))?)?;

    // Beside its sources, so that Node finds the peers and the browser harness where they are.
    esbuild(
        "bench/web/main.ts --platform=node --format=esm --packages=external --tsconfig-raw={} \
         --external:../../web/* --alias:tugline/rope=./dist/rope.js --outfile=bench/target/main.js",
    )?;
    let mut node = command("node", "bench/target/main.js");
    match browsers() {
        Ok(found) if found[0].name == "chromium" => found[0].choose(&mut node),
        _ => eprintln!("The cost of a frame is measured in Chromium, which is not installed."),
    }
    run(&mut node)
}
