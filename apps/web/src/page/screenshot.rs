//! A picture on its way to the analysis board, and the parts of it that are shown there.

use serde::Serialize;
use surefoot_play::{Excerpt, Reply, Scene};
use surefoot_text::msg;
use surefoot_vision::{Error, MAX_PIXELS};
use wasm_bindgen::prelude::*;

use super::engine::Engine;

/// An excerpt without its pixels, which [`Engine::excerpt`] gives.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ExcerptView {
    side: usize,
    /// Changes with the pixels.
    key: (u64, usize),
}

impl ExcerptView {
    pub(super) fn of(scene: &Scene) -> Option<Self> {
        let key = (scene.board_id, scene.grid.index(scene.excerpt?.cell));
        Some(Self { side: Excerpt::SIDE, key })
    }
}

#[wasm_bindgen]
impl Engine {
    /// A picture of this size has been opened; one that the browser cannot read has no size. Says
    /// whether to go on and decode it.
    pub fn picture_opened(&mut self, width: usize, height: usize) -> bool {
        let refusal = match width.saturating_mul(height) {
            0 => Some(Error::Damaged),
            1..=MAX_PIXELS => None,
            _ => Some(Error::TooLarge),
        };
        let busy = Reply::Busy(msg!(picture_reading));
        self.reply(refusal.map_or(busy, |error| Reply::Picture(Err(error))));
        refusal.is_none()
    }

    /// The reader has answered, with nothing if the browser could not decode the picture.
    ///
    /// # Errors
    /// If it is of another version.
    pub fn picture_read(&mut self, answer: &[u8]) -> Result<(), JsError> {
        let read: crate::Picture = match answer {
            [] => Err(Error::Damaged),
            _ => postcard::from_bytes(answer).map_err(|_| JsError::new(crate::MISMATCH))?,
        };
        self.reply(Reply::Picture(read));
        Ok(())
    }

    /// The pixels of the frame's excerpt, as RGBA.
    pub fn excerpt(&self) -> Vec<u8> {
        self.app.scene(self.now).excerpt.map_or_else(Vec::new, |it| it.rgba.clone())
    }
}
