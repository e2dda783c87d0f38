import { test } from 'vitest';
import { roughLaws, testLaws } from '../src/index.ts';

testLaws(test, roughLaws);
