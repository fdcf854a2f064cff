//! Paints the room and the lamp in it, from the pictures that the home page has.

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, pos2};
use tugline_shade::{DESK, Pose};

use crate::framing::Framing;
use crate::layers::{Layers, Picture};

const ROOM: Picture<2> = Picture {
    svg: include_str!("../../../site/room.svg"),
    corner: pos2(-1600.0, 0.0),
    layers: ["night", "lit"],
};

const LAMP_BOX: Rect = Rect::from_min_max(pos2(-280.0, 64.0), pos2(280.0, 736.0));
const LAMP: Picture<5> = Picture {
    svg: include_str!("../../../web/src/lamp/lamp.svg"),
    corner: LAMP_BOX.min,
    layers: ["arm", "post", "unlit", "lit", "filament"],
};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// What the stand's colours are multiplied by, in the dark and in the lamp's light.
const MOONLIT: Color32 = Color32::from_rgb(0x58, 0x60, 0x80);
const LAMPLIT: Color32 = Color32::from_gray(0xe6);

/// How far each has come on, from 0 to 1.
#[derive(Clone, Copy)]
pub struct Glow {
    pub light: f32,
    pub filament: f32,
}

#[derive(Default)]
pub struct Scene {
    room: Layers<2>,
    lamp: Layers<5>,
}

fn faded(opacity: f32) -> Color32 {
    Color32::WHITE.gamma_multiply(opacity)
}

impl Scene {
    pub fn paint_room(&mut self, painter: &Painter, framing: Framing, glow: Glow) {
        let drawn = self.room.get(painter.ctx(), ROOM, framing.view(), framing.unit);
        let Some((view, textures)) = drawn else { return };
        let place = framing.place_box(view);
        // In a tall window the wall goes on above the picture: its top row, drawn upward.
        let above = Rect::from_x_y_ranges(place.x_range(), framing.window.top()..=place.top());
        for (texture, tint) in textures.into_iter().zip([1.0, glow.light].map(faded)) {
            painter.image(texture, place, WHOLE, tint);
            if above.is_positive() {
                painter.image(texture, above, WHOLE.with_max_y(0.0), tint);
            }
        }
    }

    pub fn paint_lamp(&mut self, painter: &Painter, framing: Framing, glow: Glow, pose: Pose) {
        let drawn = self.lamp.get(painter.ctx(), LAMP, LAMP_BOX, framing.unit);
        let Some((_, [arm, post, unlit, lit, filament])) = drawn else { return };
        let stand = MOONLIT.lerp_to_gamma(LAMPLIT, glow.light);
        let turns = [(DESK.hinge, pose.head), (DESK.knuckle, pose.arm)];
        for (texture, tint, turns) in [
            (arm, stand, &turns[1..]),
            (unlit, Color32::WHITE, &turns),
            (lit, faded(glow.light), &turns),
            (filament, faded(glow.filament), &turns),
            (post, stand, &[]),
        ] {
            let mut mesh = Mesh::with_texture(texture);
            mesh.add_rect_with_uv(framing.place_box(LAMP_BOX), WHOLE, tint);
            for &([x, y], angle) in turns {
                mesh.rotate(Rot2::from_angle(angle as f32), framing.place(x as f32, y as f32));
            }
            painter.add(mesh);
        }
    }
}
