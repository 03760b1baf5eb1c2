use yew::prelude::*;

use super::scroll_box::ScrollBox;

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub label: AttrValue,
    pub headings: Vec<String>,
    /// The rows.
    pub children: Html,
}

/// A table that scrolls by itself if it must.
#[component]
pub fn Table(TableProps { label, headings, children }: &TableProps) -> Html {
    html! {
        <ScrollBox class="scrolling" {label}>
            <table>
                <thead>
                    <tr>
                        for heading in headings {
                            <th>{ heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ children.clone() }</tbody>
            </table>
        </ScrollBox>
    }
}
