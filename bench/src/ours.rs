//! Tugline in a scene: a `Rope` if that is enough, and otherwise a `World`.

use tugline::{
    BodyOptions, Error, Obstacle, Polygon, Rope, RopeId, RopeOptions, World, WorldOptions,
};

use crate::scene::{Crate, FRAME, FRICTION, Scene, Simulation};

pub fn tugline(scene: &Scene, substeps: u32) -> Box<dyn Simulation + '_> {
    let made = || -> Result<Box<dyn Simulation>, Error> {
        if scene.ropes.len() == 1 && scene.load.is_none() {
            return Ok(Box::new(Alone { scene, rope: rope(scene, substeps)?, frames: 0 }));
        }
        let mut world = World::new(WorldOptions::default().substeps(substeps))?;
        let places = add(scene, &mut world)?;
        Ok(Box::new(Joined { world, places }))
    };
    made().expect("the scene is valid")
}

pub fn square([x, y, half]: [f64; 3]) -> [[f64; 2]; 4] {
    [[x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]]
}

pub fn rope(scene: &Scene, substeps: u32) -> Result<Rope, Error> {
    let mut rope = Rope::through(scene.points.clone(), RopeOptions::default().substeps(substeps))?;
    scene.pins.iter().try_for_each(|&pin| rope.pin(pin))?;
    rope.set_mass(scene.heaviest(), scene.masses[scene.heaviest()])?;
    for &[x, y, radius] in &scene.pegs {
        rope.add_obstacle(Obstacle::circle([x, y], radius).friction(FRICTION))?;
    }
    for &tile in &scene.tiles {
        rope.add_polygon(Polygon::new(square(tile)).friction(FRICTION))?;
    }
    Ok(rope)
}

/// Adds a scene's ropes and its crate, and returns where each of its points is among them.
pub fn add(scene: &Scene, world: &mut World) -> Result<Vec<(RopeId, usize)>, Error> {
    let mut places = vec![None; scene.points.len()];
    for points in &scene.ropes {
        let rope = Rope::through(points.iter().map(|&it| scene.points[it]), world.rope_options())?;
        let rope = world.add_rope(rope)?;
        for (i, &point) in points.iter().enumerate() {
            if let Some(first) = places[point].replace((rope, i)) {
                world.tie(first, (rope, i))?;
            }
        }
    }
    let places: Vec<_> = places.into_iter().flatten().collect();
    for &(rope, point) in scene.pins.iter().map(|&pin| &places[pin]) {
        world.rope_mut(rope)?.pin(point)?;
    }
    let (rope, point) = places[scene.heaviest()];
    world.rope_mut(rope)?.set_mass(point, scene.masses[scene.heaviest()])?;
    if let Some(Crate { at, half, mass }) = scene.load {
        world.add_body(
            BodyOptions::at(at).points(square([0.0, 0.0, half])).mass(mass).friction(FRICTION),
        )?;
    }
    Ok(places)
}

struct Alone<'a> {
    scene: &'a Scene,
    rope: Rope,
    frames: u32,
}

impl Simulation for Alone<'_> {
    fn frame(&mut self) {
        self.frames += 1;
        if self.scene.towing > 0.0 {
            self.rope
                .pin_to(self.scene.pins[0], self.scene.towed(self.frames))
                .expect("it is a place");
        }
        self.rope.step(FRAME).expect("a frame is a valid step");
    }

    fn points(&self) -> Vec<[f64; 2]> {
        self.rope.points().map(Into::into).collect()
    }
}

struct Joined {
    world: World,
    places: Vec<(RopeId, usize)>,
}

impl Simulation for Joined {
    fn frame(&mut self) {
        self.world.frame();
    }

    fn points(&self) -> Vec<[f64; 2]> {
        let Self { world, places } = self;
        let points = places.iter().flat_map(|&(rope, point)| world.rope(rope).ok()?.point(point));
        let loads = world.bodies().flat_map(|body| world.body(body)).map(|body| body.position);
        points.chain(loads).map(Into::into).collect()
    }
}

impl Simulation for World {
    fn frame(&mut self) {
        self.step(FRAME).expect("a frame is a valid step");
    }
}
