//! The window: the room, the cord under the shade, and a hint.

use eframe::egui::emath::easing;
use eframe::egui::{self, Align2, Color32, FontId, Id, Rect, Stroke, Ui, UiBuilder, vec2};
use tugline_egui::{CordStyle, PullCord, PullCordOutput};
use tugline_shade::{DESK, Shade};

use crate::framing::Framing;
use crate::scene::{Glow, Scene};

/// The cord's length in the picture's units.
const LENGTH: f32 = 168.0;

const NIGHT: Color32 = Color32::from_rgb(0x19, 0x1c, 0x2d);
const QUIET: Color32 = Color32::from_rgb(0xa9, 0xad, 0xbf);
const DULL_BRASS: Color32 = Color32::from_rgb(0xc4, 0xb7, 0x8f);
/// It shows against the lit shade, and against the lit wall.
const DARK_BRASS: Color32 = Color32::from_rgb(0x74, 0x4a, 0x12);
const LIT_BRASS: Color32 = Color32::from_rgb(0xff, 0xe3, 0xa3);

#[derive(Default)]
pub struct Lamp {
    scene: Scene,
    shade: Shade,
    lit: bool,
    elastic: bool,
    ever_pulled: bool,
    /// Whether a key has been used, after which the focus is shown.
    keyboard: bool,
}

impl eframe::App for Lamp {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let framing = Framing::of(ui.max_rect());
        let glow = self.glow(ui);
        ui.painter().rect_filled(ui.max_rect(), 0.0, NIGHT);
        self.scene.paint_room(ui.painter(), framing, glow);
        self.scene.paint_lamp(ui.painter(), framing, glow, self.shade.pose());

        *ui.visuals_mut() = egui::Visuals::dark();
        self.keyboard |= ui.input(|input| !input.keys_down.is_empty());
        self.cord(ui, framing, glow.light);
        self.choice(ui, framing);
    }
}

impl Lamp {
    /// On, the filament glows at once and the light follows. Off, the filament is the last to go.
    fn glow(&self, ui: &Ui) -> Glow {
        let fade = |name, on: f32, off: f32| {
            let seconds = if self.lit { on } else { off };
            ui.ctx().animate_bool_with_time_and_easing(
                Id::unique(name),
                self.lit,
                seconds,
                easing::sin_in_out,
            )
        };
        Glow { light: fade("light", 0.6, 0.28), filament: fade("filament", 0.08, 1.6) }
    }

    fn cord(&mut self, ui: &mut Ui, framing: Framing, light: f32) {
        let [x, y] = [0, 1].map(|axis| (DESK.socket[axis] + self.shade.pose().shift[axis]) as f32);
        let (socket, length) = (framing.place(x, y), (LENGTH * framing.unit).round());
        let brass = DULL_BRASS.lerp_to_gamma(DARK_BRASS, light);
        ui.visuals_mut().selection.stroke =
            if self.keyboard { Stroke::new(2.0, brass) } else { Stroke::NONE };
        let cord = PullCord::new(&mut self.lit)
            .label("Lamp")
            .length(length)
            .elastic(self.elastic)
            .cord(if self.elastic { CordStyle::String } else { CordStyle::Chain })
            .color(brass);
        let place = Rect::from_min_size(socket - vec2(22.0, 0.0), vec2(44.0, 0.0));
        let PullCordOutput { response, progress, .. } =
            cord.show(&mut ui.new_child(UiBuilder::new().max_rect(place)));

        let (before, seconds) = (self.shade.pose(), ui.input(|input| input.stable_dt));
        self.shade.step(progress.into(), framing.unit.into(), seconds.into());
        if self.shade.pose() != before {
            ui.ctx().request_repaint();
        }

        // Space works the lamp from the start, and whenever nothing else has the focus.
        if ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        self.ever_pulled |= response.changed();

        let hint = QUIET.gamma_multiply(ui.ctx().animate_bool_with_time(
            Id::unique("hint"),
            !self.ever_pulled,
            0.5,
        ));
        let beside = framing.place(DESK.socket[0] as f32, DESK.socket[1] as f32)
            + vec2(-30.0, length + 14.0);
        ui.painter().text(
            beside,
            Align2::RIGHT_CENTER,
            "pull the cord",
            FontId::proportional(16.0),
            hint,
        );
    }

    fn choice(&mut self, ui: &mut Ui, framing: Framing) {
        let visuals = ui.visuals_mut();
        visuals.selection.bg_fill = Color32::from_rgb(0x2e, 0x27, 0x1e);
        visuals.selection.stroke = Stroke::new(1.0, LIT_BRASS);
        visuals.widgets.inactive.fg_stroke.color = QUIET;
        for (x, elastic, name) in [(-42.0, false, "Chain"), (42.0, true, "Elastic")] {
            let place =
                Rect::from_center_size(framing.place(0.0, 861.0) + vec2(x, 0.0), vec2(80.0, 30.0));
            let button = egui::Button::selectable(self.elastic == elastic, name).corner_radius(15);
            if ui.put(place, button).clicked() {
                self.elastic = elastic;
            }
        }
    }
}
