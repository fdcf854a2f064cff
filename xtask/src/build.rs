//! Builds the npm package into `dist/` and the site into `target/site/`.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::art::svg_to_json;
use crate::manual::write_manual;
use crate::shell::{command, install_packages, npm_tool, output, run, side_by_side};
use crate::wasm::{self, GENERATED};

pub const SITE: &str = "target/site";

/// The most that a page pays for these files, in gzipped bytes.
const BUDGETS: [(&str, usize); 3] =
    [("dist/pull-cord.js", 20_000), ("dist/pull-lamp.js", 26_000), ("dist/theme-init.js", 1000)];

pub fn build() -> Result<()> {
    install_packages(".")?;
    empty("dist")?;
    side_by_side(elements, rope)?;
    head_script()?;
    describe()?;
    site()?;
    check_sizes()
}

fn elements() -> Result<()> {
    esbuild(&format!(
        "style=web/src/element/style.css lamp=web/src/lamp/style.css --minify --outdir={GENERATED}"
    ))?;
    svg_to_json("web/src/lamp/lamp.svg", &format!("{GENERATED}/lamp.json"))?;
    element("cord", "web/src/element/index.ts")?;
    element("lamp", "web/src/lamp/index.ts")
}

fn element(name: &str, source: &str) -> Result<()> {
    let file = format!("dist/pull-{name}.js");
    esbuild(&format!("{source} --format=esm --minify --loader:.css=text --outfile={file}"))?;
    let code = terser(&file)?;
    // The wasm goes first, and past the minifiers, where it compresses 500 bytes better.
    Ok(fs::write(file, format!("const CORD_WASM={};{code}\n", wasm::element(name)?))?)
}

fn head_script() -> Result<()> {
    const FILE: &str = "dist/theme-init.js";

    esbuild(&format!("web/src/theme-init.ts --format=iife --minify --outfile={FILE}"))?;
    Ok(fs::write(FILE, terser(FILE)? + "\n")?)
}

fn terser(file: &str) -> Result<String> {
    output(&mut npm_tool("terser", &format!("{file} --module -m -c passes=2")))
}

fn rope() -> Result<()> {
    wasm::rope()?;
    esbuild(
        "rope=web/src/rope/index.ts canvas=web/src/canvas/index.ts rapier=web/src/rapier/index.ts \
         --format=esm --splitting --minify-whitespace --chunk-names=engine --outdir=dist",
    )
}

/// Writes the types and the custom-elements manifest.
fn describe() -> Result<()> {
    run(&mut npm_tool("tsc", "--project web"))?;
    run(npm_tool("cem", "analyze --config web/manifest.config.js").stdout(std::io::stderr()))
}

/// The site imports `tugline` by name, as any user of the package does.
fn site() -> Result<()> {
    empty(SITE)?;
    fs::copy("dist/theme-init.js", format!("{SITE}/theme-init.js"))?;
    esbuild(&format!(
        "site/index.html site/playground/index.html site/style.css site/main.ts site/icon.svg \
         site/room.svg site/manual.ts site/manual.css \
         site/playground/main.ts site/playground/style.css --loader:.html=copy --loader:.svg=copy \
         --format=esm --minify --outbase=site --outdir={SITE}"
    ))?;
    scenes()?;
    write_manual(&Path::new(SITE).join("manual"))
}

/// Each is a program of its own, so Rapier is loaded only by the one that uses it.
fn scenes() -> Result<()> {
    let folder = format!("{SITE}/playground/scenes");
    esbuild(&format!(
        "site/playground/scenes/*.js --format=esm --splitting --minify --outdir={folder}"
    ))?;
    // The playground shows the source of each.
    for scene in fs::read_dir("site/playground/scenes")? {
        let scene = scene?;
        fs::copy(scene.path(), Path::new(&folder).join(scene.file_name()).with_extension("txt"))?;
    }
    Ok(())
}

pub fn esbuild(words: &str) -> Result<()> {
    let common = "--bundle --target=es2022 --log-level=warning";
    run(&mut npm_tool("esbuild", &format!("{common} {words}")))
}

fn empty(folder: &str) -> Result<()> {
    if Path::new(folder).exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

fn check_sizes() -> Result<()> {
    for (file, budget) in BUDGETS {
        // Node's gzip is a little worse than most, so a file that fits by it fits by any.
        let script = "zlib.gzipSync(fs.readFileSync(process.argv[1]), { level: 9 }).length + ''";
        let size: usize =
            output(command("node", "--no-warnings --print").args([script, file]))?.parse()?;
        eprintln!("{file}: {size} bytes gzipped, of {budget}");
        ensure!(size <= budget, "{file} is {} bytes over its budget", size - budget);
    }
    Ok(())
}
