import { assertLaw } from '@triway/laws';
import { test } from 'vitest';
import { fuzzyLaws } from '../src/laws/index.ts';

for (const law of fuzzyLaws) test(law.name, () => void assertLaw(law));
