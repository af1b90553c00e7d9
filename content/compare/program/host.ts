import { startServer } from '../../supplied/start-server.ts';
import { event, transport } from './plan.ts';
import { scenes } from './scenes.ts';

// A stdio server has no URL. Each client launches one of its own.
const server = transport === 'stdio' ? undefined : await startServer();
await scenes[event]?.(server?.url);
server?.stop();
