/** Whether a key, variable or flag of this name holds a secret. */
export function isSecretName(key: string): boolean {
  return /(?:password|secret|token|api[_-]?key|authorization)$/i.test(key);
}
