import { testLaws } from '@triway/laws';
import { test } from 'vitest';
import { clusteringLaws } from '../src/laws/index.ts';

testLaws(test, clusteringLaws);
