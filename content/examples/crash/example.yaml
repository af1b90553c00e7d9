title: Crashing server
summary: The server dies halfway through a reply, and the host sees EOF.
order: 3
