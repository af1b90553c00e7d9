title: Two processes, three pipes
summary: A host starts a server as its child, and they talk in lines of JSON.
