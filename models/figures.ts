/** One line of JSON, with numbers to three decimals. */
export function printFigures(figures: object): void {
  console.log(
    JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value)),
  );
}
