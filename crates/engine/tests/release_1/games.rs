//! Games in progress: undo, hints and links.

use permuzzle_engine::{
    Guide, History,
    Move::Turn,
    link::{self, Opened},
    notation::Definition,
};

use crate::{Transcript, board, solved};

pub fn write(out: &mut Transcript) {
    history(out);
    guide(out);
    links(out);
}

fn history(out: &mut Transcript) {
    out.heading("History");
    let mut game = History::new(solved("line-5-3"));
    let name =
        Definition { name: "g".into(), source: "f0 f1".into(), moves: vec![Turn(0), Turn(1)] };
    game.definitions.push(name);
    game.play(Turn(0)).unwrap();
    game.plan(&[Turn(1), Turn(2)]).unwrap();
    game.seek(2);
    out.debug("boards", (game.start().pieces(), game.current().pieces()));
    out.debug("moves", (game.moves(), game.at(), game.ahead(), game.undoing(), game.way_to(0)));
    out.debug("check", game.check(&[Turn(0), Turn(3)]));
    out.say("link", link::write(&game));
    out.debug("parameters", link::parameters(&game).1);
    for id in ["line-5-3", "pancakes"] {
        out.say("restarted", link::write(&game.restarted(solved(id))));
    }
}

fn guide(out: &mut Transcript) {
    out.heading("Guide");
    let mut guide = Guide::new(&board("line-4-2", "2,1,4,3"));
    out.debug("new", (guide.next_move(), guide.distance()));
    guide.learn(&[Turn(0), Turn(2)], 2);
    for mv in [Turn(1), Turn(1), Turn(0), Turn(2)] {
        guide.follow(mv);
        out.debug(&mv.to_string(), (guide.board().pieces(), guide.next_move(), guide.distance()));
    }
}

fn links(out: &mut Transcript) {
    out.heading("Links");
    for fragment in [
        "burnt?position=2,-1&goal=reversed&moves=1+2&at=1",
        "pancakes?position=312&order=bottom-first",
        "pancakes?position=2,1&moves=2,9,2",
        "pancakes?position=2,1&goal=spiral",
        "tiles-2x2?position=1,2,3,0&moves=U&letters=blank",
        "tiles-3x3?position=1",
        "topspin-6-4",
    ] {
        let Opened { history, fault, reading } = link::open(fragment, 1).unwrap();
        out.debug(fragment, (link::write(&history), fault, reading));
    }
    out.debug("no puzzle", link::open("cube", 1).err());
    let look_up = |name: &str| if name == "position" { "2,1".into() } else { String::new() };
    out.say("open_parts", link::write(&link::open_parts("books", &look_up, 1).unwrap().history));

    let fragment = "my%20lesson?c=a+b&cc=1&c=%26#c=2";
    out.say("subject", link::subject(fragment));
    out.debug("parameter", ["c", "d"].map(|name| link::parameter(fragment, name)));
    out.debug("raw_values", Vec::<&str>::from_iter(link::raw_values(fragment, "c")));
    out.say("encode", link::encode("g=(f0 f1)^2; -1,é&+"));
    out.say("decode", link::decode("a+b%2B%C3%A9%zz%ff"));
}
