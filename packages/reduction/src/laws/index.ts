import type { Law } from '@triway/laws';

export const reductionLaws: readonly Law[] = [];
