const HEADER_BYTES = 44;
const FORMAT_BYTES = 16;
const PCM = 1;

/** A mono WAV file of unsigned 8-bit samples, which is what the DAC takes. */
export function encodeWav(samples: Uint8Array, sampleRate: number): Uint8Array {
  // A RIFF chunk is padded to an even length.
  const file = new Uint8Array(HEADER_BYTES + samples.length + (samples.length & 1));
  const header = new DataView(file.buffer);
  const text = new TextEncoder();
  file.set(text.encode("RIFF"), 0);
  header.setUint32(4, file.length - 8, true);
  file.set(text.encode("WAVEfmt "), 8);
  header.setUint32(16, FORMAT_BYTES, true);
  header.setUint16(20, PCM, true);
  header.setUint16(22, 1, true); // channels
  header.setUint32(24, sampleRate, true);
  header.setUint32(28, sampleRate, true); // bytes a second
  header.setUint16(32, 1, true); // bytes a sample
  header.setUint16(34, 8, true); // bits a sample
  file.set(text.encode("data"), 36);
  header.setUint32(40, samples.length, true);
  file.set(samples, HEADER_BYTES);
  return file;
}
