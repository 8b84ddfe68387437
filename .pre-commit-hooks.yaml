- id: urlcodec-check
  name: urlcodec check
  description: Finds links that are damaged, or that miss their file or heading.
  entry: urlcodec check --local
  # A file may be named -x.md. Other args should end in -- too.
  args: [--]
  language: node
  files: (?i)\.(md|markdown|mdx|html?|xhtml|xml|rss|atom)$
  # One process lists each folder once, and prints one summary.
  require_serial: true
