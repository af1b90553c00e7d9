import { Sequence } from '@/content/figures/sequence';

export function Overtaking() {
  return (
    <Sequence
      label="The host sends an order with id 0, then a price request with id 1. The server answers id 1 first, and id 0 when the espresso is ready."
      steps={[
        { from: 'host', text: 'id 0: place_order' },
        { from: 'host', text: 'id 1: get_price' },
        { from: 'server', text: 'id 1: tea: 2.50 euros' },
        { at: 'server', text: 'espresso ready' },
        { from: 'server', text: 'id 0: Order 1: one espresso' },
      ]}
    />
  );
}
