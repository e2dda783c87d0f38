import { expect, test } from 'vitest';
import { loadStudies, studyNames } from '../src/index.ts';

test('each folder holds the study of its name', async () => {
  expect(studyNames()).toContain('alpha-sweep');
  expect((await loadStudies()).map(({ name }) => name)).toEqual(studyNames());
});

test('a study named twice is loaded once, and an unknown one is refused', async () => {
  expect(await loadStudies(['loan-case', 'loan-case'])).toHaveLength(1);
  await expect(loadStudies(['alpha'])).rejects.toThrow('unknown study "alpha"; expected one of "alpha-sweep"');
});
