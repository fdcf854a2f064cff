//! Compiles the engine to wasm, in forms that need no `.wasm` file to be served.

use std::fs;

use anyhow::{Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::shell::{npm_tool, run};
use crate::toolchain::{TARGET, wasm_cargo};

pub const GENERATED: &str = "web/generated";

/// Flips bits of each byte of an embedded module, so that the commonest become the letters that
/// JavaScript is made of, and compress along with it. `web/src/wasm.ts` flips them back.
const MASK: u8 = 105;

/// The element's engine: bare exports, as small as they can be made, in a JavaScript literal.
pub fn cord() -> Result<String> {
    // Loop strength reduction adds code, and the browser's compiler does it anyway.
    let compiled = compile(
        "cord",
        "wasm-small",
        "-Cllvm-args=--disable-lsr --remap-path-prefix=crates/tugline/src=",
    )?;
    let optimised = compiled.replace(".wasm", "-opt.wasm");
    let modified = |file: &str| fs::metadata(file).and_then(|file| file.modified()).ok();
    if modified(&optimised) < modified(&compiled) {
        let words = "-Oz --converge --low-memory-unused --zero-filled-memory --enable-simd --enable-sign-ext \
                     --enable-bulk-memory --enable-nontrapping-float-to-int \
                     --enable-call-indirect-overlong --strip-debug --strip-producers \
                     --strip-target-features";
        run(npm_tool("wasm-opt", words).args([&compiled, "-o", &optimised]))?;
    }
    literal(&optimised)
}

/// The engine of `tugline/rope`, in `rope-wasm.js`, with its typed bindings in `rope.js`.
pub fn rope() -> Result<()> {
    Bindgen::new()
        .input_path(compile("rope", "wasm-fast", "")?)
        .out_name("rope")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(GENERATED)?;
    let (stem, wasm) = (format!("{GENERATED}/rope-wasm"), format!("{GENERATED}/rope_bg.wasm"));
    fs::write(format!("{stem}.js"), format!("export default {};\n", literal(&wasm)?))?;
    Ok(fs::write(format!("{stem}.d.ts"), "declare const wasm: string;\nexport default wasm;\n")?)
}

/// Returns the path of the module.
fn compile(feature: &str, profile: &str, flags: &str) -> Result<String> {
    let mut cargo = wasm_cargo(&format!(
        "build --package tugline-wasm --features {feature} --profile {profile} --target {TARGET} \
         --target-dir target/{profile}"
    ))?;
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS");
    run(cargo.env("RUSTFLAGS", format!("-Ctarget-feature=+simd128 {flags}")))?;
    Ok(format!("target/{profile}/{TARGET}/{profile}/tugline_wasm.wasm"))
}

/// A module as a string with a character for each byte. Base64 would hide its repeats from gzip,
/// and cost a quarter more.
fn literal(module: &str) -> Result<String> {
    let bytes = fs::read(module)?;
    // The engine's square root relies on LLVM making an instruction of it.
    let imports_c = bytes.windows(4).any(|window| window == b"\x03env");
    ensure!(!imports_c, "{module} imports a C function, which no host provides");

    let characters = bytes.iter().map(|byte| match byte ^ MASK {
        special @ (b'\\' | b'`' | b'\r' | 0) => format!("\\x{special:02x}"),
        plain => char::from(plain).to_string(),
    });
    Ok(format!("`{}`", String::from_iter(characters).replace("${", "\\${")))
}
