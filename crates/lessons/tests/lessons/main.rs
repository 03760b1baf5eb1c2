//! Lessons and their formats, through the public interface.

mod catalog;
mod class;
mod editing;
mod equal_tiles;
mod formats;
mod hand_ins;
mod marking;
mod other_scripts;
mod own_positions;
mod sending;
mod support;
