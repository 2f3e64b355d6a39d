id: mongolian-chess
name: Mongolian Chess
family: chess
summary: A chess with a pagoda, a cannon and camels, known from a Chinese account of the nineteenth century.
