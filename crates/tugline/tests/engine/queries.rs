//! Rays and picks.

use fastrand::Rng;
use tugline::{BodyOptions, Chain, Layers, Obstacle, Rope, Thing, Vec2, World};

use crate::measure::*;
use crate::worlds::*;

#[test]
fn a_ray_finds_the_first_surface_on_its_layers() {
    let mut world = undamped();
    let hero = ball(&mut world, [0.0, 0.0], 10.0, 1.0);
    world.add_obstacle(Obstacle::circle([30.0, 0.0], 5.0).sensor(true)).unwrap();
    let options = world.rope_options().radius(2.0).layers(Layers::new(2, !0));
    let rope =
        world.add_rope(Rope::new([50.0, -35.0], [50.0, 65.0], 10, options).unwrap()).unwrap();
    let diamond =
        BodyOptions::at([100.0, 5.0]).points(rectangle(20.0, 20.0)).angle(45_f64.to_radians());
    let diamond = world.add_body(diamond.layers(Layers::new(4, !0))).unwrap();
    let wall = world.add_chain(Chain::new([[200.0, -50.0], [200.0, 0.0], [200.0, 50.0]])).unwrap();
    let (root, cast) =
        (0.5_f64.sqrt(), |mask| world.raycast([0.0, 0.0], [300.0, 0.0], mask).unwrap());
    let expected: [(u32, Thing, f64, [f64; 2], _); 3] = [
        (!0, rope.into(), 48.0, [-1.0, 0.0], Some(3)),
        (5, diamond.into(), 105.0 - 20.0 * root, [-root, -root], None),
        (1, wall.into(), 200.0, [-1.0, 0.0], None),
    ];
    for (mask, what, distance, normal, link) in expected {
        let hit = cast(mask).unwrap();
        assert_eq!((hit.what, hit.link), (what, link));
        assert!(
            (hit.distance - distance).abs()
                + (hit.at.x - distance).abs()
                + (hit.normal - normal.into()).length()
                < 1e-9
        );
    }
    assert_eq!((cast(8), world.raycast([20.0, 0.0], [20.0, 0.0], !0).unwrap()), (None, None));
    let picked = |at: [f64; 2], reach| {
        world.pick(at, reach, !0).unwrap().map(|it| (it.what, it.distance, it.at))
    };
    assert_eq!(picked([3.0, 0.0], 0.0), Some((hero.into(), 0.0, [3.0, 0.0].into())));
    assert_eq!(picked([60.0, 30.0], 9.0), Some((rope.into(), 8.0, [52.0, 30.0].into())));
    assert_eq!(picked([60.0, 30.0], 7.0), None);
}

/// How far a place is from the nearest surface, by trying every outline.
fn distance_to(world: &World, at: Vec2) -> f64 {
    let to_side = |a: Vec2, b: Vec2| {
        let share =
            if a == b { 0.0 } else { ((at - a).dot(b - a) / (b - a).dot(b - a)).clamp(0.0, 1.0) };
        (at - a.lerp(b, share)).length()
    };
    let distances = world.outlines().into_iter().map(|it| {
        let sides = it.corners.iter().zip(it.corners.iter().cycle().skip(1));
        let is_inside =
            it.corners.len() > 2 && sides.clone().all(|(&a, &b)| (b - a).cross(at - a) > 0.0);
        sides.map(|(&a, &b)| if is_inside { 0.0 } else { to_side(a, b) }).fold(f64::MAX, f64::min)
            - it.radius
    });
    distances.fold(f64::MAX, f64::min)
}

#[test]
fn among_random_shapes_rays_and_picks_agree_with_a_search_of_them_all() {
    for_each_seed(20, &[], |seed| {
        let (mut world, rng) = (undamped(), &mut Rng::with_seed(seed));
        let anywhere = |rng: &mut Rng| Vec2::new(rng.f64(), rng.f64()) * 600.0;
        for _ in 0..60 {
            let (at, radius) = (anywhere(rng), between(rng, 0.1, 9.0));
            let body =
                BodyOptions::at(at).points(rectangle(30.0, 9.0)).radius(radius).angle(radius);
            let added = match rng.u8(..4) {
                0 => world.add_obstacle(Obstacle::circle(at, radius)).is_ok(),
                1 => world
                    .add_obstacle(Obstacle::capsule(at, at + any_way(rng, 40.0), radius))
                    .is_ok(),
                2 => world
                    .add_chain(Chain::new([at, at + any_way(rng, 30.0), at + any_way(rng, 50.0)]))
                    .is_ok(),
                _ => world.add_body(body).is_ok(),
            };
            assert!(added);
        }
        world.step(0.0).unwrap();
        for _ in 0..20 {
            let (from, to) = (anywhere(rng), anywhere(rng));
            let (picked, nearest) =
                (world.pick(from, 1e3, !0).unwrap().unwrap(), distance_to(&world, from));
            if (picked.distance - nearest.max(0.0)).abs() > 1e-9 {
                return Err(format!("{picked:?} is not {nearest} away"));
            }
            // To step as far as is clear, again and again, is to come to the first surface.
            let (mut along, way) = (0.0, (to - from).length());
            while let clear @ 1e-7.. = distance_to(&world, from.lerp(to, along / way))
                && along < way
            {
                along += clear;
            }
            let found = world.raycast(from, to, !0).unwrap().map_or(way, |hit| hit.distance);
            if nearest > 0.0 && (found - along.min(way)).abs() > 1e-3 {
                return Err(format!("a ray went {found}, and not {along}"));
            }
        }
        Ok(())
    });
}
