//! A desk lamp that you switch by tugging its cord.

mod framing;
mod lamp;
mod layers;
mod scene;

use std::env;
use std::process::ExitCode;

use eframe::egui::ViewportBuilder;

fn main() -> ExitCode {
    let viewport = ViewportBuilder::default()
        .with_title("Tugline")
        .with_inner_size([1100.0, 760.0])
        .with_min_inner_size([360.0, 520.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let result =
        eframe::run_native("tugline-lamp", options, Box::new(|_| Ok(Box::<lamp::Lamp>::default())));

    let Err(error) = result else { return ExitCode::SUCCESS };
    if has_display() {
        eprintln!("tugline-lamp could not open a window on the display: {error}");
    } else {
        eprintln!("tugline-lamp found no display to open a window on.");
    }
    eprintln!("To see the lamp in a browser, run `cargo xtask serve`.");
    ExitCode::FAILURE
}

fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
