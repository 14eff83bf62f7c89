# O. Henry's New York: 98 stories in four Project Gutenberg volumes. The first build fetches and pins them.
name: four-million
role: a clerk new to New York, with a hall bedroom to pay for
corpus:
  urls:
    - https://www.gutenberg.org/cache/epub/2776/pg2776.txt # The Four Million
    - https://www.gutenberg.org/cache/epub/3707/pg3707.txt # The Trimmed Lamp
    - https://www.gutenberg.org/cache/epub/1444/pg1444.txt # The Voice of the City
    - https://www.gutenberg.org/cache/epub/2141/pg2141.txt # Strictly Business
seed: 11
k: 100
