//! The lamp on a machine that cannot show it.

#![cfg(target_os = "linux")]

use std::process::Command;

#[test]
fn with_no_display_it_says_so_and_names_the_web_lamp() {
    let output = Command::new(env!("CARGO_BIN_EXE_tugline-lamp")).env_clear().output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("no display") && message.contains("cargo xtask serve"), "{message}");
}
