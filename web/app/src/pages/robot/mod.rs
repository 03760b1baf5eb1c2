mod page;

pub use page::RobotPage;
