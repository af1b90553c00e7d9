import { Sequence } from '@/content/figures/sequence';

export function Crossing() {
  return (
    <Sequence
      label="The host sends request 2. Its deadline passes and it sends a cancellation, which waits in the pipe. The server finishes and replies, and only then reads the cancellation."
      steps={[
        { from: 'host', text: 'id 2: place_order' },
        { at: 'host', text: 'deadline passes', tone: 'bad' },
        { from: 'host', text: 'cancel 2 (waits in the pipe)' },
        { from: 'server', text: 'id 2: Order 1: one tea' },
        { at: 'server', text: 'reads "cancel 2"' },
      ]}
    />
  );
}
