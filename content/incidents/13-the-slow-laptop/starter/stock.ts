import { setTimeout as sleep } from 'node:timers/promises';

export function refreshStock(): void {
  console.error('Stock refreshed');
}

/** A round trip to the storeroom's database. */
export const reserve = () => sleep(80);
