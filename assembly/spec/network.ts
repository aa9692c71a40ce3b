// The file of the learned evaluation, network.bin. A caller copies it whole into a module, and needs only its size.

/** The bytes "BFN", then the version of this layout. */
export const NETWORK_FORMAT = 0x014e4642;
/** A learned score counts so many units for a line of attack. */
export const LINE_UNITS = 256;

export const NET_INPUTS = 3264;
export const NET_LANES = 32;
export const NET_UNITS = 16;
export const NET_PRUNING_KEYS = 8192;

// The byte at which each part lies.
/** 32 bits: how many positions it has been trained on. */
export const NET_TRAINED = 4;
/** 32 bits. */
export const NET_OUTPUT_BIAS = 8;
/** 8 bits for each input and lane. */
export const NET_INPUT_WEIGHTS = 16;
/** 16 bits for each lane and unit: for each pair of lanes, each unit's two weights side by side. */
export const NET_UNIT_WEIGHTS = NET_INPUT_WEIGHTS + NET_INPUTS * NET_LANES;
/** 32 bits for each unit. */
export const NET_UNIT_BIASES = NET_UNIT_WEIGHTS + 2 * NET_LANES * NET_UNITS;
/** 16 bits for each lane, and then for each unit. */
export const NET_OUTPUT_WEIGHTS = NET_UNIT_BIASES + 4 * NET_UNITS;
/** 8 bits for each key. */
export const NET_MARGINS = NET_OUTPUT_WEIGHTS + 2 * (NET_LANES + NET_UNITS);

export const NETWORK_BYTES = NET_MARGINS + NET_PRUNING_KEYS;

/** With less in view, the network takes risks that lose games, and the hand weights do not. */
export function networkJudges(previews: i32, hasHold: boolean): boolean {
  return previews >= (hasHold ? 1 : 2);
}
