//! A Windows job object. It holds a process together with all that the process starts.
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::process::Child;
use std::time::Duration;
use std::{mem, ptr};

/// `JobObjectBasicAccountingInformation`.
const ACCOUNTING_CLASS: i32 = 1;

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Its times are in units of 100 nanoseconds.
#[repr(C)]
#[derive(Default)]
struct Accounting {
	user_time: u64,
	kernel_time: u64,
	period_times: [u64; 2],
	page_faults: u32,
	process_counts: [u32; 3],
}

#[link(name = "kernel32")]
extern "system" {
	fn CreateJobObjectW(attributes: *const u8, name: *const u16) -> RawHandle;
	fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
	fn TerminateJobObject(job: RawHandle, exit_code: u32) -> i32;
	fn QueryInformationJobObject(
		job: RawHandle,
		class: i32,
		information: *mut Accounting,
		size: u32,
		size_written: *mut u32,
	) -> i32;
}

pub struct Job(OwnedHandle);

impl Job {
	/// There is no job if Windows refuses one, as it does for a child that has already ended.
	pub fn holding(child: &Child) -> Option<Job> {
		// SAFETY: both arguments may be null. A new handle is ours, and the child's is live.
		unsafe {
			let handle = CreateJobObjectW(ptr::null(), ptr::null());
			if handle.is_null() {
				return None;
			}
			let job = Job(OwnedHandle::from_raw_handle(handle));
			let is_assigned = AssignProcessToJobObject(handle, child.as_raw_handle()) != 0;
			is_assigned.then_some(job)
		}
	}

	pub fn cpu_time(&self) -> Option<Duration> {
		let mut accounting = Accounting::default();
		let size = mem::size_of::<Accounting>() as u32;
		let job = self.0.as_raw_handle();
		// SAFETY: the pointer is to a live value of the given size.
		unsafe {
			QueryInformationJobObject(job, ACCOUNTING_CLASS, &mut accounting, size, ptr::null_mut())
		};
		// Every program has page faults. So none means that the system keeps no account, like Wine.
		if accounting.page_faults == 0 {
			return None;
		}
		Some(Duration::from_nanos(100 * (accounting.user_time + accounting.kernel_time)))
	}

	pub fn kill(&self) {
		// SAFETY: the handle is live.
		unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
	}
}
