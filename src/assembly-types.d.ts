/** Lets `tsc` read assembly/spec, which AssemblyScript compiles too. */
type i32 = number;
