//! A world's shapes: how they are read, and how another engine's are taken in.

use tugline::{BodyOptions, HostBody, HostCollider, Obstacle, Polygon, Vec2};

use crate::worlds::*;

#[test]
fn outlines_are_where_obstacles_and_bodies_are() {
    let mut world = undamped();
    world.set_gravity([0.0, 0.0]).unwrap();
    let options = BodyOptions::at([50.0, 0.0]).angle(std::f64::consts::FRAC_PI_2);
    let plank = world.add_body(options.points(rectangle(20.0, 4.0))).unwrap();
    let peg = world.add_obstacle(Obstacle::circle([0.0, 0.0], 3.0)).unwrap();
    world.move_obstacle(peg, [0.0, 9.0]).unwrap();
    world.step(0.01).unwrap();

    let [peg, body] = world.outlines().try_into().unwrap();
    assert_eq!((peg.body, peg.corners, peg.radius), (None, vec![Vec2::new(0.0, 9.0)], 3.0));
    assert_eq!(body.body, Some(plank));
    assert!((body.corners[0] - Vec2::new(52.0, -10.0)).length() < 1e-9);
}

#[test]
fn corners_along_a_straight_side_change_nothing() {
    let rest_on = |top: &[f64]| {
        let mut world = damped();
        let corners = top.iter().map(|&x| [x, 20.0]).chain([[200.0, 90.0], [-200.0, 90.0]]);
        world.add_polygon(Polygon::new(corners)).unwrap();
        let rope = line(&mut world, [-150.0, 0.0], [150.0, 0.0], 30);
        settle(&mut world);
        world.rope(rope).unwrap().points().map(|point| point.y).fold(0.0, f64::max)
    };
    assert!((rest_on(&[-200.0, -50.0, 0.0, 70.0, 200.0]) - rest_on(&[-200.0, 200.0])).abs() < 1e-6);
}

#[test]
fn the_exchange_refuses_a_bad_argument_by_name_and_changes_nothing() {
    let mut world = undamped();
    let own = world.add_body(BodyOptions::at([0.0, 0.0]).radius(1.0)).unwrap();
    let (mut exchange, still) = (world.exchange(), HostBody::at([0.0, 0.0], 0.0));
    let guest = exchange.add_body(still).unwrap();
    let dented = [[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 4.0]].map(Vec2::from);
    let pieces = HostCollider::new(vec![vec![Vec2::ZERO], dented.to_vec()], 1.0);
    let errors = [
        exchange.add_body(still.mass(-1.0, 1.0, Vec2::ZERO)).unwrap_err(),
        exchange.depart(own, still).unwrap_err(),
        exchange.arrive(guest, still.moving([f64::NAN, 0.0], 0.0)).unwrap_err(),
        exchange.add_collider(pieces, None, Vec2::ZERO, 0.0).unwrap_err(),
        exchange.step(-1.0).unwrap_err(),
    ];
    let names = errors.map(|error| error.to_string().split(' ').next().unwrap().to_owned());
    assert_eq!(names, ["mass", "body", "velocity", "points", "timestep"]);
    assert_eq!((world.bodies().count(), world.outlines().len()), (2, 1));
}
