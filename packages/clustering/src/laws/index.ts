import type { Law } from '@triway/laws';
import { CONCEPT_LAWS } from './concept-laws.ts';
import { CONTEXT_LAWS } from './context-laws.ts';
import { lawOf } from './definitions.ts';

export { type ClusteredTable, clusteringOf, clusterings } from './cases.ts';

export const clusteringLaws: readonly Law[] = [...CONTEXT_LAWS, ...CONCEPT_LAWS].map(lawOf);
