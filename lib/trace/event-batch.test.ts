import { expect, test } from 'vitest';
import { joinBatches, packEvents, unpackEvents } from './event-batch';

test('events come back whole, alone or joined, and the originals are untouched', () => {
  const make = (): any[] => [
    { type: 'write', process: '1', pipe: '1:stdout', time: 0.125, bytes: Uint8Array.of(0, 255) },
    { type: 'end', process: '1', pipe: '1:stdout', time: 1 },
    { type: 'read', process: '1', pipe: '1:stdin', time: 2.5, bytes: Uint8Array.of(10) },
  ];
  const events = make();
  expect(unpackEvents(packEvents(events))).toEqual(make());
  const apart = events.map((event) => packEvents([event]));
  expect(unpackEvents(joinBatches(apart))).toEqual(make());
  expect(events).toEqual(make());
});
