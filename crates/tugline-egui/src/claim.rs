//! Keeps other widgets, and any scroll area, from taking a press that is meant for the cord.
//!
//! egui gives a press to what lay under it in the frame before. A finger does not hover first, so
//! all of the cord is claimed in every frame, and not only the place under the pointer.

use egui::{Id, LayerId, Pos2, Rect, Sense, Ui, UiBuilder, Vec2};
use tugline::Cord;

use crate::paint::to_egui;

/// How far to each side of the cord a press takes it.
const BESIDE_CORD: f32 = 10.0;

/// The side of the square in which a press takes the pendant.
const FINGER: f32 = 44.0;

/// From the cord's end to the middle of that square.
const TO_MIDDLE: f32 = 16.0;

/// The layer that egui knows a place to be in. An `egui::Scene` draws in a sublayer of it.
pub(crate) fn area_layer(ui: &Ui) -> LayerId {
    ui.memory(|memory| memory.areas().parent_layer(ui.layer_id())).unwrap_or(ui.layer_id())
}

/// Claims the cord, and a `spot` where a press would take it too. Returns the pendant's id.
pub(crate) fn claim(ui: &mut Ui, id: Id, cord: &Cord, anchor: Pos2, spot: Option<Pos2>) -> Id {
    let points: Vec<_> = cord.points().map(|point| anchor + to_egui(point)).collect();
    let pendant = cord.pendant();
    let middle = anchor + to_egui(pendant.at) + to_egui(pendant.direction) * TO_MIDDLE;
    let areas = std::iter::once(Rect::from_center_size(middle, Vec2::splat(FINGER)))
        .chain(points.windows(2).map(|link| Rect::from_points(link).expand(BESIDE_CORD)))
        .chain(spot.map(|spot| Rect::from_pos(spot).expand(BESIDE_CORD)));

    // In a layer of their own they also lie over the widgets that are added after the cord.
    let parent = area_layer(ui);
    let layer = LayerId::new(parent.order, id.with("claims"));
    ui.ctx().set_sublayer(parent, layer);
    let to_screen = ui.ctx().layer_transform_to_global(ui.layer_id()).unwrap_or_default();
    let visible = to_screen * ui.clip_rect();
    let mut above = ui.new_child(UiBuilder::new().layer_id(layer).max_rect(visible));
    above.set_clip_rect(visible);
    for (index, area) in areas.enumerate().filter(|_| ui.is_enabled()) {
        above.interact(to_screen * area, layer.id.with(index), Sense::CLICK | Sense::DRAG);
    }
    layer.id.with(0_usize)
}
