//! Two loads over a peg. Friction holds them up to a ratio of exp(μπ).

use std::f64::consts::PI;

use tugline::{Error, Obstacle, Rope, RopeOptions};

fn main() -> Result<(), Error> {
    for friction in [0.0, 0.1, 0.2, 0.3] {
        // In metres: up one side of a 10 cm peg, over it, and down the other.
        let side = |x: f64| (1..=150).map(move |i| [x, f64::from(i) * 0.015]);
        let turn = (0..=20).map(|i| (PI * f64::from(i) / 20.0).sin_cos());
        let shape = side(-0.1)
            .rev()
            .chain(turn.map(|(sin, cos)| [-0.1 * cos, -0.1 * sin]))
            .chain(side(0.1));

        let mut rope = Rope::through(shape, RopeOptions::default().gravity([0.0, 9.81]))?;
        rope.set_mass(0, 10_000.0)?;
        rope.set_mass(320, 20_000.0)?;
        rope.add_obstacle(Obstacle::circle([0.0, 0.0], 0.1).friction(friction))?;

        for _ in 0..60 {
            rope.step(1.0 / 60.0)?;
        }
        let fallen = rope.point(320).map_or(0.0, |load| load.y - 2.25);
        let holds = (friction * PI).exp();
        println!(
            "friction {friction:.1} holds {holds:.2} to 1; at 2 to 1 the load fell {fallen:.2} m in 1 s"
        );
    }
    Ok(())
}
