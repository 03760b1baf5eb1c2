//! What an LMS keeps in `cmi.suspend_data`: `v=3&d=PACKED&end`. Text that was found there and is
//! not this lesson's work is carried after `&then=`, as it was, and is tried again at each launch.

use permuzzle_engine::link::parameter;
use serde::{Deserialize, Serialize};

use super::{
    CRC,
    packing::{pack, unpack},
};
use crate::{
    Bookmark, Findings, Lesson, SavedWork, Seed,
    error::{VERSION, read_version},
};

const BETWEEN_PARTS: &str = "&then=";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SuspendData {
    pub bookmark: Option<Bookmark>,
    /// Whether the bookmark was made for just these challenges, and not before an edit of them.
    pub(crate) is_for_this_version: bool,
    /// The parts that could not be read, which a later release or a person may yet read.
    pub(crate) unread: Vec<String>,
    /// The parts for another lesson, whose package this one has replaced.
    pub(crate) other_lessons: Vec<String>,
    /// How many characters the LMS has been seen to keep, if it has cut a text short.
    pub(crate) room: Option<usize>,
}

/// Version 2 had this alone.
#[derive(Serialize, Deserialize)]
struct StoredWork {
    seed: Seed,
    index: usize,
    /// Each is under a checksum of its challenge's key, so that it outlives changes to the lesson.
    records: Vec<(u32, String)>,
}

/// Version 3 has this after the work.
#[derive(Default, Serialize, Deserialize)]
struct StoredStanding {
    fingerprint: Option<u32>,
    time: u64,
    is_finished: bool,
    least_percent: Option<u32>,
    room: Option<usize>,
}

impl From<Bookmark> for SuspendData {
    fn from(bookmark: Bookmark) -> Self {
        Self { bookmark: Some(bookmark), is_for_this_version: true, ..Self::default() }
    }
}

impl SuspendData {
    pub fn read(text: &str, lesson: &Lesson) -> Self {
        let mut data = Self::default();
        for part in text.split(BETWEEN_PARTS).map(str::trim).filter(|part| !part.is_empty()) {
            if data.read_part(part, lesson).is_none() {
                data.unread.push(part.into());
            }
        }
        data
    }

    /// Takes in all of a part that can be read, and returns `None` unless that is the whole of it.
    fn read_part(&mut self, part: &str, lesson: &Lesson) -> Option<()> {
        let query = format!("?{part}");
        let packed = parameter(&query, "d");
        let (stored, standing): (StoredWork, StoredStanding) =
            match read_version(&parameter(&query, "v")).ok()? {
                ..3 => (unpack(&packed).ok()?, StoredStanding::default()),
                _ => unpack(&packed).ok()?,
            };
        let StoredWork { seed, index, records } = stored;
        self.room = self.room.or(standing.room);
        let record = |checksum| records.iter().find(|(key, _)| *key == checksum);
        let found = Vec::from_iter(checksums(lesson).map(record));
        let found_count = found.iter().flatten().count();
        let is_same = match standing.fingerprint {
            Some(fingerprint) => fingerprint == lesson.fingerprint(),
            None => found_count > 0 && found_count == records.len(),
        };
        if !is_same && found_count == 0 {
            self.other_lessons.extend((!records.is_empty()).then(|| part.into()));
            return Some(());
        }
        let work =
            Vec::from_iter(found.iter().zip(&lesson.challenges).map(|(record, challenge)| {
                record.map_or(Some(SavedWork::default()), |(_, text)| {
                    SavedWork::read(text, &challenge.for_seed(seed)).ok()
                })
            }));
        let is_whole = work.iter().all(Option::is_some);
        let bookmark = Bookmark {
            seed,
            index: index.min(lesson.challenges.len().saturating_sub(1)),
            work: work.into_iter().map(Option::unwrap_or_default).collect(),
            time: standing.time,
            is_finished: is_same && standing.is_finished,
            least_percent: standing.least_percent.filter(|_| is_same),
        };
        self.is_for_this_version |= is_same;
        self.bookmark = Some(match self.bookmark.take() {
            Some(first) => first.merged(bookmark, lesson, &Findings::default()),
            None => bookmark,
        });
        is_whole.then_some(())
    }

    pub fn write(&self, lesson: &Lesson) -> String {
        let own = self.bookmark.iter().map(|bookmark| {
            let Bookmark { seed, index, ref work, time, is_finished, least_percent } = *bookmark;
            let begun = checksums(lesson).zip(work).filter(|(_, it)| **it != SavedWork::default());
            let records = begun.map(|(checksum, work)| (checksum, work.write())).collect();
            let fingerprint = Some(lesson.fingerprint());
            let standing =
                StoredStanding { fingerprint, time, is_finished, least_percent, room: self.room };
            format!("v={VERSION}&d={}&end", pack(&(StoredWork { seed, index, records }, standing)))
        });
        let carried = self.unread.iter().chain(&self.other_lessons).cloned();
        Vec::from_iter(own.chain(carried)).join(BETWEEN_PARTS)
    }

    /// Whether a text is ours, and has lost its end.
    pub(crate) fn is_cut_short(text: &str) -> bool {
        text.starts_with(&format!("v={VERSION}&d=")) && !text.contains("&end")
    }

    /// Makes it fit in `room` characters if it can, and returns the indices of the challenges whose
    /// answers that took. Another lesson's work goes first, then what is not yet an answer, and then
    /// the longest answers. `percent` is the score of the whole work.
    pub(crate) fn shrink(
        &mut self,
        room: usize,
        lesson: &Lesson,
        percent: Option<u32>,
    ) -> Vec<usize> {
        let fits = |data: &Self| data.write(lesson).len() <= room;
        if !fits(self) {
            self.other_lessons.clear();
        }
        if !fits(self) {
            for work in self.bookmark.iter_mut().flat_map(|bookmark| &mut bookmark.work) {
                work.latest.moves.clear();
                work.draft = None;
            }
        }
        let mut left_out = Vec::new();
        while !fits(self)
            && let Some(bookmark) = &mut self.bookmark
            && let Some(longest) = longest_answer(bookmark)
        {
            bookmark.work[longest] = SavedWork::default();
            bookmark.least_percent = percent;
            left_out.push(longest);
        }
        left_out.sort_unstable();
        left_out
    }
}

fn longest_answer(bookmark: &Bookmark) -> Option<usize> {
    let begun = bookmark.work.iter().enumerate().filter(|(_, work)| **work != SavedWork::default());
    begun.max_by_key(|(_, work)| work.write().len()).map(|(index, _)| index)
}

fn checksums(lesson: &Lesson) -> impl Iterator<Item = u32> {
    lesson.challenge_keys().into_iter().map(|key| CRC.checksum(key.as_bytes()))
}
