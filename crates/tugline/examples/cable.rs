//! A stiff cable, clamped level, beside what beam theory says of it.

use tugline::{Error, Rope, RopeOptions};

fn main() -> Result<(), Error> {
    for stiffness in [1e10, 3e10, 1e11] {
        let options = RopeOptions::default().bending(stiffness).damping(3.0);
        let mut cable = Rope::new([-1.0, 0.0], [199.0, 0.0], 100, options)?;
        // Two pins side by side make a clamp.
        cable.pin(0)?;
        cable.pin(1)?;
        while !cable.is_asleep() {
            cable.step(0.25)?;
        }

        let sag = cable.point(100).map_or(0.0, |tip| tip.y);
        let theory = 490.0 * 200_f64.powi(4) / (8.0 * stiffness);
        println!("EI {stiffness:e}: the tip sags {sag:.2} px; wL⁴/8EI is {theory:.2}");
    }
    Ok(())
}
