export type Share = [part: number, whole: number]

/** The standard error of the gap between two shares, if both came from one population. It is that of a two-proportion z-test. */
export function errorOfGap([part, whole]: Share, [otherPart, otherWhole]: Share): number {
  const pooled = (part + otherPart) / (whole + otherWhole)
  return Math.sqrt(pooled * (1 - pooled) * (1 / whole + 1 / otherWhole))
}
