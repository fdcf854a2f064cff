//! The 3D engine, through its public interface.

mod bodies;
mod flat;
mod knots;
mod mechanics;
mod random;
mod scenes;
#[path = "../../../tugline/tests/engine/trials.rs"]
mod trials;
