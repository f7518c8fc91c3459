export function recordBundled() {}
