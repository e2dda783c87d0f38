import { assertLaw } from '@triway/laws';
import { test } from 'vitest';
import { multiscaleLaws } from '../src/laws/index.ts';

for (const law of multiscaleLaws) test(law.name, () => void assertLaw(law));
