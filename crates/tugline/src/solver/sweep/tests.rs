//! The sweep, against a dense solve of the same terms.

use alloc::vec::Vec;

use fastrand::Rng;

use crate::math::Block;
use crate::math::sparse::Sparse;
use crate::math::{DIMENSIONS, Vector};
use crate::solver::trial::Trial;
use crate::terms::{Detail, Link, Node, Place, Span};

/// A random chain, and a matrix with some springs on its points and links if it `is_pressed`.
fn any_chain(seed: u64, is_pressed: bool) -> (Trial, Vec<Detail>, Sparse) {
    let (rng, links) = (&mut Rng::with_seed(seed), seed as usize % 12);
    let vector = |rng: &mut Rng| Vector::from([0; DIMENSIONS].map(|_| rng.f64() - 0.5));
    let (mut trial, mut matrix) = (Trial::new(links + 1, links), Sparse::default());
    for (i, node) in trial.nodes.iter_mut().enumerate() {
        let at = Vector::X * i as f64 + vector(rng);
        let link = Link {
            wanted: 0.5 + rng.f64(),
            give: 1e-3 * rng.f64() + 1e-4,
            tension: 40.0 * rng.f64() - 20.0,
        };
        *node =
            Node { from: at, at, target: at + vector(rng), inertia: 1e3_f64.powf(rng.f64()), link };
    }
    let mut details = alloc::vec![Detail::default(); links + 1];
    for (detail, ends) in details.iter_mut().zip(trial.nodes.windows(2)) {
        detail.span = Span { rest: 1e-3, ..Span::default() };
        detail.span.measure(ends[1].at - ends[0].at, &ends[0].link);
    }
    matrix.set_pattern(links + 1, &(0..links as u32).map(|i| [i, i + 1]).collect::<Vec<_>>());
    for node in (0..=links).filter(|_| is_pressed) {
        let stiffness =
            Block::spring(vector(rng).direction_or(Vector::DOWN), 1e4 * rng.f64(), rng.f64());
        let place = match rng.u8(..3) {
            0 => Place::Point(node),
            1 if node < links => Place::Link { node, share: rng.f64() },
            _ => continue,
        };
        Place::add_spring([place, Place::Fixed], stiffness, vector(rng) * 100.0, &mut matrix);
    }
    (trial, details, matrix)
}

/// Each node's move, and each link's tension.
fn solve_densely(
    nodes: &[Node],
    details: &[Detail],
    mut matrix: Sparse,
) -> (Vec<Vector>, Vec<f64>) {
    matrix.add_inertias(0, nodes.iter().map(|it| (it.inertia, (it.target - it.at) * it.inertia)));
    let links = || (0..nodes.len() - 1).map(|i| (i, nodes[i].link, details[i].span));
    links().for_each(|(i, link, span)| link.add_to(i, &span, &mut matrix));
    let moves = matrix.solved_densely();
    let length = |i: usize, span: Span| span.length + span.axis.dot(moves[i + 1] - moves[i]);
    let tensions =
        links().map(|(i, link, span)| (length(i, span) - link.wanted) / link.give).collect();
    (moves, tensions)
}

/// `solve` gives each node's move.
fn check(is_pressed: bool, solve: fn(&mut Trial, &[Detail], &mut Sparse) -> Vec<Vector>) {
    for seed in 0..240 {
        let (mut trial, details, mut matrix) = any_chain(seed, is_pressed);
        let (moves, tensions) = solve_densely(&trial.nodes, &details, matrix.clone());
        for (i, moved) in solve(&mut trial, &details, &mut matrix).into_iter().enumerate() {
            assert!((moved - moves[i]).length() < 1e-8, "seed {seed}, node {i}");
            let tension = trial.nodes[i].link.tension;
            assert!(tensions.get(i).is_none_or(|it| (tension - it).abs() < 1e-5), "seed {seed}");
        }
    }
}

#[test]
fn it_agrees_with_a_dense_solve() {
    check(false, |trial, _, _| {
        trial.sweep();
        trial.nodes.iter().map(Node::way).collect()
    });
}

#[test]
#[cfg(not(dim3))]
fn it_does_when_pressed_too() {
    check(true, |trial, details, matrix| {
        trial.sweep.solve(&mut trial.nodes, details, matrix);
        (0..details.len()).map(|node| matrix.moved(node)).collect()
    });
}
