//! A string leans in the wind until its drag and its weight line up.

use tugline::{Error, Rope, RopeOptions};

fn main() -> Result<(), Error> {
    for speed in [100.0, 300.0, 900.0] {
        let options = RopeOptions::default().damping(2.0).wind([speed, 0.0]);
        let mut string = Rope::hanging([0.0, 0.0], 200.0, 5.0, options)?;
        while !string.is_asleep() {
            string.step(0.25)?;
        }

        let lean = string.points().last().map_or(0.0, |end| end.x.atan2(end.y));
        println!("a wind of {speed} px/s leans it by {:.1}°", lean.to_degrees());
    }
    Ok(())
}
