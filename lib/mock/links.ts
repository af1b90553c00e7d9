import type { Part } from './format';
import { idOf, type Interview, type Invitation } from './interview';

export const MOCK_PATH = '/interview/mock';

export const partPath = (interview: Interview, part: Part) =>
  `${MOCK_PATH}/${part}/${interview.plan[part].slug}?id=${idOf(interview)}`;

export const scorecardPath = (interview: Interview) =>
  `${MOCK_PATH}/scorecard?id=${idOf(interview)}`;

export const invitationPath = ({ seed, minutes, role }: Invitation) =>
  `${MOCK_PATH}?seed=${seed}&minutes=${minutes}${role === 'interviewer' ? '&view=interviewer' : ''}`;

/** Undefined if the query names no interview, or has been damaged. */
export function readInvitation(query: URLSearchParams): Invitation | undefined {
  const seed = query.get('seed') ?? '';
  const minutes = Number(query.get('minutes'));
  if (!/^\d{1,9}$/.test(seed) || (minutes !== 20 && minutes !== 45)) return undefined;
  const role = query.get('view') === 'interviewer' ? 'interviewer' : 'candidate';
  return { seed: Number(seed), minutes, role };
}
