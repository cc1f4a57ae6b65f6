//! What every face of Surefoot shares.
//!
//! A face makes an [`App`], tells it each [`Input`], carries out its [`Request`]s and draws its
//! [`Scene`]. Menus and pages are data too, so a feature is written here once and shows on every
//! face. Nothing in this crate touches a clock, a file or a thread.

pub mod advice;
mod app;
mod board_view;
mod camera;
mod command;
mod cursor;
mod input;
mod job;
mod keys;
mod launch;
mod lesson;
pub mod look;
mod outbox;
mod pages;
mod panel;
mod plan;
mod request;
mod scene;
mod session;
mod settings;
mod tile;
mod viewer;
mod words;

pub use app::App;
pub use camera::{Camera, Thumb};
pub use command::Command;
pub use input::{Direction, Field, Input, Key};
pub use job::{Answer, Job};
pub use launch::{Launch, Platform, Startup};
pub use panel::{Button, Chart, Entry, Item, Menu, Page, Panel, Qr, Table};
pub use request::{FileTask, Reply, Request, Ticket};
pub use scene::{Ending, Face, Message, Scene, Timeline, Tone};
pub use settings::{Board, CELL_SIZE, CELL_SIZES, Setting, Settings, Theme};
pub use surefoot_input::{Button as MouseButton, MouseEvent, Point, TouchEvent};
pub use surefoot_solver::Budget;
pub use tile::{Glyph, Mark, Tile};
