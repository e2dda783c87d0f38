import type { ClaimType } from '../claims/index.ts';

export const multiscaleClaimTypes: readonly ClaimType[] = [];
