/** The BiLines rules' raw exports, as assembly/bilines/exports.ts describes them. */
export interface BilinesExports {
  bilinesSetup(): number;
  bilinesCreate(): number;
  bilinesRestore(game: number): number;
  bilinesDispose(game: number): number;
  bilinesStart(game: number, counter: number): number;
  bilinesShift(game: number, direction: number): number;
  bilinesRotate(game: number): number;
  bilinesFall(game: number, counter: number): number;
}
