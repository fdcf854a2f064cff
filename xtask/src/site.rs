//! Builds the site into `target/site/`, with the files that it offers for download.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::manual::manual;
use crate::package::{esbuild, package};
use crate::shell::{copy_folder, empty, npm, output, side_by_side};

pub const SITE: &str = "target/site";

/// Where a release is put together.
const UPLOAD: &str = "target/upload";

/// What is offered from `dist/`, beside the npm tarball.
const DOWNLOADS: [&str; 5] = [
    "theme-init.js",
    "pull-cord.js",
    "pull-cord.classic.js",
    "pull-lamp.js",
    "pull-lamp.classic.js",
];

/// Builds the package, and then the site.
pub fn build() -> Result<()> {
    build_for("/")
}

fn build_for(base: &str) -> Result<()> {
    package()?;
    pages()?;
    side_by_side(|| manual(base), || scenes().and_then(|()| downloads()))
}

/// A copy of the site that a later build leaves alone, to be served at the path `base`.
pub fn release(base: &str) -> Result<()> {
    let base = base.trim().trim_matches('/');
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "/-_.~".contains(it);
    ensure!(base.chars().all(is_plain), "--base must be a path such as /tugline/, not `{base}`");
    build_for(&format!("/{base}/").replace("//", "/"))?;
    empty(UPLOAD)?;
    copy_folder(Path::new(SITE), Path::new(UPLOAD))?;
    println!("Upload the folder {UPLOAD}. The files to take are in {UPLOAD}/downloads.");
    Ok(())
}

/// The site imports `tugline` by name, as any user of the package does.
fn pages() -> Result<()> {
    empty(SITE)?;
    fs::copy("dist/theme-init.js", format!("{SITE}/theme-init.js"))?;
    esbuild(&format!(
        "site/index.html site/playground/index.html site/style.css site/main.ts site/icon.svg \
         site/room.svg site/playground/main.ts site/playground/style.css --loader:.html=copy --loader:.svg=copy \
         --format=esm --splitting --minify --outbase=site --outdir={SITE}"
    ))
}

/// The playground and the manual run their code as it stands. An import map names these modules.
fn scenes() -> Result<()> {
    let playground = Path::new(SITE).join("playground");
    copy_folder(Path::new("site/playground/scenes"), &playground.join("scenes"))?;
    let modules = playground.join("modules");
    fs::create_dir_all(&modules)?;
    for file in ["engine.js", "rope.js", "canvas.js", "rapier.js", "3d.js", "three.js"] {
        fs::copy(Path::new("dist").join(file), modules.join(file))?;
    }
    let three = format!("--format=esm --minify --outdir={}", modules.join("three").display());
    esbuild(&format!("index=three {three}"))?;
    for addon in ["controls/OrbitControls", "environments/RoomEnvironment"] {
        esbuild(&format!(
            "addons/{addon}=./node_modules/three/examples/jsm/{addon}.js --external:three {three}"
        ))?;
    }
    esbuild(&format!(
        "@dimforge/rapier2d-compat --format=esm --minify --outfile={}",
        modules.join("rapier2d.js").display()
    ))
}

fn downloads() -> Result<()> {
    const STAGE: &str = "target/package";

    let folder = std::path::absolute(Path::new(SITE).join("downloads"))?;
    fs::create_dir_all(&folder)?;
    for file in DOWNLOADS {
        fs::copy(Path::new("dist").join(file), folder.join(file))?;
    }
    // npm runs `prepare` whenever it packs a folder, so it is given a copy without that script.
    empty(STAGE)?;
    copy_folder(Path::new("dist"), &Path::new(STAGE).join("dist"))?;
    for file in ["package.json", "README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(file, Path::new(STAGE).join(file))?;
    }
    output(npm("pkg delete scripts")?.current_dir(STAGE))?;
    output(npm("pack --silent --pack-destination")?.arg(folder).current_dir(STAGE)).map(drop)
}
