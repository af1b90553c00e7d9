import { assetUrl } from '@/lib/site/base-path';
import type { InstructorKey } from './api';

export const JOIN_PATH = '/join';
export const BOARD_PATH = '/workshop/room';

export const isLoopback = (hostname: string) =>
  /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0)$/.test(hostname);

export const joinLink = (origin: string, code: string) => `${origin}${assetUrl(JOIN_PATH)}#${code}`;

export const boardFragment = (code: string) => `#room=${code}`;
export const projectorFragment = (code: string) => `${boardFragment(code)}&view=projector`;

/** The secret is in the fragment, which a browser sends to no server. */
export const instructorLink = (origin: string, { code, secret }: InstructorKey) =>
  `${origin}${assetUrl(BOARD_PATH)}${boardFragment(code)}&secret=${secret}`;

export function readBoardFragment(fragment: string) {
  const fields = new URLSearchParams(fragment.slice(1));
  return {
    code: fields.get('room') ?? undefined,
    secret: fields.get('secret') ?? undefined,
    isProjector: fields.get('view') === 'projector',
  };
}

/** The addresses that learners can use. One that got the instructor here is known to work. */
export function joinOrigins(page: string, server: string[]): string[] {
  return [...new Set([page, ...server])].filter((origin) => !isLoopback(new URL(origin).hostname));
}
