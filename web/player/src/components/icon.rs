use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IconKind {
    Scramble,
    Undo,
    Redo,
    Reset,
    Hint,
    Teach,
    Solve,
    Play,
    Pause,
    StepBack,
    StepForward,
    Arrange,
    Coach,
    Goal,
    SetUp,
    Done,
    Explore,
    Share,
    Star,
    Present,
    Keys,
    Impossible,
    Next,
    Up,
    Down,
    Close,
    Compare,
    Language,
    More,
    Path,
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub kind: IconKind,
}

#[component]
pub fn Icon(IconProps { kind }: &IconProps) -> Html {
    // These point along the line of text, whichever way that runs.
    let is_pointing = matches!(
        kind,
        IconKind::Undo
            | IconKind::Redo
            | IconKind::StepBack
            | IconKind::StepForward
            | IconKind::Next
    );
    let class = classes!("icon", is_pointing.then_some("pointing"));
    html! {
        <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={kind.path()} /></svg>
    }
}

impl IconKind {
    fn path(self) -> &'static str {
        match self {
            Self::Scramble => {
                "M3 7h3c6 0 5 10 11 10h4M3 17h3c2 0 3-1 4-2.5M21 7h-4c-2 0-3 1-4 2.5M18 4l3 3-3 3M18 14l3 3-3 3"
            }
            Self::Undo => "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
            Self::Redo => "m16 4 4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
            Self::Reset => "M4.3 14a8 8 0 1 0 1.5-7L4 9M4 4v5h5",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Teach => "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
            Self::Solve => {
                "M10 6c.7 5 2 6.3 7 7-5 .7-6.3 2-7 7-.7-5-2-6.3-7-7 5-.7 6.3-2 7-7zM18.5 3v5M16 5.5h5"
            }
            Self::Play => "M7 4.5v15L19.5 12z",
            Self::Pause => "M8 5v14M16 5v14",
            Self::StepBack => "M6 6v12M18 6l-7 6 7 6",
            Self::StepForward => "M18 6v12M6 6l7 6-7 6",
            Self::Arrange => "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
            Self::Coach => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM15.5 8.5l-2 5-5 2 2-5z",
            Self::Goal => "M5 21V4h14l-3 4.5 3 4.5H5",
            Self::SetUp => {
                "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z"
            }
            Self::Explore => "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
            Self::Share => "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
            Self::Star => {
                "m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z"
            }
            Self::Present => "M3 4h18v12H3zM12 16v4M8 20h8",
            Self::Keys => "M3 6h18v12H3zM7 10h0M12 10h0M17 10h0M8 14h8",
            Self::Impossible => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 6l12 12",
            Self::Next => "M4 12h16M14 6l6 6-6 6",
            Self::Up => "M12 20V4M6 10l6-6 6 6",
            Self::Down => "M12 4v16M6 14l6 6 6-6",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Compare => "M3 5h7v14H3zM14 5h7v14h-7z",
            Self::Language => {
                "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18"
            }
            Self::More => "M4 6h16M4 12h16M4 18h16",
            Self::Path => "M5 20h10a4 4 0 0 0 0-8H9a4 4 0 0 1 0-8h10",
            Self::Done => "m4.5 12.5 5 5 10-11",
        }
    }
}
