//! The engine, through its public interface.

mod beads;
mod claims;
mod conformance;
mod links;
mod methods;
mod reading;
mod solvers;
mod support;
