import { TriangleError } from '../error.ts';
import { SAFE_DIGITS } from '../numbers/exact.ts';

export type DecimalMark = 'point' | 'comma';

export interface Cell {
  readonly value: number;
  readonly decimals: number;
}

/** Sign, whole part (in groups or not), fraction, exponent. */
const PATTERNS: Record<DecimalMark, RegExp> = {
  point:
    /^([+-]?)(\d*|[1-9]\d{0,2}(?:[,\s'’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i,
  comma: /^([+-]?)(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d*))?(?:e([+-]?\d{1,3}))?$/i,
};

function readAs(mark: DecimalMark, text: string, roundTo: number | undefined): Cell | undefined {
  const [, sign, grouped = '', fraction = '', exponent = '0'] = PATTERNS[mark].exec(text) ?? [];
  const digits = grouped.replace(/\D/g, '') + fraction;
  if (!digits) return undefined;
  const scale = Number(exponent) - fraction.length;
  const significant = digits.replace(/0+$/, '');
  const decimals = significant ? Math.max(0, significant.length - digits.length - scale) : 0;
  if (roundTo === undefined || decimals <= roundTo)
    return { value: Number(`${sign}${digits}e${scale}`), decimals };
  return {
    value: Number(`${sign}${Math.round(Number(`${digits}e${scale + roundTo}`))}e-${roundTo}`),
    decimals: roundTo,
  };
}

/** Reads one file's numbers. It never guesses whether 1,234 is above a thousand. */
export class CellReader {
  readonly #mark: DecimalMark | undefined;
  readonly #roundTo: number | undefined;
  /** Between commas, 1.234 has a decimal point, unless another cell shows a decimal comma. */
  #pointIsUsual: boolean;
  #firstAssumed: TriangleError | undefined;

  constructor(delimiter: string, mark?: DecimalMark, roundTo?: number) {
    this.#pointIsUsual = delimiter === ',';
    this.#mark = mark;
    this.#roundTo = roundTo;
  }

  /** `where` names the cell in errors. */
  read(text: string, where: () => string): Cell {
    const cell = this.#interpret(text, where);
    if (!cell) {
      const mark = this.#mark ? ` with a decimal ${this.#mark}` : '';
      throw new TriangleError(
        `${where()}: "${text}" is not a number${mark}. Correct it, or leave it blank to skip the row.`,
      );
    }
    if (cell.decimals > SAFE_DIGITS || Math.abs(cell.value) * 10 ** cell.decimals >= 10 ** SAFE_DIGITS) {
      throw new TriangleError(
        `${where()}: "${text}" has more than ${SAFE_DIGITS} digits. Round it, as with --round 4.`,
      );
    }
    return cell;
  }

  #interpret(text: string, where: () => string): Cell | undefined {
    const plain = text
      .replace(/\s*\p{Sc}\s*/u, '')
      .replace('−', '-')
      .replace(/^\((.+)\)$/, '-$1');
    if (this.#mark || !/[.,]/.test(plain)) return readAs(this.#mark ?? 'point', plain, this.#roundTo);
    const [point, comma] = [readAs('point', plain, this.#roundTo), readAs('comma', plain, this.#roundTo)];
    if (point && comma) {
      const ambiguous = (): TriangleError =>
        new TriangleError(
          `${where()}: "${text}" is an ambiguous number: it may be ${point.value} or ${comma.value}. ` +
            'Give --decimal point or --decimal comma.',
        );
      if (plain.includes(',') || !this.#pointIsUsual) throw ambiguous();
      this.#firstAssumed ??= ambiguous();
    } else if (comma) {
      if (this.#firstAssumed) throw this.#firstAssumed;
      this.#pointIsUsual = false;
    }
    return point ?? comma;
  }
}
