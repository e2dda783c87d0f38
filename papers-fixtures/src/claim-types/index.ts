import type { ClaimType } from '../claims/index.ts';
import { clusteringClaimTypes } from './clustering.ts';
import { learnedConcepts } from './learning.ts';
import { multiscaleClaimTypes } from './multiscale.ts';
import { reductionClaimTypes } from './reduction.ts';

export const CLAIM_TYPES: readonly ClaimType[] = [
  learnedConcepts,
  ...clusteringClaimTypes,
  ...reductionClaimTypes,
  ...multiscaleClaimTypes,
];
