// The transports are 'stdio', 'http-sse' and 'streamable-http'.
// The events are the scenes in scenes.ts.
export const transport: string = 'stdio';
export const event: string = 'calls';
