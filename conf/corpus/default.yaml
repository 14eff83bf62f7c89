# A story file, a volume, or a folder of them: .txt, .md, .html, .epub or .docx.
path: ""

# Addresses of stories or volumes to fetch. The first fetch pins each one in stp.lock.
urls: []

# A regular expression that matches the start of each story's heading line, such as '^Tale \d+: (.+)'.
# Its first group, if it has one, is the title. Leave it empty and stp finds the headings itself.
heading: ""
