//! Passes egui's input and time to the engine's cord.

use egui::accesskit::Action;
use egui::{CursorIcon, Event, Id, Key, PointerButton, Pos2, Response, TouchPhase, Ui, Vec2};
use tugline::{Cord, CordEvent, CordOptions};

use crate::claim::{area_layer, claim};
use crate::paint::from_egui;

/// Where things were on the screen at the last frame, while the button is down.
#[derive(Clone, Copy)]
struct Hold {
    anchor: Pos2,
    pointer: Pos2,
}

pub(crate) struct State {
    elastic: bool,
    cord: Cord,
    hold: Option<Hold>,
    /// Where it was last pressed, from the anchor. A quick second press there takes it again.
    spot: Vec2,
    /// The last frame that was played. egui may show a frame's widgets more than once.
    frame: Option<u64>,
}

impl State {
    pub fn new(length: f32, elastic: bool) -> Self {
        let options = CordOptions::default().length(length.into()).elastic(elastic);
        let cord = Cord::new(options).expect("the widget keeps the length in range");
        Self { elastic, cord, hold: None, spot: Vec2::ZERO, frame: None }
    }

    /// Whether it can go on in this frame. A cord that was not shown has missed what the pointer
    /// did meanwhile.
    pub fn suits(&self, ui: &Ui, elastic: bool) -> bool {
        let now = ui.ctx().cumulative_frame_nr();
        self.elastic == elastic && self.frame.is_none_or(|frame| now <= frame + 1)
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
        let reachable = |at: Pos2| is_reachable(ui, at);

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
                        self.spot = (pos - anchor) / to_screen.scaling;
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

        // Another widget may have taken the button's release out of the events.
        if self.hold.is_some() && !ui.input(|input| input.pointer.primary_down()) {
            self.let_go();
        }

        // A frame time that is no time moves nothing.
        let _ = self.cord.step(ui.input(|input| input.stable_dt).into());
        switchings
    }

    /// Tells egui where the cord now takes the pointer.
    pub fn claim_pointer(&self, ui: &mut Ui, id: Id, anchor: Pos2) {
        let spot = self.cord.touches(from_egui(self.spot)).then_some(anchor + self.spot);
        let grip = claim(ui, id, &self.cord, anchor, spot);
        if self.hold.is_some() {
            ui.ctx().set_dragged_id(grip);
        }

        let from_screen = ui.ctx().layer_transform_from_global(ui.layer_id()).unwrap_or_default();
        let pointer = ui.input(|input| input.pointer.latest_pos());
        if self.cord.is_holding() {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if pointer.filter(|_| ui.is_enabled()).is_some_and(|at| {
            is_reachable(ui, at) && self.cord.touches(from_egui(from_screen * at - anchor))
        }) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
    }

    fn let_go(&mut self) {
        self.hold = None;
        self.cord.cancel();
    }
}

/// Whether a place on the screen is neither clipped from `ui`, nor covered by a window.
fn is_reachable(ui: &Ui, at: Pos2) -> bool {
    let to_screen = ui.ctx().layer_transform_to_global(ui.layer_id()).unwrap_or_default();
    let is_own = |layer| layer == ui.layer_id() || layer == area_layer(ui);
    ui.ctx().layer_id_at(at).is_none_or(is_own) && (to_screen * ui.clip_rect()).contains(at)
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
