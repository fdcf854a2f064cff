#![allow(dead_code, missing_docs)]
#[path = "coupled/yard.rs"] mod yard;
use yard::*;
use rapier2d::prelude::*;
#[test]
fn bias() {
  let mut r = PhysicsWorld::new();
  let (b,_) = r.insert(RigidBodyBuilder::dynamic(), ColliderBuilder::ball(0.1));
  r.step(); println!("bias {}", r.bodies[b].translation().y / r.bodies[b].linvel().y * 60.0);
}
#[test]
fn ccd() {
        let mut yard = Yard::new(60.0, 0.0);
        yard.rapier.gravity = Vector::ZERO;
        let start = Vector::from_angle(-2.4);
        let ball = RigidBodyBuilder::dynamic().translation(2.0 * start).linvel(45.0 * start.perp());
        let shape = ColliderBuilder::ball(0.05).mass(2100.0).restitution(0.8);
        let ball = yard.add(ball.ccd_enabled(true), shape);
        let wall = ColliderBuilder::segment(vector([1.0, 0.0]), vector([3.0, 0.0]));
        yard.rapier.insert_collider(wall.restitution(0.8), None);
        let rope = yard.hang([0.0, 0.0], yard.at(ball).into());
        yard.attach((rope, 20), ball, [0.0, 0.0]);
        yard.play(0.25, |yard, _| { let b = &yard.rapier.bodies[ball]; println!("ccd {:.3} {:.2} {:.2}", b.translation(), b.linvel(), b.linvel().length()); });
}
#[test]
fn push() {
    let mut yard = Yard::new(60.0, 1.0);
    yard.add_floor();
    yard.rapier.insert_collider(ColliderBuilder::cuboid(0.25, 9.0).translation(vector([1.85, 0.0])), None);
    let (rope, load) = (yard.hang([2.2, HALF], [HALF, HALF]), yard.add_crate([0.0, HALF], 2.1));
    yard.attach((rope, 20), load, [HALF, 0.0]);
        let others = [0.5, 1.0].map(|x| {
            let body = RigidBodyBuilder::dynamic().translation(vector([x, HALF]));
            yard.rapier.insert(body, ColliderBuilder::cuboid(0.2, 0.2).mass(2.1)).0
        });
    let mut n = 0;
    yard.carry(rope, [3.0, 0.0], 3.0, |y| { n+=1; if n%3==0 && n<130 { for b in [load, others[0], others[1]] { let b=&y.rapier.bodies[b]; print!("{:.3} {:.2} | ", b.translation(), b.rotation().angle()); } println!("{n}") } });
}
#[test]
fn chain() {
    let mut yard = Yard::new(60.0, 1.0);
    let links: Vec<_> = (0..6).map(|i| yard.rapier.insert(RigidBodyBuilder::dynamic().linear_damping(1.0).angular_damping(1.0).translation(vector([2.0 + 0.3 * f64::from(i), 0.0])), ColliderBuilder::ball(0.1).mass(50.0)).0).collect();
    for pair in links.windows(2) {
        let joint = RevoluteJointBuilder::new().local_anchor2(vector([-0.3, 0.0]));
        yard.rapier.insert_impulse_joint(pair[0], pair[1], joint);
    }
    let rope = yard.hang([0.0, 0.0], [2.0, 0.0]);
    yard.attach((rope, 20), links[0], [0.0, 0.0]);
    for i in 0..24 { yard.wait(if i < 16 {2.5} else {1.0/60.0});
      let j: Vec<_> = yard.rapier.impulse_joints().map(|(_, j)| (j.impulses[0].hypot(j.impulses[1]) * 240.0) as i32).collect();
      let b = &yard.rapier.bodies[links[5]];
      println!("chain {:.4} {:.4} {:.4} {} {} {j:?}", b.translation(), b.linvel(), b.angvel(), b.is_sleeping(), yard.coupling.world.is_asleep()); }
}
