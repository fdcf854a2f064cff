//! The project's workshop: `cargo xtask <command>`.

mod art;
mod bench;
mod browsers;
mod check;
mod manual;
mod package;
mod serve;
mod shell;
mod site;
mod toolchain;
mod wasm;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};

const USAGE: &str = "\
Usage: cargo xtask <command>

  serve [--port N]       build the site and serve it on 127.0.0.1 (port 8080; 0 picks a free one)
  package                build the npm package into dist/
  build                  build that, and the site into target/site/
  release [--base PATH]  put the site in target/upload/, to be served at PATH (default: /)
  test                   run the lints, and the tests of the engine, of Node and of one browser
  test --rest            after that, test the other browsers, the site, frameworks and installs
  bench                  measure speed, accuracy and size beside the peers";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `--port=80` means `--port 80`.
    match run(&arguments.iter().flat_map(|it| it.splitn(2, '=')).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    match *arguments {
        ["serve"] => serve::serve(8080),
        ["serve", "--port", port] => serve::serve(parse_port(port)?),
        ["package"] => package::package(),
        ["build"] => site::build(),
        ["release"] => site::release("/"),
        ["release", "--base", base] => site::release(base),
        ["test"] => check::quick(),
        ["test", "--rest"] => check::rest(),
        ["bench"] => bench::bench(),
        [] | ["help" | "--help" | "-h"] | [_, "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}

fn parse_port(text: &str) -> Result<u16> {
    text.parse().ok().with_context(|| format!("--port must be from 0 to 65535, not `{text}`"))
}
