/** The synthesiser's raw exports, as assembly/sound/exports.ts describes them. */
export interface SoundExports {
  soundReset(sampleRate: number): number;
  soundPlay(song: number): number;
  soundPlayOnce(song: number): number;
  soundPause(paused: number): number;
  soundVolumes(music: number, effects: number): number;
  soundRender(count: number): number;
  soundBusy(): number;
}
