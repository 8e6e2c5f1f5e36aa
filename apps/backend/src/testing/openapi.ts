import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { parse } from 'yaml';

export const openapi = parse(readFileSync(new URL('../../../../docs/openapi.yaml', import.meta.url), 'utf8'));
const ajv = new Ajv2020({ strict: false });
const validators = new Map<object, ReturnType<typeof ajv.compile>>();

function expectValid(schema: object, value: unknown): void {
  const validate = validators.getOrInsertComputed(schema, () =>
    ajv.compile({ ...schema, components: openapi.components }),
  );
  expect(validate(value), ajv.errorsText(validate.errors)).toBe(true);
}

/** Fails unless docs/openapi.yaml describes this answer: its status, headers, type and JSON. */
export async function expectDocumented(method: string, path: string, response: Response): Promise<void> {
  const pattern = Object.keys(openapi.paths).find((template) =>
    new RegExp(`^${template.replace(/{\w+}/g, '[^/]+')}$`).test(`/${path}`),
  );
  const entry = openapi.paths[pattern ?? '']?.[method.toLowerCase()]?.responses[response.status];
  expect(entry, `${method} ${pattern ?? path} answered ${response.status}`).toBeDefined();
  const { headers = {}, content } = entry.$ref
    ? openapi.components.responses[entry.$ref.split('/').at(-1)]
    : entry;
  for (const name of Object.keys(headers)) expectValid(headers[name].schema, response.headers.get(name));
  const type = response.headers.get('Content-Type')?.split(';')[0];
  expect(type).toBe(Object.keys(content ?? {})[0]);
  if (type === 'application/json') expectValid(content[type].schema, await response.clone().json());
}
