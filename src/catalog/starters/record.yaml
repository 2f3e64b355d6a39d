# One piece of evidence. Only `id` is needed: fill in what you know, and delete the rest.
id: {id}
# type: ethnography
# games: [toono]              # by id or by name
# names: [what this source calls the game]
# date: 1963-1966             # when the game is attested; also 1960s, c. 1850, 18th century, 500 BCE
# place: {name: Khovd, latitude: 48.0, longitude: 91.6}
# confidence: 80
# doubts: [second-hand]

# A source is free text, or an entry of evidence/sources.yaml. An interview is an entry there too,
# with `type: interview`, the informant as `author`, and `interviewer`, `event-place` and `issued`.
# source: Example, A. 1990. A Book of Games.
# sources: [{ref: example-1990, pages: 12-14}]

# The source's own words, which claims quote.
# content: >-
#   Each side has six pieces.
# summary: Your own words, which no claim may quote.
# private: Notes that never reach the site or an export.

# images:
#   - {file: images/board.jpg, caption: The board, credit: A. Example, licence: CC BY 4.0}

# Each claim is one thing that the record says, with a test written from those words alone.
# claims:
#   pieces:
#     says: Each side has six pieces.
#     quote: six pieces       # or `image: images/board.jpg`, for what a photograph shows
#     test: {pieces: {each: 6}}
