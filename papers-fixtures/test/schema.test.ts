import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { claimsFileSchema } from '../src/check-claims.ts';
import { claimsFilesOf, paperFolders } from '../src/ledger/read-ledger.ts';

const schema = { title: 'Triway claims, version 1', ...toJsonSchema(claimsFileSchema, { errorMode: 'ignore' }) };

test('the JSON Schema takes every shipped claims file, and no misspelled key', () => {
  const fits = new Ajv({ strict: false }).compile(schema);
  for (const { path } of paperFolders().flatMap(claimsFilesOf)) {
    const file = JSON.parse(readFileSync(path, 'utf8'));
    expect(fits(file), path).toBe(true);
    expect(fits({ ...file, claims: [{ ...file.claims[0], expectd: 'refuted' }] })).toBe(false);
  }
});
