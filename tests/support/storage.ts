import { beforeEach, expect, vi } from "vitest";

/** A `localStorage`. As in a browser, its items are also its only properties. */
export function newStorage() {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.create(methods);
  return storage;
}

/** Gives a file's tests a `localStorage` that is empty for each. Returns its items. */
export function stubStorage() {
  const items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  beforeEach(() => items.clear());
  return items;
}

/** The error for stored data that is damaged. Its technical detail names the cause. */
export const damagedBy = (cause) =>
  expect.objectContaining({
    message: expect.stringContaining("the data is damaged"),
    cause: expect.objectContaining({ message: expect.stringContaining(cause) }),
  });
