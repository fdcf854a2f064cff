//! The engine, through its public interface.

mod abilities;
mod allocation;
mod arguments;
mod breaking;
mod clocks;
mod contacts;
mod cord;
mod forces;
mod games;
mod hand;
mod host;
mod in_the_hand;
mod layers;
mod measure;
mod mechanics;
mod nothing_passes;
mod obstacles;
mod queries;
mod random_calls;
mod recovery;
mod repeatable;
mod rope;
#[cfg(feature = "save")]
mod saving;
mod sliders;
mod things_meet;
mod time;
mod trials;
mod unbreakable;
mod verlet;
mod winches;
mod world;
mod world_boxed;
#[cfg(feature = "save")]
mod world_calls;
mod world_editing;
mod world_jobs;
mod world_mechanics;
mod world_random;
mod world_shapes;
mod worlds;
