import type { Law } from '../law.ts';
import { classicalLaws } from './classical.ts';
import { contextLaws } from './context-laws.ts';
import { kindLaws } from './kind-laws.ts';

/** The laws of `triway/core`. They live here because core cannot import its own checker. */
export const coreLaws: readonly Law[] = [...classicalLaws, ...kindLaws, ...contextLaws];
