title: 90 minutes
summary: Adds JSON-RPC, the threat model, the three transports side by side and a second exercise. For a conference slot or a class.
minutes: 90
items:
  - { segment: welcome, talk: 4 }
  - { segment: spawn, talk: 7 }
  - { segment: json-rpc, talk: 5 }
  - { segment: fragmentation, talk: 8, practice: 9 }
  - { segment: stderr, talk: 7 }
  - { segment: crash, talk: 8, practice: 12 }
  - { segment: threat-model, talk: 7 }
  - { segment: side-by-side, talk: 9 }
  - { segment: choosing, talk: 9 }
  - { segment: close, talk: 5 }
