sentence = { CAPITALISE($clause) }.
two_sentences = { $first } { $second }
list_comma = { $first }, { $second }
list_semicolon = { $first }; { $second }
list_and = { $first } y { $second }
verbatim = { $text }
left_to_right = { $list }
