import type { Law } from '@triway/laws';

export const clusteringLaws: readonly Law[] = [];
