title: stderr
summary: The third pipe takes everything that is not protocol, and someone has to read it.
