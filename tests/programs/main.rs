//! The problem binaries, the `astar-kit` command, pasted snippets and the docs, as users run them.
#![allow(clippy::incompatible_msrv)] // tests run on stable

mod catalog;
#[path = "../common/mod.rs"]
mod common;
mod judging;
mod process;
mod scratch;

mod command;
mod docs;
mod edits;
mod explain;
mod input;
mod install;
mod judge;
mod official;
mod paste;
mod plain_input;
mod problems;
mod recipes;
