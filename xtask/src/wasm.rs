//! Compiles the engine to wasm, in forms that need no `.wasm` file to be served.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{npm_tool, run, target_dir};
use crate::toolchain::{TARGET, wasm_cargo};

pub const GENERATED: &str = "web/generated";

/// Flips bits of each byte of an embedded module, so that the commonest become the letters that
/// JavaScript is made of, and compress along with it. `seven-bit.ts` flips them back.
const MASK: u8 = 109;

/// The sweep works on both halves of a rope at once.
const SIMD: &str = "-Ctarget-feature=+simd128";

/// Each keeps LLVM from copying code, for no gain in speed. In turn they take 21, 7 and 3 kB off the
/// gzipped engine of `tugline/rope`. The elements are built for size, and need none of them.
const LEAN: [&str; 3] = [
    "-Cllvm-args=--inline-threshold=25",
    "-Cno-vectorize-loops -Cllvm-args=--unroll-runtime=false \
     -Cllvm-args=--unroll-allow-partial=false -Cllvm-args=--unroll-allow-peeling=false",
    "-Cllvm-args=--disable-lsr",
];

/// An element's engine: bare exports, built for size, in a JavaScript literal.
pub fn element(feature: &str) -> Result<String> {
    optimise(&compile("tugline-wasm", feature, "wasm-small", "")?, "-Oz")
}

/// The engine of `tugline/rope` or `tugline/3d`, from this `package`. The `folder` gets it as
/// `rope-wasm.js`, and its typed bindings as `rope.js`.
pub fn rope(package: &str, folder: &str) -> Result<()> {
    Bindgen::new()
        .input_path(compile(package, "rope", "wasm-fast", &LEAN.join(" "))?)
        .out_name("rope")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    let passes = "--enable-reference-types --enable-multivalue -Oz";
    let text = optimise(&Path::new(folder).join("rope_bg.wasm"), passes)?;
    let stem = format!("{folder}/rope-wasm");
    fs::write(format!("{stem}.js"), format!("export default {text};\n"))?;
    Ok(fs::write(format!("{stem}.d.ts"), "declare const wasm: string;\nexport default wasm;\n")?)
}

/// Runs wasm-opt, which is slow, unless it has been given the same before.
fn optimise(module: &Path, passes: &str) -> Result<String> {
    let words = format!(
        "{passes} --low-memory-unused --zero-filled-memory --enable-simd --enable-sign-ext \
         --enable-bulk-memory --enable-nontrapping-float-to-int --enable-call-indirect-overlong \
         --strip-debug --strip-producers --strip-target-features"
    );
    let mut hasher = DefaultHasher::new();
    (read(module)?, &words, fs::read("node_modules/binaryen/package.json")?).hash(&mut hasher);
    let folder = target_dir().join("wasm-opt");
    let optimised = folder.join(format!("{:x}.wasm", hasher.finish()));
    if !optimised.exists() {
        fs::create_dir_all(folder)?;
        run(npm_tool("wasm-opt", &words).arg(module).arg("-o").arg(&optimised))?;
    }
    Ok(seven_bit(&fs::read(optimised)?))
}

/// Returns the path of the module.
fn compile(package: &str, feature: &str, profile: &str, flags: &str) -> Result<PathBuf> {
    // Cargo locks a folder while it builds, so each profile has its own.
    let folder = target_dir().join(profile);
    let mut cargo = wasm_cargo(&format!(
        "build --package {package} --features {feature} --profile {profile} --target {TARGET}"
    ))?;
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS").env("RUSTFLAGS", format!("{SIMD} {flags}"));
    run(cargo.arg("--target-dir").arg(&folder))?;
    Ok(folder.join(format!("{TARGET}/{profile}/{}.wasm", package.replace('-', "_"))))
}

fn read(module: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(module)?;
    // The engine's square root relies on LLVM making an instruction of it.
    let imports_c = bytes.windows(4).any(|window| window == b"\x03env");
    ensure!(!imports_c, "{} imports a C function, which no host provides", module.display());
    Ok(bytes)
}

/// Bytes as a JavaScript literal of 7-bit text, which reads the same in any charset that extends
/// ASCII. Base64 does too, but hides repeats from gzip, and would put the element over its budget.
fn seven_bit(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    for byte in bytes.iter().map(|byte| byte ^ MASK) {
        match byte {
            128.. => text.push(b'#'),
            b'#' | b'%' => text.push(b'%'),
            _ => {}
        }
        text.push(byte & 127);
    }
    let characters = text.into_iter().map(|byte| match byte {
        // Editors change line ends, and HTML changes 0.
        0 | b'\n' | b'\r' => format!("\\x{byte:02x}"),
        b'\\' | b'\'' => format!("\\{}", char::from(byte)),
        _ => char::from(byte).to_string(),
    });
    format!("'{}'", String::from_iter(characters))
}
