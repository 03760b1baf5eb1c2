//! The module inside permuzzle-explore.js: the element again, with the topics.

fn main() {
    permuzzle_element::set_topic_reader(permuzzle_app::read_embedded_topic);
}
