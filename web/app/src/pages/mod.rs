//! A component for each route. All but a puzzle's are fetched when they are first shown.

mod daily;
mod friends_challenge;
mod home;
mod invent;
mod learn;
mod lesson;
mod puzzle;
mod robot;
mod sets;
mod starred;
mod teach;
mod unread;

pub use puzzle::PuzzlePage;
pub use unread::UnreadPage;

use crate::components::fetched;

fetched!(pub HomePage(()) = home::HomePage, in home);
fetched!(pub DailyPage(daily::DailyPageProps) = daily::DailyPage, in courses);
fetched!(
    pub FriendsChallengePage(friends_challenge::FriendsChallengeProps) = friends_challenge::FriendsChallenge,
    in courses
);
fetched!(pub LessonPage(lesson::LessonPageProps) = lesson::LessonPage, in lesson);
fetched!(pub TeachPage(()) = teach::TeachPage, in teacher);
fetched!(pub LearnPage(learn::LearnPageProps) = learn::LearnPage, in courses);
fetched!(pub RobotPage(robot::RobotPageProps) = robot::RobotPage, in robot);
fetched!(pub InventPage(invent::InventPageProps) = invent::InventPage, in invent);
