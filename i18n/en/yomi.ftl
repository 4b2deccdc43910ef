sentence-gap = { " " }
sentence-ended = { $text }.
list-gap = { ", " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
