//! What a solve will take, and whether the computer has it.

use std::path::Path;

use anyhow::{Context, Result, bail};
use bytesize::ByteSize;
use morris::Rules;
use morris::internal::{Layout, RulesExt, Slice};
use sysinfo::System;

use crate::folder::Folder;

/// Over a whole game, deflate leaves somewhat fewer bytes than this for a hundred slots.
const BYTES_PER_100_SLOTS: u64 = 45;
const MEGABYTE: u64 = 1_000_000;

pub struct Needs {
    memory: u64,
    disk: u64,
}

impl Needs {
    /// For solving `slices` with at most `held` bytes of slices in memory at once.
    pub fn new(rules: Rules, slices: &[Slice], held: u64) -> Needs {
        let stored = slices.iter().filter(|slice| !slice.is_last_placement());
        let sizes = stored.map(|&s| Layout::new(rules, s).slots() * BYTES_PER_100_SLOTS / 100);
        let sizes: Vec<u64> = sizes.collect();
        // Look-up tables, lists of decided values and each thread's rows; and the allocator may
        // keep what the deflated blocks of the largest slice took.
        let (fixed, per_thread) = if rules.is_small() { (16, 3) } else { (64, 8) };
        let extra = (fixed + per_thread * rayon::current_num_threads() as u64) * MEGABYTE;
        let memory = held + held / 32 + extra + sizes.iter().max().unwrap_or(&0);
        Needs { memory: memory.next_multiple_of(MEGABYTE), disk: sizes.iter().sum() }
    }

    /// Says what is needed, and refuses if it is not there.
    pub fn check(&self, folder: &Folder, allowed: Option<ByteSize>) -> Result<()> {
        let size = |bytes: u64| ByteSize(bytes).display().si();
        let (memory, disk) = (size(self.memory), size(self.disk));
        eprintln!("This needs up to {memory} of memory, and up to about {disk} of disk.");
        if let Some(ByteSize(allowed)) = allowed.filter(|allowed| allowed.0 < self.memory) {
            let least = self.memory / MEGABYTE;
            bail!("--memory {} is too little: the least that would do is {least}M", size(allowed));
        }
        let mut system = System::new().context("cannot read how much memory is free")?;
        system.refresh_memory();
        let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        let free = system.available_memory().min(limit);
        if free < self.memory {
            bail!("not enough memory: {} is free, and the solve needs {memory}", size(free));
        }
        let path = folder.make(Path::new(""))?;
        let free = fs4::available_space(&path).with_context(|| path.display().to_string())?;
        if free < self.disk {
            let path = path.display();
            bail!("not enough disk: {path} has {} free, and the solve needs {disk}", size(free));
        }
        Ok(())
    }
}
