//! Ropes with the real Rapier, in metres and with y up.

mod colliders;
mod jobs;
mod manners;
mod yard;
