//! The engine, through its public interface.

mod beads;
mod claims;
mod conformance;
mod inputs;
mod links;
mod maths;
mod methods;
mod names;
mod orders;
mod reading;
mod solvers;
mod support;
