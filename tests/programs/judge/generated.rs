//! How `test` and `cases` use a problem's generator. `problems::trial` proves the cases themselves.
use super::call_in;
use crate::process::{entries, read};
use crate::scratch::Scratch;

#[test]
#[ignore = "compiles six programs that use the kit"]
fn it_stops_at_the_first_failure_and_can_save_it() {
	let folder = Scratch::new().unwrap();
	let right = read("problems/luogu_cow_jogging/plain.rs");
	let capped = right.replace("n - 1, 0, k)", "n - 1, 0, k.min(50))");
	let call = "test a.rs --problem luogu_cow_jogging --time-limit 99";
	call_in(&folder, &format!("{call} --samples-only"), &[("a.rs", &capped)]).quiet();
	let ran = call_in(&folder, &format!("{call} --save kept"), &[]);
	let told = ["What this case is for: ", "saved as", "more were not run"];
	assert!(told.iter().all(|part| ran.stdout.contains(part)), "{ran:?}");
	assert_eq!((ran.code, ran.stdout.matches("\nWA ").count()), (Some(1), 1));
	assert_eq!(call_in(&folder, &format!("{call} --samples kept"), &[]).code, Some(1));
	call_in(&folder, "test luogu_cow_jogging --plain --time-limit 99 --samples kept", &[]).quiet();
}

#[test]
fn cases_are_the_same_each_time_and_overwrite_nothing() {
	let folder = Scratch::new().unwrap();
	call_in(&folder, "cases poj_addition_chains .", &[("one.in", "mine")]).quiet();
	let before = entries(&folder.path);
	call_in(&folder, "cases poj_addition_chains .", &[]).quiet();
	assert_eq!(entries(&folder.path), before);
	assert_eq!(["one.in", "one-2.in"].map(|name| read(folder.path.join(name))), ["mine", "1\n0\n"]);
}
