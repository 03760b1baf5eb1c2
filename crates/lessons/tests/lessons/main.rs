//! Lessons and their formats, through the public interface.

mod catalog;
mod editing;
mod formats;
mod hand_ins;
mod support;
