import type { Law } from '@triway/laws';

export const multiscaleLaws: readonly Law[] = [];
