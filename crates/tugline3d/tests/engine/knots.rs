//! Solid rope in knots and heaps.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use tugline3d::{Quat, Rope, RopeId, RopeOptions, Vec3, World};

use crate::scenes::*;

const LINK: f64 = 0.05;
const RADIUS: f64 = 0.024;

/// A closed `curve` that is opened where it reaches farthest along x, and given two tails along y.
fn opened(curve: impl Fn(f64) -> Vec3) -> Vec<Vec3> {
    let ends = [0.2, TAU - 0.2];
    let tail = |end: f64, t: f64| {
        let at = curve(end);
        at + Vec3::new(0.15 * t.min(1.0), 0.15 * (t - 1.0).max(0.0) * at.y.signum(), 0.0)
    };
    let whole = |t: f64| match t {
        t if t < ends[0] => tail(ends[0], ends[0] - t),
        t if t > ends[1] => tail(ends[1], t - ends[1]),
        t => curve(t),
    };
    along(whole, [ends[0] - 6.0, ends[1] + 6.0], LINK)
}

fn overhand() -> Vec<Vec3> {
    opened(|t| {
        Vec3::new(t.cos() + 2.0 * (2.0 * t).cos(), 2.0 * (2.0 * t).sin() - t.sin(), (3.0 * t).sin())
            * 0.12
    })
}

fn figure_of_eight() -> Vec<Vec3> {
    let around = |t: f64| 2.0 + (2.0 * t).cos();
    opened(|t| {
        Vec3::new(around(t) * (3.0 * t).cos(), around(t) * (3.0 * t).sin(), (4.0 * t).sin()) * 0.11
    })
}

/// That of a rope whose ends are joined far above and below it: 1 for no knot.
fn determinant(points: &[Vec3]) -> u32 {
    let (first, last, view) =
        (points[0], points[points.len() - 1], Quat::from_scaled_axis([0.013, 0.3, 0.007]));
    let far = [[0.0, -100.0, 0.0], [100.0, 0.0, 0.0]].map(|way| last + way.into());
    let all = points.iter().copied().chain(far).chain([first + Vec3::new(0.0, 100.0, 0.0), first]);
    let path: Vec<_> = all.map(|it| view.rotate(it)).collect();
    // How far along the rope each crossing is: where it goes under, and where over.
    let mut crossings = Vec::new();
    for (i, j) in (0..path.len() - 1).flat_map(|i| (0..i.saturating_sub(1)).map(move |j| (i, j))) {
        let (own, other, apart) = (path[i + 1] - path[i], path[j + 1] - path[j], path[j] - path[i]);
        let [s, t] = [apart.cross(other).z, apart.cross(own).z].map(|it| it / own.cross(other).z);
        if [s, t].iter().all(|share| (1e-12..1.0 - 1e-12).contains(share)) {
            let is_under = (own * s - other * t - apart).z < 0.0;
            crossings.push(if is_under {
                [i as f64 + s, j as f64 + t]
            } else {
                [j as f64 + t, i as f64 + s]
            });
        }
    }
    crossings.sort_by(|a, b| a[0].total_cmp(&b[0]));
    // Fox's colouring matrix, less a row and a column. Arc `k` ends at crossing `k`.
    let count = crossings.len();
    let mut rows = vec![vec![0.0_f64; count]; count.saturating_sub(1)];
    for (k, row) in rows.iter_mut().enumerate() {
        row[crossings.partition_point(|it| it[0] < crossings[k][1]) % count] += 2.0;
        (row[k], row[k + 1]) = (row[k] - 1.0, row[k + 1] - 1.0);
    }
    let mut product = 1.0_f64;
    for column in 0..rows.len() {
        let best = (0..rows.len())
            .max_by(|&a, &b| rows[a][column].abs().total_cmp(&rows[b][column].abs()));
        let pivot = rows.swap_remove(best.unwrap());
        product *= pivot[column];
        for row in &mut rows {
            let share = row[column] / pivot[column];
            row.iter_mut().zip(&pivot).for_each(|(entry, known)| *entry -= share * known);
        }
    }
    product.abs().round() as u32
}

fn hang(knot: &[Vec3], load: f64, friction: f64) -> (World, RopeId) {
    let (mut world, options) = (damped(0.5), RopeOptions::default().radius(RADIUS).solid(true));
    let mut rope = Rope::through(knot.iter().copied(), options.friction(friction)).unwrap();
    rope.pin(0).and(rope.set_mass(knot.len() - 1, load)).unwrap();
    let rope = world.add_rope(rope).unwrap();
    (world, rope)
}

#[test]
fn a_knot_keeps_its_determinant_under_any_load_though_it_is_shaken() {
    for_each_seed(10, &[], |seed| {
        let rng = &mut Rng::with_seed(seed);
        let (knot, own) = if seed % 2 == 0 { (overhand(), 3) } else { (figure_of_eight(), 5) };
        let (mut world, rope) = hang(&knot, 10_f64.powi(seed as i32 / 2 % 5), 0.3);
        let (ways, mut worst) = ([any_way(rng, 0.15), any_way(rng, 0.1)], 0.0_f64);
        for tick in 0..300 {
            let time = f64::from(tick) * TICK;
            let to = knot[0] + ways[0] * (7.0 * time).sin() + ways[1] * (13.0 * time).sin();
            world.rope_mut(rope).unwrap().pin_to(0, to).and(world.step(TICK)).unwrap();
            let points = points(&world, rope);
            worst = worst.max(overlap(&points, RADIUS));
            check(
                length(&points) < 1.001 * length(&knot),
                "too long",
                length(&points) / length(&knot),
            )?;
            // The ends can be joined only while they are the top and the bottom.
            let is_clear =
                points.iter().all(|it| (points[knot.len() - 1].y..=points[0].y).contains(&it.y));
            check(!is_clear || determinant(&points) == own, "another knot at tick", tick.into())?;
        }
        run(&mut world, 3.0);
        println!("seed {seed}: overlap {worst:.4}");
        check(
            determinant(&points(&world, rope)) == own,
            "another knot",
            determinant(&points(&world, rope)).into(),
        )?;
        check(worst < 0.05, "overlap", worst)
    });
}

#[test]
fn a_rope_that_is_not_solid_loses_its_knot() {
    let mut rope = Rope::through(overhand(), RopeOptions::default().damping(1.0)).unwrap();
    assert_eq!(determinant(&overhand()), 3);
    rope.pin(0).and(rope.set_mass(overhand().len() - 1, 100.0)).unwrap();
    (0..240).for_each(|_| rope.step(TICK).unwrap());
    assert_eq!(determinant(&rope.points().collect::<Vec<_>>()), 1);
}

/// An ideal one takes 10.1 (Pieranski, Przybyl and Stasiak, 2001). Straight links take a little more.
#[test]
fn a_tight_smooth_overhand_knot_takes_ten_to_twelve_diameters_of_rope() {
    let (mut world, rope) = hang(&overhand(), 10_000.0, 0.0);
    run(&mut world, 3.0);
    let points = points(&world, rope);
    let taken =
        (length(&points) - (points[0] - points[points.len() - 1]).length()) / (2.0 * RADIUS);
    println!("{taken}");
    assert!((9.6..12.5).contains(&taken) && determinant(&points) == 3, "{taken}");
}

#[test]
fn a_helix_falls_into_a_heap_that_does_not_sink_into_itself_and_sleeps() {
    let mut world = damped(0.5);
    world.add_hull(slab(0.0).friction(0.3)).unwrap();
    let helix =
        along(|t| Vec3::new(0.15 * t.cos(), 0.1 + 0.2 * t / PI, 0.15 * t.sin()), [0.0, 70.0], LINK);
    let options = RopeOptions::default().radius(RADIUS).solid(true).friction(0.3);
    let rope =
        world.add_rope(Rope::through(helix[..=200].iter().copied(), options).unwrap()).unwrap();
    for _ in 0..300 {
        world.step(TICK).unwrap();
        let points = points(&world, rope);
        assert!(overlap(&points, RADIUS) < 0.1 && points.iter().all(|it| it.y > 0.95 * RADIUS));
        assert!((length(&points) / length(&helix[..=200]) - 1.0).abs() < 0.005);
    }
    rest(&mut world);
    assert!(points(&world, rope).iter().any(|it| it.y > 4.0 * RADIUS), "it is a heap");
}
