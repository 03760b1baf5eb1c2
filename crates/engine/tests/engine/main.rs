//! The engine, through its public interface.

mod beads;
mod case_files;
mod case_shapes;
mod claims;
mod conformance;
mod custom;
mod disk_colours;
mod equal_tiles;
mod general;
mod generator;
mod group_theory;
mod inputs;
mod labels;
mod layers;
mod links;
mod maths;
mod methods;
mod names;
mod reading;
mod sequences;
mod solvers;
mod strictness;
mod support;
mod teaching;
mod text;
mod textbooks;
