use permuzzle_engine::{
    Board,
    rules::backspin::{area, face},
    text,
};
use permuzzle_player::{components::Picture, language::use_language, platform::scene_point};
use permuzzle_scene::{Frame, Marks, Point, Pose, Stage};
use yew::prelude::*;

use super::sketch::Sketch;

/// The picture is small on any screen, so the disk is always shown one face at a time.
const DISK_SPACE: Point = Point { x: 320.0, y: 250.0 };

#[derive(PartialEq, Properties)]
pub struct ToyPictureProps {
    pub sketch: Sketch,
    pub cursor: usize,
    /// Whether the cursor is on a whole area of the disk, and the balls show the areas' colours.
    pub shows_areas: bool,
    pub on_choose: Callback<usize>,
}

/// The position as far as it has been copied. A tap chooses a place.
#[component]
pub fn ToyPicture(props: &ToyPictureProps) -> Html {
    let language = use_language();
    let ToyPictureProps { sketch, cursor, shows_areas, on_choose } = props;
    let board = sketch.backdrop();
    let disk = board.disk_colours();
    let places = 0..sketch.places.len();
    let chosen = sketch.place_on_board(*cursor);
    let mut pose = Pose::new(&board);
    let mut frame = Frame::default();
    if *shows_areas {
        let colours = board.target().iter().map(|&ball| Some(disk.of_ball(ball)));
        frame.marks = Marks::Sketch(colours.collect());
        let slots = places.filter(|&slot| area(slot) == area(chosen));
        frame.focus = slots.map(|slot| pose.ids()[slot]).collect();
    } else {
        frame.marks =
            Marks::Sketch(places.map(|place| sketch.places[disk.slot_on_disk(place)]).collect());
        frame.picked = Some(chosen);
    }
    pose.front = if sketch.is_disk() { face(chosen) } else { 0 };
    let stage = stage(&board, sketch.is_disk());
    let scene = stage.draw(&pose, &frame, language);

    let node = use_node_ref();
    let onclick = {
        let node = node.clone();
        let on_choose = on_choose.clone();
        move |event: MouseEvent| {
            let point =
                |element| scene_point(&element, stage.view(), event.client_x(), event.client_y());
            if let Some(place) =
                node.cast().and_then(|element| stage.place_at(&pose, point(element)))
            {
                on_choose.emit(disk.slot_on_disk(place));
            }
        }
    };
    let label = text::size(&board).text(language);
    html! {
        <div ref={node} class="toy-picture" role="img" aria-label={label} {onclick}>
            <Picture {scene} />
        </div>
    }
}

fn stage(board: &Board, is_disk: bool) -> Stage {
    if is_disk { Stage::for_screen(board, DISK_SPACE) } else { Stage::for_looking(board, 1.6) }
}
