title: Framing
summary: A pipe carries bytes. Finding the messages in them is your job.
