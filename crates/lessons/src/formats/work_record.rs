//! A student's work on one challenge, as it is saved: `work?v=3&moves=…&called=0&help=0`, then the
//! same with `best-` once it is solved, and `replies` and `draft` in JSON if there are any.

use permuzzle_engine::{
    link::{encode, parameter},
    notation::{read_moves, write_list},
};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::stored_reply::{StoredReplies, StoredReply};
use crate::{
    Attempt, Challenge, Help, LessonError, SavedWork,
    error::{VERSION, check_length, read_version},
};

impl SavedWork {
    pub fn write(&self) -> String {
        let fields = |prefix: &str, Attempt { moves, calls_impossible, help }: &Attempt| {
            format!(
                "&{prefix}moves={}&{prefix}called={}&{prefix}help={}",
                write_list(moves),
                u8::from(*calls_impossible),
                help.number()
            )
        };
        let mut record = format!("work?v={VERSION}{}", fields("", &self.latest));
        if let Some(best) = &self.best {
            record += &fields("best-", best);
        }
        if self.replies.last.is_some() {
            record += &format!(
                "&replies={}",
                encode(&json!(StoredReplies::from(&self.replies)).to_string())
            );
        }
        if let Some(draft) = &self.draft {
            record += &format!("&draft={}", encode(&json!(StoredReply::from(draft)).to_string()));
        }
        record
    }

    pub fn read(text: &str, challenge: &Challenge) -> Result<Self, LessonError> {
        check_length(text)?;
        read_version(&parameter(text, "v")).map_err(|error| {
            if error == LessonError::NoVersion { LessonError::Damaged } else { error }
        })?;
        let attempt = |prefix: &str| {
            let field = |name: &str| parameter(text, &format!("{prefix}{name}"));
            let moves = read_moves(challenge.board.puzzle(), &field("moves")).ok()?;
            let help = Help::numbered(field("help").parse().ok()?)?;
            let attempt = Attempt { moves, calls_impossible: field("called") == "1", help };
            attempt.replay(challenge).map(|_| attempt)
        };
        // Either attempt may outlive damage to the other.
        let best = attempt("best-");
        let mut work = Self {
            latest: attempt("").or(best.clone()).ok_or(LessonError::Damaged)?,
            best: None,
            replies: json_field::<StoredReplies>(text, "replies")?.into(),
            draft: json_field::<Option<StoredReply>>(text, "draft")?.map(Into::into),
        };
        best.iter().for_each(|best| work.offer(challenge, best));
        Ok(work)
    }
}

fn json_field<T: DeserializeOwned + Default>(record: &str, name: &str) -> Result<T, LessonError> {
    match &*parameter(record, name) {
        "" => Ok(T::default()),
        json => serde_json::from_str(json).map_err(|_| LessonError::Damaged),
    }
}
