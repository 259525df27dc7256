/** A number with a true minus sign, which is as wide as a plus. */
export function numeral(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}
