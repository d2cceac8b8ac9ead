//! Runs independent jobs: on all cores with the `rayon` feature, and otherwise one after another.

/// The result of each job, in order. A lone job wakes no other thread.
pub(super) fn map<Job: Send, Done: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Send + Sync,
) -> Vec<Done> {
    let jobs = Vec::from_iter(jobs);
    #[cfg(feature = "rayon")]
    if jobs.len() > 1 {
        use rayon::prelude::*;
        return jobs.into_par_iter().map(work).collect();
    }
    jobs.into_iter().map(work).collect()
}

/// How many of so many jobs to start at once, if the caller wants a word between batches.
pub(super) fn batch_len(jobs: usize) -> usize {
    match jobs {
        #[cfg(feature = "rayon")]
        2.. => 4 * rayon::current_num_threads(),
        _ => 1,
    }
}

#[cfg(all(test, feature = "rayon"))]
mod tests {
    use super::*;

    #[test]
    fn only_several_jobs_go_to_the_pool() {
        let in_pool = |jobs: usize| map(0..jobs, |_| rayon::current_thread_index().is_some());
        assert_eq!([1, 2, 3].map(in_pool), [vec![false], vec![true; 2], vec![true; 3]]);
    }

    #[test]
    fn a_batch_has_a_few_jobs_for_each_thread() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        assert_eq!(pool.install(|| [1, 2, 100].map(batch_len)), [1, 12, 12]);
    }
}
