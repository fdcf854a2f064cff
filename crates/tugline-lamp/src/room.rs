//! The picture of the room, which is the lamp page's. It has three layers that fade separately.

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use eframe::egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
    vec2,
};
use resvg::{tiny_skia, usvg};

const PICTURE: &str = include_str!("../../../site/room.svg");

/// Bottom first.
const LAYERS: [&str; 3] = ["night", "lit", "filament"];

/// The picture's size, in its own units. Its x runs from the middle.
const SIZE: Vec2 = vec2(3200.0, 900.0);

/// The width that the lamp needs, in the picture's units.
const LAMP_WIDTH: f32 = 570.0;

/// How the picture lies in a window: centred, with the desk at the bottom.
#[derive(Clone, Copy, PartialEq)]
pub struct Framing {
    window: Rect,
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

    /// The part of the picture that shows, in its own units.
    fn view(self) -> Rect {
        let half_width = self.window.width() / self.unit / 2.0;
        Rect::from_x_y_ranges(-half_width..=half_width, 0.0..=SIZE.y)
    }
}

/// What was drawn: a part of the picture, at some pixels to its unit.
#[derive(Clone, Copy, PartialEq)]
struct Print {
    view: Rect,
    scale: f32,
}

/// The layers as textures. Drawing them takes a moment, so after a resize it is done on another
/// thread, while the old ones are stretched.
#[derive(Default)]
pub struct Room {
    layers: Option<(Print, [TextureHandle; 3])>,
    drawing: Option<Receiver<(Print, [ColorImage; 3])>>,
}

impl Room {
    /// Paints each layer with its opacity.
    pub fn paint(&mut self, painter: &Painter, framing: Framing, opacities: [f32; 3]) {
        let context = painter.ctx();
        let view = framing.view();
        let most = context.input(|input| input.max_texture_side) as f32 / view.size().max_elem();
        self.keep_sharp(
            context,
            Print { view, scale: most.min(framing.unit * context.pixels_per_point()) },
        );

        let Some((Print { view, .. }, textures)) = &self.layers else { return };
        let [min, max] = [view.min, view.max].map(|corner| framing.place(corner.x, corner.y));
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        for (texture, opacity) in textures.iter().zip(opacities) {
            let tint = Color32::WHITE.gamma_multiply(opacity);
            painter.image(texture.id(), Rect::from_min_max(min, max), whole, tint);
        }
        // In a tall window the wall goes on above the picture: its top row, drawn upward.
        let above = Rect::from_min_max(pos2(min.x, framing.window.top()), pos2(max.x, min.y));
        for (texture, opacity) in textures.iter().zip(opacities).filter(|_| above.is_positive()) {
            let top_row = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 0.0));
            painter.image(texture.id(), above, top_row, Color32::WHITE.gamma_multiply(opacity));
        }
    }

    fn keep_sharp(&mut self, context: &Context, wanted: Print) {
        if let Some((print, images)) = self.drawing.as_ref().and_then(|done| done.try_recv().ok()) {
            let load = |image| context.load_texture("room", image, TextureOptions::LINEAR);
            self.layers = Some((print, images.map(load)));
            self.drawing = None;
        }
        if self.drawing.is_none() && self.layers.as_ref().is_none_or(|(print, _)| *print != wanted)
        {
            let (done, drawing) = channel();
            self.drawing = Some(drawing);
            let context = context.clone();
            thread::spawn(move || {
                let images = thread::scope(|scope| {
                    let threads = LAYERS.map(|layer| scope.spawn(move || draw(layer, wanted)));
                    threads.map(|thread| thread.join().expect("the picture can be drawn"))
                });
                // Nobody is left to receive them if the window has closed.
                let _ = done.send((wanted, images));
                context.request_repaint();
            });
        }
    }
}

fn draw(layer: &str, Print { view, scale }: Print) -> ColorImage {
    let style_sheet = Some(format!(".layer {{ display: none }} #{layer} {{ display: inline }}"));
    let options = usvg::Options { style_sheet, ..Default::default() };
    let tree = usvg::Tree::from_str(PICTURE, &options, &Default::default())
        .expect("the picture is valid SVG");

    let size = [view.width(), view.height()].map(|side| ((side * scale) as usize).max(1));
    let mut pixels = tiny_skia::Pixmap::new(size[0] as u32, size[1] as u32).expect("it has a size");
    let to_pixels = tiny_skia::Transform::from_translate(-view.left() - SIZE.x / 2.0, 0.0)
        .post_scale(scale, scale);
    resvg::render(&tree, to_pixels, &mut pixels.as_mut());
    ColorImage::from_rgba_premultiplied(size, pixels.data())
}
