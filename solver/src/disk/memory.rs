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
    // What a group has cached is given back when it is needed, so only resident memory counts.
    let groups = [system.cgroup_limits(), process.and_then(Process::cgroup_limits)];
    let groups =
        groups.into_iter().flatten().map(|group| group.total_memory.saturating_sub(group.rss));
    let mapped = process.map_or(0, Process::virtual_memory);
    let addresses = address_space().map(|limit| limit.saturating_sub(mapped));
    Ok(groups.chain(addresses).fold(system.available_memory(), u64::min))
}

/// The limit that `ulimit -v` sets.
fn address_space() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(target_os = "linux"))]
    None
}
