# What the splitter knows about books. Each entry is a regular expression, and letter case is ignored.

# A word that may stand before the number of a heading.
labels: chapter|chap\.?|part|book|volume|section|act|scene|story|tale|adventure|episode|case|no\.?

# The heading of a contents page.
contents: (?:table of |list of )?contents?|index of stories

# The whole heading of a section that is not a story.
matter: >-
  (?:(?:the|an?) )?(?:(?:author|editor|translator|publisher|transcriber|preparer)s?'?s?
  |biographical |introductory |prefatory |general |historical )?(?:preface|foreword|introduction|afterword|notes?)(?: (?:to|by|on) the (?:\w+ )?(?:edition|text|author|editor|reader|stories))?|dedication|acknowledge?ments?|about
  the (?:authors?|editors?|publisher|type|book)|about this book|(?:also|other books|books|works) by .*|by the same
  author|praise for .*|(?:list of )?illustrations|appendix(?: \w+)?|glossary|bibliography|biography|index|(?:foot|end)notes?|(?:un)?copyright(?:
  page| notice)?|colophon|imprint|title ?page|epigraph|errata|advertisements?|credits|publication history

# A line that closes a story.
closing: (?:the )?end|finis?

# Words that keep their small letter in a title. This entry is a plain list.
small: a an the and but or nor as at by for from in into of off on over out to up upon with de du la le van von
