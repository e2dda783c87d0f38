import type { ClaimType } from '../claims/index.ts';

export const clusteringClaimTypes: readonly ClaimType[] = [];
