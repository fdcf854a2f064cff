//! Ropes with the real Rapier, in metres and with y up.

mod colliders;
mod jobs;
mod joints;
mod manners;
mod random;
mod walls;
mod yard;
