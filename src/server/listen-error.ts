import type { ServerOptions } from "./server.ts";

/** Says in the command's own terms why a server could not start. */
export function explainListenError(error: NodeJS.ErrnoException, { host, port }: ServerOptions): Error {
  if (error.code === "EADDRINUSE") return new Error(`port ${port} is in use; choose another with --port`);
  if (error.code === "EACCES") return new Error(`port ${port} needs more rights; choose another with --port`);
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return error;
  return new Error(`--host ${host} is not an address of this machine; --host alone takes all that it has`);
}
