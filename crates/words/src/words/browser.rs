//! Fluent's runtime for JavaScript, through `apps/web/static/fluent.js`. It uses the browser's own
//! plural rules, and so is a far smaller download than the one for Rust. The page fetches the
//! catalogue of the language that a frame names.

use wasm_bindgen::prelude::*;

use crate::Language;

pub(super) type Value = JsValue;

#[wasm_bindgen(raw_module = "./fluent.js")]
extern "C" {
    #[wasm_bindgen(js_name = formatMessage)]
    fn format_message(number: u16, values: Vec<JsValue>) -> String;
}

#[derive(Debug)]
pub(super) struct Bundle;

impl Bundle {
    pub(super) fn new(_: Language) -> Self {
        Self
    }

    pub(super) fn format(&self, number: u16, values: Vec<Value>) -> String {
        format_message(number, values)
    }
}
