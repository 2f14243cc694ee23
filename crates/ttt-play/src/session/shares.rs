//! Puts together what the shares of a [split](super::Job::split) job have found.

use ttt_core::Survey;

use super::job::{Finding, Job, Task};
use crate::Review;

/// The latest that one share has found.
#[derive(Clone, Debug, Default)]
struct Share {
    survey: Option<Survey>,
    review: Option<Review>,
    moves_done: usize,
    is_final: bool,
}

/// The shares of the present job.
#[derive(Debug, Default)]
pub(super) struct Shares(Vec<Share>);

impl Shares {
    /// What the whole job has found, now that a share has found this; `None` while that is nothing.
    pub(super) fn join(&mut self, job: &Job, finding: Finding) -> Option<Finding> {
        let (own, count) = job.share;
        if count == 1 {
            return Some(finding);
        }
        self.0.resize(count, Share::default());
        let share = self.0.get_mut(own)?;
        let mut has_new_draft = true;
        match finding {
            Finding::Values { survey, is_final } => {
                (share.survey, share.is_final) = (Some(*survey), is_final);
            }
            Finding::MovesReviewed(done, draft) => {
                has_new_draft = draft.is_some();
                (share.moves_done, share.review) = (done, draft.or(share.review.take()));
            }
            Finding::Review(review) => (share.review, share.is_final) = (Some(review), true),
            other => return Some(other),
        }

        let is_final = self.0.iter().all(|share| share.is_final);
        if let Task::Review(board, _) = &job.task {
            let reviews = self.0.iter().rev().map_while(|share| share.review.as_ref());
            let review = has_new_draft.then(|| Review::join(reviews)).flatten();
            let done = self.0.iter().map(|share| share.moves_done).sum::<usize>();
            return Some(match review {
                Some(review) if is_final => Finding::Review(review),
                draft => Finding::MovesReviewed(done.min(board.history().len()), draft),
            });
        }
        // The best of one share alone might be far from the best of all.
        let surveys: Option<Vec<_>> = self.0.iter().map(|share| share.survey.clone()).collect();
        let survey = surveys?.into_iter().reduce(|all, next| all.join(next, job.task.lines()))?;
        Some(Finding::Values { survey: Box::new(survey), is_final })
    }
}
