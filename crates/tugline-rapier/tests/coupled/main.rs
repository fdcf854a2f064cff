//! Ropes with the real Rapier, in metres and with y up.

mod colliders;
mod games;
mod jobs;
mod joints;
mod manners;
mod random;
mod scenes;
mod settings;
mod walls;
mod yard;
