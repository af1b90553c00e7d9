import { connect, orderWithProgress } from './connect.ts';

// A client that is killed as soon as it hears that its order has been taken.
const client = await connect(process.argv[2], {
  onNotification: () => process.kill(process.pid, 'SIGKILL'),
});
await orderWithProgress(client, 'espresso');
