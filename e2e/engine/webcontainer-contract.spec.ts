import { ENGINE_CONTRACT } from '../support/engine-contract';
import { test } from '../support/webcontainer';

for (const [name, verify] of Object.entries(ENGINE_CONTRACT)) {
  test(`the WebContainer engine ${name}`, ({ engine }) => verify(engine));
}
