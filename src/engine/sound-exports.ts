export type SoundExports = Record<never, never>;
