import type { ClaimType } from '../claims/index.ts';

export const reductionClaimTypes: readonly ClaimType[] = [];
