export type BilinesExports = Record<never, never>;
