//! Shapes, queries and the rest that a game needs.

use fastrand::Rng;
use tugline3d::{
    BodyOptions, Break, Error, Form, Hull, Layers, Mesh, Obstacle, Rope, RopeOptions, Thing, Vec3,
};

use crate::scenes::*;

#[test]
fn a_hull_holds_all_of_its_points_and_has_no_other_corners() {
    for_each_seed(60, &[], |seed| {
        let (rng, mut world) = (&mut Rng::with_seed(seed), weightless());
        // Points of a lattice repeat, and lie in lines and planes. Each third hull is flat.
        let (turn, depth) = (any_rotation(rng), if seed % 3 == 0 { 1 } else { 4 });
        let lattice = (0..rng.usize(5..200))
            .map(|_| [rng.u8(..4), rng.u8(..4), rng.u8(..depth)].map(f64::from));
        let places: Vec<_> = lattice.map(|it| turn.rotate(it)).collect();
        let hull = world.add_hull(Hull::new(places.clone()).radius(0.1)).unwrap();
        let corners = world.obstacle(hull).unwrap().points;
        let is_given = |at: &Vec3| places.iter().any(|it| (*it - *at).length() < 1e-9);
        check(corners.iter().all(is_given), "a corner is new", 0.0)?;
        for way in (0..50).map(|_| any_way(rng, 1.0)) {
            let farthest = *places.iter().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).unwrap();
            let hit = world.pick(farthest + way, 2.0, !0).unwrap().unwrap();
            check((hit.distance - 0.9).abs() < 1e-6, "a pick is off", hit.distance)?;
            let hit = world.raycast(farthest + way, farthest, !0).unwrap().unwrap();
            check((hit.distance - 0.9).abs() < 1e-6, "a ray is off", hit.distance)?;
        }
        Ok(())
    });
}

#[test]
fn a_ray_stops_at_the_surface_of_each_kind_of_thing() -> Result<(), Error> {
    let mut world = weightless();
    let ground = world.add_mesh(terrain(20.0, 10, |x, _| 0.5 * x))?;
    let bar = world.add_obstacle(Obstacle::capsule([2.0, 3.0, -1.0], [2.0, 3.0, 1.0], 0.5))?;
    let body = world.add_body(BodyOptions::at([4.0, 5.0, 0.0]).points(cuboid([1.0; 3])))?;
    let rope = hung(
        &mut world,
        [-2.0, 3.0, -1.0],
        [-2.0, 3.0, 1.0],
        4,
        RopeOptions::default().radius(0.1),
    );
    // The first is on a corner of six triangles.
    let cases: [(_, _, Thing, _); 4] = [
        (0.0, 0.0, ground.into(), 0.0),
        (2.3, 0.2, bar.into(), 3.4),
        (4.2, 0.2, body.into(), 5.5),
        (-2.0, 0.2, rope.into(), 3.1),
    ];
    for (x, z, what, height) in cases {
        let hit = world.raycast([x, 9.0, z], [x, -9.0, z], !0)?.unwrap();
        assert!(
            hit.what == what && (hit.at.y - height).abs() < 1e-9 && hit.normal.y > 0.79,
            "{hit:?}"
        );
    }
    assert_eq!(world.pick([-2.0, 3.3, 0.7], 0.5, !0)?.map(|it| it.link), Some(Some(3)));
    assert_eq!(world.raycast([11.0, 9.0, 0.0], [11.0, -9.0, 0.0], !0)?, None);
    Ok(())
}

#[test]
fn a_thin_sensor_lists_a_crate_that_falls_through_it_and_layers_let_that_miss_a_floor()
-> Result<(), Error> {
    let mut world = damped(0.0);
    let beam = world
        .add_obstacle(Obstacle::capsule([-5.0, 0.0, 0.0], [5.0, 0.0, 0.0], 0.001).sensor(true))?;
    world.add_hull(slab(-2.0).layers(Layers::new(2, 2)))?;
    let floor = world.add_hull(slab(-4.0))?;
    let body = world.add_body(BodyOptions::at([0.0, 1.0, 0.0]).points(cuboid([1.0; 3])))?;
    let mut met = Vec::new();
    for _ in 0..120 {
        world.step(TICK)?;
        met.extend(
            world
                .contacts()
                .filter(|it| it.began)
                .filter_map(|it| it.other_than(body))
                .map(|it| it.0),
        );
    }
    assert_eq!(met, [beam.into(), floor.into()]);
    Ok(())
}

#[test]
fn a_rope_breaks_just_above_its_strength() {
    for (share, count) in [(0.98, 1), (1.02, 0)] {
        let mut world = damped(0.0);
        let rope = hung(
            &mut world,
            Vec3::ZERO,
            [0.0, -1.0, 0.0],
            10,
            RopeOptions::default().strength(share * 109.0 * G),
        );
        world.rope_mut(rope).unwrap().set_mass(10, 100.0).unwrap();
        let breaks = (0..30).map(|_| {
            world
                .step(TICK)
                .map(|()| world.breaks().filter(|it| matches!(it, Break::Rope { .. })).count())
        });
        assert_eq!(breaks.map(Result::unwrap).sum::<usize>().min(1), count);
    }
}

#[test]
fn a_thread_that_is_whipped_at_a_thin_wire_or_a_sheet_stays_on_its_side() {
    for_each_seed(20, &[], |seed| {
        let (rng, mut world) = (&mut Rng::with_seed(seed), damped(0.0));
        let sheet = [[0.0, 0.0, -3.0], [0.0, 0.0, 3.0], [0.0, -3.0, 0.0]];
        match seed % 2 {
            0 => world.add_obstacle(Obstacle::capsule(sheet[0], sheet[1], 1e-4)),
            _ => world.add_mesh(Mesh::new(sheet, [[0, 1, 2]])),
        }
        .unwrap();
        let aside = between(rng, -0.5, 0.5);
        let rope = hung(
            &mut world,
            [-1.0, 0.3, aside],
            [1.03, 0.3, -aside],
            11,
            RopeOptions::default().length(3.0),
        );
        world.rope_mut(rope).unwrap().pin(11).unwrap();
        world.translate([0.0, 1.0, 0.0], [rope]).unwrap();
        for point in [0, 11] {
            let to = points(&world, rope)[point] - Vec3::new(0.0, 1.9, 0.0);
            world.rope_mut(rope).unwrap().pin_to(point, to).unwrap();
        }
        world.step(between(rng, 0.05, 0.2)).unwrap();
        run(&mut world, 1.0);
        // A rope that has passed through would hang below.
        let points = points(&world, rope);
        let over = points
            .windows(2)
            .filter(|it| it[0].x * it[1].x < 0.0)
            .map(|it| it[0].lerp(it[1], it[0].x / (it[0].x - it[1].x)).y);
        let highest = over.fold(f64::MIN, f64::max);
        check(highest > 0.0, "it crosses at", highest)
    });
}

#[test]
fn a_mesh_gives_back_what_it_was_made_of() -> Result<(), Error> {
    let (mut world, points) = (weightless(), cuboid([2.0; 3]));
    let triangles = [[0, 1, 2], [3, 3, 4], [5, 6, 7]];
    let mesh = world.add_mesh(Mesh::new(points.clone(), triangles).radius(0.5))?;
    let state = world.obstacle(mesh)?;
    assert_eq!(
        (state.form, state.points, state.triangles, state.radius),
        (Form::Mesh, points, triangles.into(), 0.5)
    );
    assert_eq!((world.obstacles().count(), world.outlines().len()), (1, 2));
    Ok(())
}

#[test]
fn a_bad_argument_is_refused_by_name() {
    let (mut world, rng) = (weightless(), &mut Rng::with_seed(1));
    let (ball, cube) = (|| BodyOptions::at(Vec3::ZERO).radius(1.0), cuboid([1.0; 3]));
    let refusals = [
        ("points", world.add_hull(Hull::new((0..300).map(|_| any_way(rng, 1.0)))).err()),
        ("points", world.add_hull(Hull::new([[0.0, 0.0, f64::NAN]])).err()),
        ("radius", world.add_hull(Hull::new([[0.0; 3], [1.0; 3], [2.0; 3]])).err()),
        ("triangles", world.add_mesh(Mesh::new(cube.clone(), [[0, 1, 8]])).err()),
        ("triangles", world.add_mesh(Mesh::new(cube, [[0, 1, 1]])).err()),
        ("rotation", world.add_body(ball().rotation([0.0; 4])).err()),
        ("inertia", world.add_body(ball().inertia([1.0, f64::INFINITY, 1.0])).err()),
        ("inertia", world.add_body(ball().inertia([1.0, -1.0, 1.0])).err()),
        ("inertia", world.add_body(ball().inertia([-1.0; 3])).err()),
        ("to", Rope::new(Vec3::ZERO, [0.0, 0.0, 1e13], 3, RopeOptions::default()).err()),
    ];
    for (name, error) in refusals {
        assert!(error.is_some_and(|it| it.to_string().starts_with(name)), "{name}: {error:?}");
    }
    assert_eq!(world.obstacles().count() + world.bodies().count(), 0);
}

#[test]
fn a_rope_that_swings_in_open_air_allocates_nothing() {
    let mut rope = Rope::new(Vec3::ZERO, [1.0, 0.5, 1.0], 40, RopeOptions::default()).unwrap();
    rope.pin(0).unwrap();
    let used = allocation_counter::measure(|| (0..120).for_each(|_| rope.step(TICK).unwrap()));
    assert_eq!(used.count_total, 0);
}

#[test]
fn a_rope_that_starts_in_an_obstacle_comes_out_gently() {
    for_each_seed(18, &[], |seed| {
        let rng = &mut Rng::with_seed(seed);
        let mut world = tugline3d::World::new(
            tugline3d::WorldOptions::default().gravity(Vec3::ZERO).damping(2.0),
        )
        .unwrap();
        let (way, turn) = (any_way(rng, 0.5), any_rotation(rng));
        let obstacle = match seed % 3 {
            0 => world.add_obstacle(Obstacle::sphere(Vec3::ZERO, 0.3)),
            1 => world.add_obstacle(Obstacle::capsule(way, -way, 0.15)),
            _ => world
                .add_hull(Hull::new(cuboid([0.6, 0.3, 0.5]).into_iter().map(|it| turn.rotate(it)))),
        };
        let (along, aside) = (any_way(rng, 1.0), any_way(rng, 0.05));
        let rope = Rope::new(aside - along, aside + along, 30, RopeOptions::default().radius(0.01))
            .unwrap();
        let rope = world
            .set_layers(obstacle.unwrap(), Layers::new(2, !0))
            .and(world.add_rope(rope))
            .unwrap();
        for _ in 0..600 {
            world.step(TICK).unwrap();
            let speed =
                world.rope(rope).unwrap().velocities().map(Vec3::length).fold(0.0, f64::max);
            check(speed < 2.0, "it is thrown", speed)?;
        }
        let hits =
            points(&world, rope).into_iter().filter_map(|at| world.pick(at, 0.008, 2).unwrap());
        check(hits.count() == 0, "it is still inside", 0.0)
    });
}

#[test]
fn a_pin_in_a_ceiling_and_a_tie_in_a_crate_hold_the_rope_there() {
    let mut world = damped(2.0);
    world.add_hull(slab(0.9)).unwrap();
    let rope =
        hung(&mut world, Vec3::ZERO, [0.3, -1.2, 0.4], 26, RopeOptions::default().radius(0.01));
    let load = world
        .add_body(BodyOptions::at([0.3, -1.2, 0.4]).points(cuboid([0.3; 3])).mass(50.0))
        .unwrap();
    world.attach((rope, 26), load, Vec3::ZERO).unwrap();
    rest(&mut world);
    assert!((world.body(load).unwrap().position - Vec3::new(0.0, -1.3, 0.0)).length() < 0.01);
}
