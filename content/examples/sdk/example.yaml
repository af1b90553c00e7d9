title: Official SDK
summary: The SDK's client calls a tool on the SDK's server.
order: 2
