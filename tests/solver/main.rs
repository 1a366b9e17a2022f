//! Perfect play.

mod brute_force;
mod huge;
