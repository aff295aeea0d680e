//! How much more memory this process may take.

use std::io;

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The least of what the system has free, what the process's control group allows, and what is
/// left of its address space.
pub fn free() -> io::Result<u64> {
    let mut system = System::new().map_err(io::Error::other)?;
    let own = sysinfo::get_current_pid().map_err(io::Error::other)?;
    system.refresh_memory();
    let wanted = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, wanted);
    let process = system.process(own);
    let mut free = system.available_memory();
    let groups = [system.cgroup_limits(), process.and_then(Process::cgroup_limits)];
    for group in groups.into_iter().flatten() {
        // What a group has cached is given back when it is needed, so only resident memory counts.
        free = free.min(group.total_memory.saturating_sub(group.rss));
    }
    if let Some(limit) = address_space() {
        let mapped = process.map_or(0, Process::virtual_memory);
        free = free.min(limit.saturating_sub(mapped));
    }
    Ok(free)
}

/// The limit that `ulimit -v` sets.
fn address_space() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(target_os = "linux"))]
    None
}
