### How clauses, sentences and the items of a list are joined.

sentence = { CAPITALISE($clause) }.
two_sentences = { $first } { $second }
list_comma = { $first }, { $second }
list_semicolon = { $first }; { $second }
list_and = { $first } and { $second }
# Text that is the same in every language: notation, or a user's own words.
verbatim = { $text }
# A position, or some moves. A language that runs from right to left must isolate it.
left_to_right = { $list }
