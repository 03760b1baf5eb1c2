use yew::prelude::*;

#[derive(PartialEq)]
pub struct BigNumber {
    value: String,
    label: String,
}

impl BigNumber {
    pub fn new(value: impl ToString, label: String) -> Self {
        Self { value: value.to_string(), label }
    }
}

#[derive(PartialEq, Properties)]
pub struct BigNumbersProps {
    pub numbers: Vec<BigNumber>,
}

/// Numbers to be read from the back of the room, each over its label.
#[component]
pub fn BigNumbers(BigNumbersProps { numbers }: &BigNumbersProps) -> Html {
    html! {
        <div class="big-numbers">
            for BigNumber { value, label } in numbers {
                <p><b>{ value }</b><span>{ label }</span></p>
            }
        </div>
    }
}
