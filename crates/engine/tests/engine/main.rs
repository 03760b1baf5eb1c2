//! The engine, through its public interface.

mod beads;
mod conformance;
mod links;
mod methods;
mod reading;
mod support;
