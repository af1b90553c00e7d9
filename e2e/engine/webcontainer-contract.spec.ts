import { ENGINE_CONTRACT } from '../support/engine-contract';
import { NETWORK_CONTRACT } from '../support/network-contract';
import { test } from '../support/webcontainer';

for (const [name, verify] of Object.entries({ ...ENGINE_CONTRACT, ...NETWORK_CONTRACT })) {
  test(`the WebContainer engine ${name}`, ({ engine }) => verify(engine));
}
