//! Tests that run the real binary.
#![cfg(feature = "cli")]

mod support;
