import type { Tap } from '@/lib/tap/tap';
import type { ProcessImage } from '../protocol';

/** Who this worker is. Modules load while it is still a spare, so they look here only when called. */
export const self = {} as { image: ProcessImage; tap: Tap; livePids: Set<number> };
