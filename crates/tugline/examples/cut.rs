//! Cuts a swinging rope, lets the far part fall past a peg to the floor, and draws it all as an SVG.
//!
//! Usage: `cargo run --example cut [file]`. The file is `cut.svg` unless you name one.

use std::error::Error;
use std::fmt::Write;

use tugline::{Obstacle, Rope, RopeOptions};

fn main() -> Result<(), Box<dyn Error>> {
    let mut rope =
        Rope::new([200.0, 20.0], [-20.0, 90.0], 60, RopeOptions::default().damping(0.4))?;
    rope.pin(0)?;
    rope.add_obstacle(Obstacle::circle([330.0, 290.0], 24.0).friction(0.3))?;
    rope.add_obstacle(Obstacle::capsule([-999.0, 406.0], [999.0, 406.0], 6.0).friction(0.5))?;

    let mut svg = String::from(concat!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-40 0 680 420' fill='none'>\n",
        "<path d='M-40 0h680v420H-40z' fill='#faf5ea'/><path d='M-40 401h680v19H-40z' fill='#d9ccb0'/>\n",
        "<circle cx='330' cy='290' r='23' fill='#d9ccb0'/>\n",
    ));
    let mut parts = vec![rope];
    for frame in 0..36 {
        if frame == 12 {
            let far = parts[0].cut(14)?;
            parts.push(far);
        }
        for (part, colour) in parts.iter_mut().zip(["#27586a", "#c2571f"]) {
            let points: Vec<_> =
                part.points().map(|at| format!("{:.1},{:.1}", at.x, at.y)).collect();
            let (points, opacity) = (points.join(" "), 0.2 + f64::from(frame) / 45.0);
            writeln!(
                svg,
                "<polyline points='{points}' stroke='{colour}' opacity='{opacity:.2}'/>"
            )?;
            part.step(0.05)?;
        }
    }

    let file = std::env::args().nth(1).unwrap_or_else(|| "cut.svg".to_owned());
    std::fs::write(&file, svg + "</svg>\n")?;
    println!("Wrote {file}");
    Ok(())
}
