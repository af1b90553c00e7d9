import type { Part } from './format';
import { idOf, type Interview } from './interview';

export const MOCK_PATH = '/interview/mock';

export const partPath = (interview: Interview, part: Part) =>
  `${MOCK_PATH}/${part}/${interview.plan[part].slug}?id=${idOf(interview)}`;

export const scorecardPath = (interview: Interview) =>
  `${MOCK_PATH}/scorecard?id=${idOf(interview)}`;
