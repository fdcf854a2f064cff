//! Where the room lies in a window. The lamp is drawn in the room's units.

use eframe::egui::{Pos2, Rect, Vec2, vec2};

/// The picture's size, in its own units. Its x runs from the middle.
const SIZE: Vec2 = vec2(3200.0, 900.0);

/// The width that the lamp needs, in the picture's units.
const LAMP_WIDTH: f32 = 570.0;

/// How the picture lies in a window: centred, with the desk at the bottom.
#[derive(Clone, Copy, PartialEq)]
pub struct Framing {
    pub window: Rect,
    /// The size of the picture's unit, in points.
    pub unit: f32,
}

impl Framing {
    pub fn of(window: Rect) -> Self {
        let fits = (window.height() / SIZE.y).min(window.width() / LAMP_WIDTH);
        Self { window, unit: fits.max(window.width() / SIZE.x) }
    }

    /// Where a place in the picture is in the window.
    pub fn place(self, x: f32, y: f32) -> Pos2 {
        self.window.center_bottom() + vec2(x, y - SIZE.y) * self.unit
    }

    pub fn place_box(self, Rect { min, max }: Rect) -> Rect {
        Rect::from_min_max(self.place(min.x, min.y), self.place(max.x, max.y))
    }

    /// The part of the picture that shows, in its own units.
    pub fn view(self) -> Rect {
        let half_width = self.window.width() / self.unit / 2.0;
        Rect::from_x_y_ranges(-half_width..=half_width, 0.0..=SIZE.y)
    }
}
