//! Each term's stiffness, against the change of its force as each node is moved a little.

use alloc::vec::Vec;

use fastrand::Rng;

use super::bend::Joint;
use super::*;
use crate::math::sparse::Sparse;
use crate::math::{DIMENSIONS, Spin, Vector};
use crate::state::contact::Memory;
use crate::state::settings::Settings;

const NODES: usize = 4;

fn any_vector(rng: &mut Rng) -> Vector {
    [0; DIMENSIONS].map(|_| rng.f64() - 0.5).into()
}

/// Nodes about 1 apart, in a rough line.
fn any_nodes(rng: &mut Rng) -> Vec<Node> {
    let places = (0..NODES).map(|i| Vector::X * i as f64 + any_vector(rng) * 0.5);
    places.map(|at| Node { from: at, at, target: at, inertia: 1.0, ..Node::default() }).collect()
}

/// Checks what a term adds to a matrix, to within a `share` of its greatest stiffness.
#[track_caller]
fn check(nodes: &[Node], share: f64, add: impl Fn(&[Node], &mut Sparse)) {
    const NUDGE: f64 = 1e-7;

    let edges: Vec<_> = (0..NODES as u32).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
    let assemble = |nodes: &[Node]| {
        let mut matrix = Sparse::default();
        matrix.set_pattern(NODES, &edges);
        add(nodes, &mut matrix);
        matrix
    };
    let (matrix, mut worst, mut most) = (assemble(nodes), 0.0_f64, 0.0_f64);
    for (moved, axis) in (0..NODES).flat_map(|node| Vector::AXES.map(|axis| (node, axis))) {
        let [ahead, behind] = [NUDGE, -NUDGE].map(|nudge| {
            let mut nodes = nodes.to_vec();
            nodes[moved].at += axis * nudge;
            assemble(&nodes)
        });
        for node in 0..NODES {
            let found = (behind.row(node).1 - ahead.row(node).1) / (2.0 * NUDGE);
            let stated = matrix.block(node, moved).times(axis);
            (worst, most) = (worst.max((found - stated).length()), most.max(found.length()));
        }
    }
    assert!(most > 0.0 && worst <= share * most, "off by {worst} of {most}");
}

fn for_each_case(test: impl Fn(&mut Rng, &[Node])) {
    for rng in &mut (0..50).map(Rng::with_seed).collect::<Vec<_>>() {
        let nodes = any_nodes(rng);
        test(rng, &nodes);
    }
}

fn add_link(link: Link, nodes: &[Node], matrix: &mut Sparse) {
    let mut span = Span { rest: 1.0, ..Span::default() };
    span.measure(nodes[2].at - nodes[1].at, &link);
    link.add_to(1, &span, matrix);
}

#[test]
fn a_taut_link_resists_being_stretched_and_turned() {
    for_each_case(|rng, nodes| {
        let (length, tension) = ((nodes[2].at - nodes[1].at).length(), 10.0 * rng.f64());
        let link = Link { wanted: length - 0.01 * tension, give: 0.01, tension };
        check(nodes, 1e-6, |nodes, matrix| add_link(link, nodes, matrix));
    });
}

#[test]
fn a_slack_link_stands_in_as_the_spring_that_its_barrier_is() {
    for_each_case(|rng, nodes| {
        let (rest, blur) = (1.7 + rng.f64(), Blur { before: 0.3, now: 0.3 });
        // Its tension times its slack is the blur.
        check(nodes, 1e-6, |nodes, matrix| {
            let length = (nodes[2].at - nodes[1].at).length();
            let slack = SlackLink {
                tension: 2.0 * rest * blur.now / (rest * rest - length * length),
                length,
            };
            add_link(slack.stand_in(rest, 0.0, blur), nodes, matrix);
        });
    });
}

#[test]
fn a_joint_resists_being_bent() {
    for_each_case(|rng, nodes| {
        let settings = Settings { bending: 1.0 + rng.f64(), ..Settings::LIVELY };
        let joint = Joint::new([0.5 + rng.f64(), 0.5 + rng.f64()], 1.0, &settings);
        check(nodes, 1e-6, |nodes, matrix| joint.add_to(1, [1, 2, 3].map(|i| nodes[i].at), matrix));
    });
}

/// A body whose centre is node 2.
#[cfg(not(dim3))]
fn body(nodes: &[Node]) -> [Rigid; 1] {
    use crate::geometry::{Frame, Pose};

    let frames = [Frame::new(Pose::unturned(Vector::ZERO)); 2];
    let mut body = Rigid { id: 0, node: 2, chart: Chart::new(2.0), center: Vector::ZERO, frames };
    body.follow(nodes, true);
    [body]
}

#[test]
#[cfg(not(dim3))]
fn a_tie_resists_being_parted_and_its_pull_resists_the_turning_of_a_body() {
    for_each_case(|rng, nodes| {
        let (place, pull) = (any_vector(rng) * 4.0, 30.0 * rng.f64());
        for end in [End::Point(2), End::Body(0, place)] {
            let mut tie = Spring { rate: 100.0, ..Spring::new([end, End::Point(0)]) };
            tie.measure(nodes, &body(nodes));
            // It pulls straight away from the centre, as what hangs on it does.
            tie.force = body(nodes)[0].frames[1].turn(place) * pull;
            tie.aim = tie.gap + tie.force / tie.rate;
            check(nodes, 1e-6, |nodes, matrix| {
                let (mut tie, bodies) = (tie, body(nodes));
                tie.measure(nodes, &bodies);
                tie.add_to(&bodies, matrix);
            });
        }
    });
}

#[test]
#[cfg(not(dim3))]
fn a_stop_resists_being_sunk_into() {
    use crate::state::restraint::{self, Hold, Measure};

    for_each_case(|rng, nodes| {
        let (place, normal) = (any_vector(rng), any_vector(rng).direction_or(Vector::DOWN));
        let level = normal.dot(End::Body(0, place).start(nodes, &body(nodes))) + 1e-6;
        let height = (Measure::Height { places: [place, Vector::ZERO], normal }, level);
        let arc =
            (Measure::Arc { radius: 3.0 }, 3.0 * body(nodes)[0].chart.turn(nodes[3].from) + 1e-6);
        for ((measure, level), hold) in
            [(height, Hold::Above), (height, Hold::At), (arc, Hold::Near { rate: 50.0, most: 1e3 })]
        {
            let rule = restraint::Stop { measure, other: None, levels: [level; 2], hold };
            check(nodes, 1e-5, |nodes, matrix| {
                let mut stop = Stop::new(rule, 0, &body(nodes));
                stop.measure(nodes, &body(nodes), 1.0);
                let firmness = Firmness { give: 1e-2, slop: 1.0, inertia: 1.0 };
                stop.add_to(firmness, 0.0, &body(nodes), matrix);
            });
        }
    });
}

#[test]
fn a_contact_resists_being_sunk_into_and_slid() {
    for_each_case(|rng, nodes| {
        let (normal, lever) = (any_vector(rng).direction_or(Vector::DOWN), any_vector(rng));
        let (link, body) = (
            Place::Link { node: 0, share: rng.f64() },
            Place::Body { node: 2, lever: Chart::new(1.0).lever(lever) },
        );
        let slid: Spin = normal.cross(any_vector(rng)) * 0.3;
        for places in [[Place::Point(1), Place::Fixed], [link, Place::Point(3)], [link, body]] {
            check(nodes, 1e-5, |nodes, matrix| {
                let mut contact = Contact::new(Memory { force: 5.0, slid, ..Memory::default() });
                (contact.roughness, contact.size, contact.slop) = (0.5, 1.0, 0.01);
                (contact.places, contact.normal) = (places, normal);
                let way =
                    places[0].moved(|it| nodes[it].way()) - places[1].moved(|it| nodes[it].way());
                (contact.hold.gap, contact.hold.most) = (normal.dot(way), f64::INFINITY);
                contact.measure(way, nodes, 4.0);
                contact.add_to(1e-6, 0.0, matrix);
            });
        }
    });
}

#[test]
fn rope_that_runs_through_a_slider_pulls_on_its_links_and_has_its_inertia() {
    for_each_case(|rng, nodes| {
        // The slider is node 1, and the x of node 3 stands for what has run through it.
        let (rate, start) = (10.0 * rng.f64(), nodes.to_vec());
        check(nodes, 1e-6, |moved, matrix| {
            let (mut nodes, mut details, mut flow) =
                (moved.to_vec(), [Detail::default(); NODES], Flow::new(1, 3, false));
            for (i, ends) in start[..3].windows(2).enumerate() {
                nodes[i].link =
                    Link { wanted: (ends[1].at - ends[0].at).length(), give: 0.01, tension: 0.0 };
                details[i].span.rest = 1.0;
                details[i].span.measure(moved[i + 1].at - moved[i].at, &nodes[i].link);
            }
            flow.density = 2.0;
            let stairs = Stairs { risers: [-1.0, 0.0, 0.0, 1.0], treads: [0.0; 3] };
            flow.begin(stairs, moved[3].way().x, &mut nodes, &mut details);
            flow.add_to(None, &nodes, &details, matrix);
            flow.add_inertia([rate, 0.0], &nodes, &details, matrix);
            (0..2).for_each(|i| nodes[i].link.add_to(i, &details[i].span, matrix));
        });
    });
}
