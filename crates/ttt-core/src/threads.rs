//! The only place that starts threads. Where there are none, the caller does all the work.

const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// Runs `work(0)` here and `work(1)` to `work(count - 1)` beside it, and returns the results in
/// that order. Threads that cannot be started are left out, so no `work` may depend on another.
pub(crate) fn run<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if count <= 1 || !HAS_THREADS {
        return vec![work(0)];
    }
    std::thread::scope(|scope| {
        let work = &work;
        let spawn = |index| std::thread::Builder::new().spawn_scoped(scope, move || work(index));
        let helpers: Vec<_> = (1..count).filter_map(|index| spawn(index).ok()).collect();
        let own = work(0);
        let joined = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(own).chain(joined).collect()
    })
}
