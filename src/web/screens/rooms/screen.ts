// `#/rooms` opens or joins a room, and `#/rooms/<code>[/<server>]` is the room itself.

import "./rooms.css";
import { isMixedContent, parseRoute, type RoomAddress, serverOf } from "../../../rooms/address.ts";
import { formatCode } from "../../../rooms/codes.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { h } from "../../widgets/dom.ts";
import { messageOf } from "../../widgets/format.ts";
import { showEntrance } from "./entrance.ts";
import { mixedContent, problemPage } from "./problems.ts";
import type { Opening } from "./stay.ts";
import { visit } from "./visit.ts";

/** Handed from the entrance to the room, outside the address, so that a link can only ever join. */
let opening: (Opening & { code: string }) | undefined;

export function mount(shell: Shell, path: string[]): Unmount | undefined {
  if (!path[0]) {
    return showEntrance(shell, ({ code }, prepared) => {
      opening = { code, ...prepared };
    });
  }
  let address: RoomAddress;
  try {
    address = parseRoute(path, serverOf(location.href));
  } catch (error) {
    shell.root.append(problemPage(h("p", {}, messageOf(error))));
    return undefined;
  }
  if (isMixedContent(location.href, address.server)) {
    shell.root.append(problemPage(...mixedContent(address.server, `#/rooms/${formatCode(address.code)}`)));
    return undefined;
  }
  const prepared = opening?.code === address.code ? opening : undefined;
  opening = undefined;
  return visit(shell, address, prepared);
}
