//! An SVG picture as textures, one for each group that fades or moves by itself.

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use eframe::egui::{ColorImage, Context, Pos2, Rect, TextureHandle, TextureId, TextureOptions};
use resvg::{tiny_skia, usvg};

#[derive(Clone, Copy)]
pub struct Picture<const N: usize> {
    pub svg: &'static str,
    /// The top left corner of its `viewBox`.
    pub corner: Pos2,
    /// The ids of its layers.
    pub layers: [&'static str; N],
}

/// What was drawn: a part of the picture, at some pixels to its unit.
#[derive(Clone, Copy, PartialEq)]
struct Print {
    view: Rect,
    scale: f32,
}

/// Drawing takes a moment, so after a resize it is done on another thread, while the old textures
/// are stretched.
#[derive(Default)]
pub struct Layers<const N: usize> {
    drawn: Option<(Print, [TextureHandle; N])>,
    drawing: Option<Receiver<(Print, [ColorImage; N])>>,
}

impl<const N: usize> Layers<N> {
    /// Asks for a `view` of the picture at `unit` points to its unit. Returns the view that there
    /// is so far, and its textures.
    pub fn get(
        &mut self,
        context: &Context,
        picture: Picture<N>,
        view: Rect,
        unit: f32,
    ) -> Option<(Rect, [TextureId; N])> {
        if let Some((print, images)) = self.drawing.as_ref().and_then(|done| done.try_recv().ok()) {
            let load = |image| context.load_texture("layer", image, TextureOptions::LINEAR);
            self.drawn = Some((print, images.map(load)));
            self.drawing = None;
        }
        let most = context.input(|input| input.max_texture_side) as f32 / view.size().max_elem();
        let wanted = Print { view, scale: most.min(unit * context.pixels_per_point()) };
        if self.drawing.is_none() && self.drawn.as_ref().is_none_or(|(print, _)| *print != wanted) {
            self.drawing = Some(picture.start_drawing(context.clone(), wanted));
        }
        let (print, textures) = self.drawn.as_ref()?;
        Some((print.view, textures.each_ref().map(TextureHandle::id)))
    }
}

impl<const N: usize> Picture<N> {
    fn start_drawing(self, context: Context, print: Print) -> Receiver<(Print, [ColorImage; N])> {
        let (done, drawing) = channel();
        thread::spawn(move || {
            let images = thread::scope(|scope| {
                let threads = self.layers.map(|layer| scope.spawn(move || self.draw(layer, print)));
                threads.map(|thread| thread.join().expect("the picture can be drawn"))
            });
            // Nobody is left to receive them if the window has closed.
            let _ = done.send((print, images));
            context.request_repaint();
        });
        drawing
    }

    fn draw(self, layer: &str, Print { view, scale }: Print) -> ColorImage {
        let style_sheet =
            Some(format!("svg > g {{ display: none }} #{layer} {{ display: inline }}"));
        let options = usvg::Options { style_sheet, ..Default::default() };
        let tree = usvg::Tree::from_str(self.svg, &options, &Default::default())
            .expect("the picture is valid SVG");

        let size = [view.width(), view.height()].map(|side| ((side * scale) as usize).max(1));
        let mut pixels =
            tiny_skia::Pixmap::new(size[0] as u32, size[1] as u32).expect("it has a size");
        let shift = self.corner - view.min;
        let to_pixels =
            tiny_skia::Transform::from_translate(shift.x, shift.y).post_scale(scale, scale);
        resvg::render(&tree, to_pixels, &mut pixels.as_mut());
        ColorImage::from_rgba_premultiplied(size, pixels.data())
    }
}
