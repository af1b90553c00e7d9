title: Capstone
summary: Your host and your server against the official SDK, under every condition.
