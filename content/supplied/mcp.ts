export const PROTOCOL_VERSION = '2026-07-28';
export const UNSUPPORTED_PROTOCOL_VERSION = -32022;

export const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
export const CAPABILITIES_KEY = 'io.modelcontextprotocol/clientCapabilities';
export const SERVER_INFO_KEY = 'io.modelcontextprotocol/serverInfo';

/**
 * This revision has no handshake, so every request carries these in
 * `params._meta`. A real host should add its `clientInfo` too.
 */
export const requestMeta = {
  [VERSION_KEY]: PROTOCOL_VERSION,
  [CAPABILITIES_KEY]: {},
};

export type ToolResult = {
  content: { type: 'text'; text: string }[];
  /** The tool ran and failed, in a way that the model should hear about. */
  isError?: boolean;
};

export interface Tool {
  name: string;
  description: string;
  inputSchema: { type: 'object'; [keyword: string]: unknown };
  call(args: Record<string, unknown>): ToolResult | Promise<ToolResult>;
}

export const textResult = (text: string): ToolResult => ({
  content: [{ type: 'text', text }],
});

export const errorResult = (text: string): ToolResult => ({
  ...textResult(text),
  isError: true,
});
