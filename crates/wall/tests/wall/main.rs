mod calls;
mod entries;
mod reveal;
mod support;
