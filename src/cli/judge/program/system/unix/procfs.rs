//! What Linux shows of a running process in `/proc`. Other systems show nothing.
use std::fs;
use std::time::Duration;

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// A process and all those under it, each before its children.
pub fn family(pid: i32) -> Vec<i32> {
	let mut family = vec![pid];
	let mut next = 0;
	while let Some(pid) = family.get(next) {
		// Each thread has its own list of children.
		for thread in fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten() {
			let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
			family.extend(children.split_whitespace().flat_map(str::parse::<i32>));
		}
		next += 1;
	}
	family
}

/// It includes the children that the process has waited for.
pub fn cpu_time(pid: i32) -> Option<Duration> {
	let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
	// After the name in brackets come 11 other fields, and then utime, stime, cutime and cstime.
	let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
	Some(TICK * times.flat_map(str::parse::<u32>).sum::<u32>())
}

/// The most bytes that the process has had in use at once.
pub fn peak(pid: i32) -> Option<u64> {
	let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
	let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
	Some(kilobytes.parse::<u64>().ok()? << 10)
}

pub fn own_peak() -> Option<u64> {
	peak(std::process::id() as i32)
}
