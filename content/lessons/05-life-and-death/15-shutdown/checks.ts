import { hostChecks } from './checks/host-side';
import { serverChecks } from './checks/server-side';

export default [...hostChecks, ...serverChecks];
