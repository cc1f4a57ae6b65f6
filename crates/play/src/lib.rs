//! What every front end of Surefoot shares.
//!
//! A front end makes an [`App`], tells it each [`Input`], carries out its [`Request`]s and draws
//! its [`Scene`]. Menus and pages are data too, so a feature is written here once and shows on
//! every front end. Nothing in this crate touches a clock, a file or a thread.

mod app;
mod bindings;
mod camera;
mod command;
mod context;
mod controls;
mod details;
mod input;
mod intent;
mod job;
mod key_map;
mod launch;
pub mod look;
mod next_game;
mod outbox;
mod pages;
mod practice;
mod profile;
mod read_position;
mod request;
mod scene;
mod settings;
mod stage;

pub use app::App;
pub use bindings::Icon;
pub use camera::{Camera, Thumb};
pub use command::{BestTimes, Command, Direction, Field, Lesson, Page, Source, Total};
pub use details::Details;
pub use input::{Input, Key};
pub use job::{Answer, Job};
pub use key_map::KeyMap;
pub use launch::{Launch, Startup};
pub use profile::{Platform, System};
pub use read_position::{Excerpt, ReadPosition};
pub use request::{FileTask, Games, Reply, Request, Sound, Ticket, WantedGames};
pub use scene::button::Button;
pub use scene::figures::Figure;
pub use scene::message::{Message, Tone, unbroken};
pub use scene::panel::{Calendar, CalendarDay, Chart, Entry, Item, Menu, Panel, Table};
pub use scene::qr::{Modules, Qr};
pub use scene::tile::{Glyph, Mark, Tile};
pub use scene::trail::{Trail, TrailClick};
pub use scene::{Brush, Ending, Face, Race, Scene, Timeline};
pub use settings::{BoardSize, CELL_SIZE, CELL_SIZES, Setting, Settings, Theme};
