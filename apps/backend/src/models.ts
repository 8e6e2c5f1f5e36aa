import { basename } from 'node:path';
import { presetOf } from '@sotto/dpn-core';
import type { Bundle } from '@sotto/dpn-core/store';
import type { ModelList, Preset } from '@sotto/he-codec';
import type { Model } from '@sotto/he-engine';

/** The page opens with the first model, so those for its main task lead. */
export const inListOrder = (bundles: Bundle[]): Bundle[] =>
  bundles.toSorted((a, b) => Number(isDictation(b)) - Number(isDictation(a)));

const isDictation = ({ manifest }: Bundle): boolean => manifest.task.kind === 'dictation';

export const modelOf = ({ hash, manifest, weights }: Bundle): Model => ({
  hash,
  plan: manifest.plan,
  weights,
});

export const summaryOf = ({ hash, manifest }: Bundle): ModelList['models'][number] => ({
  name: manifest.name,
  hash,
  preset: manifest.plan.preset,
  task: manifest.task.kind,
});

/** The `models` of the page's sotto.json. Versions of one model go by their folders' names. */
export function pageModels(bundles: Bundle[]): ModelList['models'] {
  return inListOrder(bundles).map((bundle) => {
    const hasTwin = bundles.some((other) => other !== bundle && other.manifest.name === bundle.manifest.name);
    return { ...summaryOf(bundle), ...(hasTwin && { name: basename(bundle.folder) }) };
  });
}

/** The bundles on offer. One that leaves the list is still served by its hash, for as long as it is in use. */
export class Models {
  readonly #retireMs: number;
  readonly #retired = new Map<string, { bundle: Bundle; usedMs: number }>();
  #listed: Bundle[] = [];

  constructor(bundles: Bundle[], retireSeconds: number) {
    this.#retireMs = 1000 * retireSeconds;
    this.offer(bundles);
  }

  get listed(): Bundle[] {
    return this.#listed;
  }

  /** Those of the bundles that can be used. Keys for any other would only take up memory. */
  get presets(): Preset[] {
    const bundles = [...this.#listed, ...this.#retired.values().map(({ bundle }) => bundle)];
    return bundles.map(({ manifest }) => presetOf(manifest.plan));
  }

  /** Replaces the list, and forgets the retired bundles that nobody has used lately. */
  offer(bundles: Bundle[]): void {
    const now = performance.now();
    for (const bundle of this.#listed) this.#retired.set(bundle.hash, { bundle, usedMs: now });
    const isFirst = (bundle: Bundle): boolean => bundles.find(({ hash }) => hash === bundle.hash) === bundle;
    this.#listed = inListOrder(bundles.filter(isFirst));
    for (const [hash, { usedMs }] of this.#retired) {
      if (now - usedMs > this.#retireMs || bundles.some((bundle) => bundle.hash === hash))
        this.#retired.delete(hash);
    }
  }

  use(hash: string): Bundle | undefined {
    const retired = this.#retired.get(hash);
    if (retired) retired.usedMs = performance.now();
    return retired?.bundle ?? this.#listed.find((bundle) => bundle.hash === hash);
  }
}
