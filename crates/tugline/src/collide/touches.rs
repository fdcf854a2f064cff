//! Says which things each contact is between, for the caller.

use super::collider::Collider;
use super::pair::{Owner, Pair};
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
        // Each side's id, and whether it is an obstacle.
        let [first, second] = pair.sides.owners().map(|owner| match owner {
            Owner::Nodes(nodes) => (self.line_of(nodes.start).id.0, false),
            Owner::Shape(shape) => match self.shapes[shape].body {
                Some(body) => (bodies[body].id, false),
                None => (self.shapes[shape].placed.whole().0, true),
            },
        });
        let at: Vector = match contact.places {
            [Place::Body { node, lever }, _] | [_, Place::Body { node, lever }] => {
                let body = bodies.partition_point(|body| body.node < node);
                nodes[node].at + lever.arm * bodies[body].chart.gyration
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
