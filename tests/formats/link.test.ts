import { expect, test } from "vitest";
import { trimLink } from "../../src/formats/link.ts";

const LINKS = [
  "#/solver/pattern=I%2C*p4&board=GGG_____GG&lines=4",
  "#/solver/lines=4&pattern=*!",
  "#/solver/lines=4&pattern=I,[SZ]",
  "#/solver/pattern=*p7&board=GGGG......-GGGG......",
  "#/puzzles/v=1&goal=pc&board=GGGG....GG-GGGG....GG&queue=OO&way=O04000-O06000",
  `#/replays/${"Qk".repeat(400)}`,
];

test.each(["", ").", ".", "%3E,", "&fbclid=1", "?fbclid=1).", "&utm_source=a&utm_medium=b"])(
  "%j is no part of a link",
  (end) => {
    for (const link of LINKS) expect(trimLink(link + end)).toBe(link);
  },
);
