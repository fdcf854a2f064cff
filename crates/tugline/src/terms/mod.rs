//! The forces in a step. Each term is measured at the latest guess, adds its force and its
//! stiffness to the matrix, and then takes in the move that the solve gives.

pub(crate) mod bend;
mod bound;
mod contact;
mod flow;
mod friction;
pub(crate) mod hand;
mod link;
mod node;
mod place;
mod slack;
#[cfg_attr(not(dim3), path = "d2/mod.rs")]
#[cfg_attr(dim3, path = "d3/mod.rs")]
mod space;
mod spring;
mod stop;

pub(crate) use bound::{Blur, Bound, Law, Tally};
pub(crate) use contact::Contact;
pub(crate) use flow::{Flow, Stairs};
pub(crate) use link::{Link, Span};
pub(crate) use node::{Detail, Node, Rigid};
pub(crate) use place::Place;
pub(crate) use slack::SlackLink;
pub(crate) use space::{Chart, Lever, Traction};
pub(crate) use spring::{End, Spring};
pub(crate) use stop::{Firmness, Stop};

#[cfg(test)]
mod tests;
