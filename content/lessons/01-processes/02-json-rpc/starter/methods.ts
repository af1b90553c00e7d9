import { RpcError, type Params } from './messages.ts';

const prices = new Map([
  ['tea', 2.5],
  ['espresso', 2.2],
]);

function getPrice({ item }: Params): Params {
  const euros = typeof item === 'string' ? prices.get(item) : undefined;
  if (euros === undefined) throw new RpcError(-32602, 'Not on the menu');
  return { euros };
}

function setPrice({ item, euros }: Params): Params {
  if (typeof item !== 'string' || typeof euros !== 'number') {
    throw new RpcError(-32602, 'Give an item and its price in euros');
  }
  prices.set(item, euros);
  return {};
}

/** Returns the method's result, or throws an RpcError. */
export function callMethod(method: string, params: Params = {}): Params {
  if (method === 'get_price') return getPrice(params);
  if (method === 'set_price') return setPrice(params);
  throw new RpcError(-32601, `Method not found: ${method}`);
}
