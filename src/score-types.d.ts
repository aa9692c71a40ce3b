/** Lets `tsc` read the scores in assembly/spec, which AssemblyScript stores at a byte a note. */
type u8 = number;
type StaticArray<T> = readonly T[];
