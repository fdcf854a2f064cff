//! The obstacles of a rope or a world.

/// Exports the methods for those, on a type that wraps either.
macro_rules! export_obstacles {
    ($name:ident) => {
        #[wasm_bindgen]
        impl $name {
            /// The `form` is the place of its kind in `obstacle.ts`.
            #[allow(clippy::too_many_arguments)]
            pub fn add(
                &mut self,
                form: u8,
                points: &[f64],
                radius: f64,
                friction: f64,
                layer: u32,
                mask: u32,
                is_sensor: bool,
            ) -> Result<usize> {
                use tugline::{Chain, Obstacle, Polygon};

                let (own, layers, places) =
                    (&mut self.0, Layers::new(layer, mask), super::pairs(points));
                let round = |it: Obstacle| it.friction(friction).layers(layers).sensor(is_sensor);
                let added = match (form, points) {
                    (0, &[x, y]) => own.add_obstacle(round(Obstacle::circle([x, y], radius))),
                    (1, &[x0, y0, x1, y1]) => {
                        own.add_obstacle(round(Obstacle::capsule([x0, y0], [x1, y1], radius)))
                    }
                    (2, _) => own.add_polygon(
                        Polygon::new(places)
                            .radius(radius)
                            .friction(friction)
                            .layers(layers)
                            .sensor(is_sensor),
                    ),
                    _ => own.add_chain(
                        Chain::new(places)
                            .closed(form == 4)
                            .radius(radius)
                            .friction(friction)
                            .layers(layers)
                            .sensor(is_sensor),
                    ),
                };
                Ok(added?.number())
            }

            /// Its points come last.
            pub fn obstacle(&self, obstacle: usize) -> Result<Vec<f64>> {
                Ok(super::obstacles::numbers(self.0.obstacle(id(obstacle))?))
            }

            #[wasm_bindgen(js_name = moveObstacle)]
            pub fn move_obstacle(&mut self, obstacle: usize, x: f64, y: f64) -> Result {
                Ok(self.0.move_obstacle(id(obstacle), [x, y])?)
            }

            #[wasm_bindgen(js_name = turnObstacle)]
            pub fn turn_obstacle(&mut self, obstacle: usize, angle: f64) -> Result {
                Ok(self.0.turn_obstacle(id(obstacle), angle)?)
            }

            /// Tells whether it still had it.
            #[wasm_bindgen(js_name = removeObstacle)]
            pub fn remove_obstacle(&mut self, obstacle: usize) -> bool {
                self.0.remove_obstacle(id(obstacle)).is_ok()
            }
        }
    };
}

use alloc::vec::Vec;

pub(super) use export_obstacles;
use tugline::{Form, ObstacleState};

use super::flag;

pub(super) fn numbers(state: ObstacleState) -> Vec<f64> {
    let ObstacleState { form, points, radius, center, angle, friction, layers, is_sensor, .. } =
        state;
    let forms = [Form::Circle, Form::Capsule, Form::Polygon, Form::Chain, Form::ClosedChain];
    let form = forms.iter().position(|&it| it == form).unwrap_or_default() as f64;
    let mut numbers = [
        layers.layer.into(),
        layers.mask.into(),
        flag(is_sensor),
        form,
        radius,
        friction,
        center.x,
        center.y,
        angle,
    ]
    .to_vec();
    points.into_iter().for_each(|point| numbers.extend_from_slice(&[point.x, point.y]));
    numbers
}
