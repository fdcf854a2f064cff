//! The 3D engine, through its public interface.

mod abilities;
mod bodies;
mod flat;
mod knots;
mod mechanics;
mod random;
#[cfg(feature = "save")]
mod saving;
mod scenes;
#[path = "../../../tugline/tests/engine/trials.rs"]
mod trials;
