//! The obstacles of a rope or a world.

/// Exports the methods for those, on a type that wraps either.
macro_rules! export_obstacles {
    ($name:ident) => {
        #[wasm_bindgen]
        impl $name {
            /// Its points come last.
            pub fn obstacle(&self, obstacle: usize) -> Result<Vec<f64>> {
                Ok(super::obstacles::numbers(self.0.obstacle(id(obstacle))?))
            }

            #[wasm_bindgen(js_name = moveObstacle)]
            pub fn move_obstacle(&mut self, obstacle: usize, x: f64, y: f64, z: f64) -> Result {
                Ok(self.0.move_obstacle(id(obstacle), vector(x, y, z))?)
            }

            #[wasm_bindgen(js_name = turnObstacle)]
            pub fn turn_obstacle(
                &mut self,
                obstacle: usize,
                x: f64,
                y: f64,
                z: f64,
                w: f64,
            ) -> Result {
                Ok(self.0.turn_obstacle(id(obstacle), super::space::rotation([x, y, z, w]))?)
            }

            /// Tells whether it still had it.
            #[wasm_bindgen(js_name = removeObstacle)]
            pub fn remove_obstacle(&mut self, obstacle: usize) -> bool {
                self.0.remove_obstacle(id(obstacle)).is_ok()
            }
        }
    };
}

/// Gives the options of an obstacle the rest of its `surface`, after the radius.
macro_rules! with_surface {
    ($options:expr, $surface:ident) => {{
        let layers = tugline::Layers::new($surface[2] as u32, $surface[3] as u32);
        $options.friction($surface[1]).layers(layers).sensor($surface[4] != 0.0)
    }};
}

use alloc::vec::Vec;

use tugline::ObstacleState;
pub(super) use {export_obstacles, with_surface};

use super::space::{FORMS, rotation_of};
use super::{DIMENSIONS, flag, three};

pub(super) fn numbers(state: ObstacleState) -> Vec<f64> {
    let ObstacleState { form, radius, center, friction, layers, is_sensor, .. } = state;
    let form = FORMS.iter().position(|&it| it == form).unwrap_or_default() as f64;
    let surface =
        [layers.layer.into(), layers.mask.into(), flag(is_sensor), form, radius, friction];
    let mut numbers = [&surface[..], &three(center), &rotation_of(&state)].concat();
    state
        .points
        .into_iter()
        .for_each(|point| numbers.extend_from_slice(&three(point)[..DIMENSIONS]));
    numbers
}
