import { createEndpoint } from './endpoint.ts';
import { listen } from './http.ts';
import { kitchen } from './kitchen.ts';

const token = process.env.CAFE_TOKEN;
if (!token) throw new Error('Set CAFE_TOKEN');

const access = { origins: ['https://cafe.example'], token };
console.log(`${await listen(createEndpoint(kitchen(), access))}/mcp`);
