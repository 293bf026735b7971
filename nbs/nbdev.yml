project:
  output-dir: _docs

website:
  title: "erisk_nb"
  site-url: "/"
  description: "Early risk detection: read a person's messages one at a time and raise an alarm early"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
