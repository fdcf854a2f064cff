//! Says which things each contact is between, for the caller.

use super::collider::Collider;
use super::pair::{Pair, Sides};
use crate::math::Vector;
use crate::state::contact::Touch;
use crate::terms::{Contact, Node, Place, Rigid};

impl Collider {
    /// One for each contact that has been pressed in a step of so many `seconds`.
    pub fn touches<'a>(
        &'a self,
        nodes: &'a [Node],
        bodies: &'a [Rigid],
        seconds: f64,
    ) -> impl Iterator<Item = Touch> + 'a {
        self.pairs.iter().filter_map(move |pair| {
            let contact = &self.contacts[pair.contact? as usize];
            (contact.is_near && contact.is_pressed())
                .then(|| self.touch(pair, contact, nodes, bodies, seconds))
        })
    }

    fn touch(
        &self,
        pair: &Pair,
        contact: &Contact,
        nodes: &[Node],
        bodies: &[Rigid],
        seconds: f64,
    ) -> Touch {
        let of_rope = |node: usize| (self.line_of(node).id.0, false);
        let of_shape = |shape: usize| match &self.shapes[shape] {
            it if it.body.is_none() => (it.placed.whole().0, true),
            it => (bodies[it.body.unwrap_or_default()].id, false),
        };
        // Each side's id, and whether it is an obstacle.
        let [first, second] = match pair.sides {
            Sides::PointOnCore { point: node, core: shape }
            | Sides::LinkOnCorner { link: node, shape, .. } => [of_rope(node), of_shape(shape)],
            Sides::CornerOnCore { shape, core, .. } => [of_shape(shape), of_shape(core)],
            Sides::PointOnPoint { point: node, other }
            | Sides::LinkOnPoint { link: node, other } => [of_rope(node), of_rope(other)],
        };
        let at: Vector = match contact.places {
            [Place::Body { node, lever }, _] | [_, Place::Body { node, lever }] => {
                let body = bodies.partition_point(|body| body.node < node);
                nodes[node].at + lever * bodies[body].gyration
            }
            [place, _] => {
                place.moved(|node| nodes[node].at)
                    - contact.normal * self.line_of(pair.node()).radius
            }
        };
        let (hardest, normal) = (contact.pressing(), -contact.normal);
        let touch = Touch {
            pair: [first.0, second.0],
            impulse: normal * (hardest * seconds),
            hardest,
            at,
            normal,
        };
        if first.1 || (!second.1 && second.0 < first.0) { touch.reversed() } else { touch }
    }
}
