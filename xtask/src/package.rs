//! Builds the npm package into `dist/`.

use std::fs;

use anyhow::Result;

use crate::art::svg_to_json;
use crate::shell::{empty, install_packages, npm_tool, output, run, side_by_side};
use crate::wasm::{self, GENERATED};

/// Begins each file that may be taken without the package, and so without its licences.
const NOTICE: &str = concat!("/*! Tugline ", env!("CARGO_PKG_VERSION"), ", MIT OR Apache-2.0 */");

/// Lets Chromium compile a script off the main thread, which halves what it costs to load there.
const COMPILE_EARLY: &str = "//# allFunctionsCalledOnLoad";

pub fn package() -> Result<()> {
    install_packages(".")?;
    empty("dist")?;
    side_by_side(|| elements().and_then(|()| rope()), rope_in_3d)?;
    head_script()?;
    describe()
}

fn elements() -> Result<()> {
    esbuild(&format!(
        "style=web/src/element/style.css lamp=web/src/lamp/style.css --minify --outdir={GENERATED}"
    ))?;
    for art in ["lamp", "ceiling"] {
        svg_to_json(&format!("web/src/lamp/{art}.svg"), &format!("{GENERATED}/{art}.json"))?;
    }
    element("cord", "web/src/element")?;
    element("lamp", "web/src/lamp")
}

/// Writes an element as a module, and as a classic script.
fn element(name: &str, folder: &str) -> Result<()> {
    // The wasm goes first, and past the minifiers, where it compresses 500 bytes better.
    let wasm = format!("const CORD_WASM={};", wasm::element(name)?);
    let module = format!("dist/pull-{name}.js");
    let code = minified(&format!("{folder}/index.ts"), "esm", &module)?;
    fs::write(module, format!("{COMPILE_EARLY}\n{wasm}{code}\n"))?;

    let classic = format!("dist/pull-{name}.classic.js");
    let code = minified(&format!("{folder}/classic.ts"), "esm", &classic)?;
    let script = format!("{COMPILE_EARLY}\n{NOTICE}\n(()=>{{'use strict';{wasm}{code}}})();\n");
    Ok(fs::write(classic, script)?)
}

fn head_script() -> Result<()> {
    const FILE: &str = "dist/theme-init.js";

    Ok(fs::write(FILE, minified("web/src/theme-init.ts", "iife", FILE)? + "\n")?)
}

/// Bundles `source`, by way of `file`.
fn minified(source: &str, format: &str, file: &str) -> Result<String> {
    esbuild(&format!("{source} --format={format} --minify --loader:.css=text --outfile={file}"))?;
    output(&mut npm_tool("terser", &format!("{file} --module -m -c passes=2")))
}

fn rope() -> Result<()> {
    wasm::rope("tugline-wasm", GENERATED)?;
    esbuild(
        "rope=web/src/rope/index.ts canvas=web/src/canvas/index.ts rapier=web/src/rapier/index.ts \
         --format=esm --splitting --minify-whitespace --chunk-names=engine --outdir=dist",
    )
}

/// The same source, by the condition that `package.json` maps `#space` and `#generated` with.
fn rope_in_3d() -> Result<()> {
    wasm::rope("tugline3d-wasm", &format!("{GENERATED}/3d"))?;
    esbuild(
        "3d=web/src/rope/3d/index.ts three=web/src/three/index.ts --conditions=dim3 --external:three \
         --format=esm --minify --keep-names --outdir=dist",
    )
}

/// Writes the types of one dimension. A user's compiler knows nothing of `#space`, so that becomes a path.
fn types(project: &str, folder: &str, space: &str) -> Result<()> {
    run(&mut npm_tool("tsc", &format!("--project {project}")))?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_file() {
            fs::write(&path, fs::read_to_string(&path)?.replace("#space/", space))?;
        }
    }
    Ok(())
}

/// Writes the types and the custom-elements manifest.
fn describe() -> Result<()> {
    types("web", "dist/types/rope", "./2d/")?;
    types("web/tsconfig.3d.json", "dist/types/3d/rope", "./3d/")?;
    run(npm_tool("cem", "analyze --config web/manifest.config.js").stdout(std::io::stderr()))
}

pub fn esbuild(words: &str) -> Result<()> {
    let common = "--bundle --target=es2022 --log-level=warning";
    run(&mut npm_tool("esbuild", &format!("{common} {words}")))
}
