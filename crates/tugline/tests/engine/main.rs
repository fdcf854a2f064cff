//! The engine, through its public interface.

mod allocation;
mod arguments;
mod cord;
mod hand;
mod measure;
mod mechanics;
mod obstacles;
mod repeatable;
mod rope;
mod unbreakable;
mod verlet;
mod world;
