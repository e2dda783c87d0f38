import { test } from 'vitest';
import { assertLaw, coreLaws } from '../src/index.ts';

for (const law of coreLaws) test(law.name, () => void assertLaw(law));
