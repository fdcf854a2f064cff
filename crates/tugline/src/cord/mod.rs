//! What a hand does to a rope, and the switch that is made of the two.

mod detent;
mod grip;
mod hand;
mod hanging;
mod hold;
mod pendant;
mod settle;
mod slack;
mod spring;
mod sway;
mod switch;
mod weight;

pub use detent::CordEvent;
pub use hand::Hand;
pub use hanging::CordOptions;
pub use pendant::Pendant;
pub use switch::Cord;
