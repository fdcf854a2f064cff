//! Passes egui's input and time to the engine's cord.

use egui::accesskit::Action;
use egui::{
    CursorIcon, Event, Key, PointerButton, Pos2, Rect, Response, Sense, TouchPhase, Ui, Vec2,
};
use tugline::{Cord, CordEvent, CordOptions};

use crate::paint::from_egui;

/// Half the side of the area that follows the pointer over the cord, to claim its press.
const CLAIM: f32 = 12.0;

/// Where things were on the screen at the last frame, while the button is down.
#[derive(Clone, Copy)]
struct Hold {
    anchor: Pos2,
    pointer: Pos2,
}

pub(crate) struct State {
    pub elastic: bool,
    cord: Cord,
    hold: Option<Hold>,
    /// The last frame that was played. egui may show a frame's widgets more than once.
    frame: Option<u64>,
}

impl State {
    pub fn new(length: f32, elastic: bool) -> Self {
        let options = CordOptions::default().length(length.into()).elastic(elastic);
        let cord = Cord::new(options).expect("the widget keeps the length in range");
        Self { elastic, cord, hold: None, frame: None }
    }

    pub fn fit(&mut self, length: f32, pendant: Vec2) {
        self.cord.set_length(length.into()).expect("the widget keeps the length in range");
        self.cord.set_pendant_size(from_egui(pendant)).expect("a pendant has a size");
    }

    pub fn cord(&self) -> &Cord {
        &self.cord
    }

    /// Plays one frame, and returns how often the user switched in it.
    pub fn interact(&mut self, ui: &Ui, response: &Response, anchor: Pos2, nudge: Vec2) -> u32 {
        let to_screen = ui.ctx().layer_transform_to_global(ui.layer_id()).unwrap_or_default();
        let local = |at: Pos2| from_egui(to_screen.inverse() * at - anchor);
        let reachable = |at: Pos2| {
            let on_top = ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
            on_top && ui.clip_rect().contains(to_screen.inverse() * at)
        };

        let pointer = ui.input(|input| input.pointer.latest_pos());
        let claimed = pointer
            .filter(|&at| self.hold.is_some() || (reachable(at) && self.cord.touches(local(at))));
        if let Some(at) = claimed.filter(|_| ui.is_enabled()) {
            self.claim_pointer(ui, response, to_screen.inverse() * at);
        }
        let frame = ui.ctx().cumulative_frame_nr();
        if self.frame.replace(frame) == Some(frame) {
            return 0;
        }

        // Scrolling takes the cord out of the hand. If it is moved otherwise, it stays. Neither is a pull.
        let anchor = to_screen * anchor;
        let scrolls = ui.input(|input| input.smooth_scroll_delta != Vec2::ZERO);
        match self.hold.as_mut().filter(|hold| hold.anchor != anchor) {
            _ if !ui.is_enabled() => self.let_go(),
            Some(_) if scrolls => self.let_go(),
            Some(hold) => {
                hold.anchor = anchor;
                let _ = self.cord.reframe(local(hold.pointer));
            }
            None => {}
        }
        if nudge.length_sq() > 0.0 {
            let _ = self.cord.nudge(from_egui(nudge));
        }

        let mut switchings = 0;
        let events =
            if ui.is_enabled() { ui.input(|input| input.events.clone()) } else { Vec::new() };
        for event in events {
            let heard = match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => {
                    if reachable(pos) && self.cord.press(local(pos)) == Ok(true) {
                        self.hold = Some(Hold { anchor, pointer: pos });
                    }
                    None
                }
                Event::PointerButton { button: PointerButton::Primary, .. } => {
                    self.hold.take().and_then(|_| self.cord.release())
                }
                Event::PointerMoved(at) if self.hold.is_some() || reachable(at) => {
                    self.hold = self.hold.map(|hold| Hold { pointer: at, ..hold });
                    self.cord.move_to(local(at)).unwrap_or(None)
                }
                // A held button is still heard of when the pointer has left the window.
                Event::PointerGone if ui.input(|input| input.pointer.primary_down()) => None,
                Event::PointerMoved(_)
                | Event::PointerGone
                | Event::WindowFocused(false)
                | Event::Touch { phase: TouchPhase::Cancel, .. } => {
                    self.let_go();
                    None
                }
                _ if activates(&event, response) => Some(CordEvent::Tapped),
                _ => None,
            };
            if heard == Some(CordEvent::Tapped) {
                self.cord.tug();
            }
            switchings += u32::from(matches!(heard, Some(CordEvent::Pulled | CordEvent::Tapped)));
        }

        // A frame time that is no time moves nothing.
        let _ = self.cord.step(ui.input(|input| input.stable_dt).into());
        switchings
    }

    /// Keeps the widgets under the cord, and any scroll area, from taking the same press.
    fn claim_pointer(&self, ui: &Ui, response: &Response, at: Pos2) {
        let area = Rect::from_center_size(at, Vec2::splat(2.0 * CLAIM));
        let id = response.id.with("grip");
        ui.interact(area, id, Sense::CLICK | Sense::DRAG);
        if self.hold.is_some() {
            ui.ctx().set_dragged_id(id);
        }
        let cursor = if self.cord.is_holding() { CursorIcon::Grabbing } else { CursorIcon::Grab };
        ui.ctx().set_cursor_icon(cursor);
    }

    fn let_go(&mut self) {
        self.hold = None;
        self.cord.cancel();
    }
}

/// Whether an event is a key, or a request from assistive technology, that switches the widget.
fn activates(event: &Event, response: &Response) -> bool {
    match event {
        Event::Key {
            key: Key::Space | Key::Enter,
            pressed: true,
            repeat: false,
            modifiers,
            ..
        } => response.has_focus() && !modifiers.command && !modifiers.alt,
        Event::AccessKitActionRequest(request) => {
            request.action == Action::Click && request.target_node == response.id.accesskit_id()
        }
        _ => false,
    }
}
