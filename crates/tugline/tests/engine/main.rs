//! The engine, through its public interface.

mod abilities;
mod allocation;
mod arguments;
mod clocks;
mod cord;
mod hand;
mod host;
mod in_the_hand;
mod measure;
mod mechanics;
mod obstacles;
mod random_calls;
mod recovery;
mod repeatable;
mod rope;
mod time;
mod unbreakable;
mod verlet;
mod world;
mod world_editing;
mod world_jobs;
mod world_mechanics;
mod world_random;
mod world_shapes;
mod worlds;
