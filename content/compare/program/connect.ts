import { spawn } from 'node:child_process';
import { Client } from '../../supplied/client.ts';
import { HttpClient } from '../../supplied/http-client.ts';
import type { HttpOptions } from '../../supplied/http-reply.ts';
import type { Params } from '../../supplied/json-rpc.ts';
import type { ToolResult } from '../../supplied/mcp.ts';
import { SseClient } from '../../supplied/sse-client.ts';
import { transport } from './plan.ts';

export interface Customer {
  request(method: string, params: Params): Promise<Params>;
  close?(): void;
}

export async function connect(
  url: string | undefined,
  options: HttpOptions = {},
): Promise<Customer> {
  if (url === undefined) {
    const server = spawn('node', ['server.ts'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    return new Client(server, options);
  }
  if (transport === 'http-sse') return SseClient.connect(url, options);
  return new HttpClient(url, options);
}

export const printFailure = ({ message }: Error) =>
  console.log(`Failed: ${message}`);

/** Calls a tool, and prints what became of the call. */
export const call = (
  client: Customer,
  name: string,
  item: string,
  _meta?: Params,
) =>
  client
    .request('tools/call', { name, arguments: { item }, _meta })
    .then((result) => console.log((result as ToolResult).content[0]?.text))
    .catch(printFailure);

export const orderWithProgress = (client: Customer, item: string) =>
  call(client, 'place_order', item, { progressToken: item });
