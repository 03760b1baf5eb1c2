//! Sets of positions that the user has had made to order.

mod made_to_order;
mod set_card;

use crate::components::fetched;

fetched!(pub MadeToOrder(()) = made_to_order::MadeToOrder, in challenges);
