// `#/rooms`: open a room, join one, or say where the server is.

import {
  addressOfSocket,
  isMixedContent,
  parseInvitation,
  parseServer,
  type RoomAddress,
  routeOf,
  serverOf,
  socketUrlOf,
} from "../../../rooms/address.ts";
import { formatCode, newKey } from "../../../rooms/codes.ts";
import { SEATS } from "../../../rooms/limits.ts";
import { VERSION } from "../../../rooms/protocol.ts";
import { Refusal } from "../../../rooms/refusals.ts";
import { Signer } from "../../../rooms/signer.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { reloadToNewest } from "../../shell/updates.ts";
import { remember, remembered } from "../../store/rooms.ts";
import { defaultPreset, presetChoice, rulesFor, winsChoice } from "../../versus/choices.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { entryForm, group } from "../../widgets/form.ts";
import { messageOf } from "../../widgets/format.ts";
import { actions, button, linkButton, page, problemLine } from "../../widgets/widgets.ts";
import { askServer, prepareOpening } from "./connection.ts";
import { nameField, soundNote } from "./parts.ts";
import { mixedContent, noServer } from "./problems.ts";

/** How soon to ask again for a server that did not answer, as it may be restarting. */
const ASK_AGAIN_MS = 2000;

function chosenServer(): string {
  return remembered.read().server || serverOf(location.href);
}

/** A line to type in and its button. What `submit` throws is shown below. */
function addressForm(
  label: string,
  verb: string,
  value: string,
  submit: (typed: string) => void,
): HTMLElement {
  const input = h("input", { value, spellcheck: false, autocapitalize: "none", autocomplete: "off" });
  const problem = problemLine();
  const field = h("label", { className: "address" }, h("span", { className: "muted" }, label), input);
  const form = entryForm(field, verb, () => {
    problem.textContent = "";
    try {
      submit(input.value);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  });
  return h("div", { className: "address-form" }, form, problem);
}

/** Undoes a tap on Leave. */
function wayBack(): Child {
  const [last] = remembered.read().seats;
  const address = last && addressOfSocket(last.url);
  return (
    address && actions(linkButton(`Back to ${formatCode(address.code)}`, routeOf(address, location.href)))
  );
}

export function showEntrance({ root, settings }: Shell): Unmount {
  const enter = (address: RoomAddress): void => location.assign(routeOf(address, location.href));
  let preset = defaultPreset(settings.current);
  const open = button("Open a room", openRoom, true);
  const trouble = h("div", { className: "group trouble", role: "alert", hidden: true });
  const serverStatus = h("p", { className: "muted", role: "status" });

  let nextCheck: ReturnType<typeof setTimeout> | undefined;
  let mounted = true;

  function openRoom(): void {
    const key = newKey();
    const address = { code: new Signer(key).code, server: chosenServer() };
    const setup = { wins: remembered.read().wins, rules: rulesFor(preset, settings.current) };
    prepareOpening({ url: socketUrlOf(address), key, setup });
    enter(address);
  }

  function report(status: string, ...problem: Child[]): void {
    serverStatus.textContent = status;
    setChildren(trouble, ...problem);
    trouble.hidden = problem.length === 0;
    open.disabled = problem.length > 0;
  }

  /** `again` follows a check that found no server, whose message stays until one answers. */
  async function checkServer(again = false): Promise<void> {
    const server = chosenServer();
    clearTimeout(nextCheck);
    if (isMixedContent(location.href, server)) return report("Blocked.", ...mixedContent(server, "#/rooms"));
    if (!again) report("Looking for the server…");
    const info = await askServer(server);
    if (!mounted || server !== chosenServer()) return;
    if (!info) {
      if (!again) report("No server.", ...noServer(server, "#/rooms"));
      clearTimeout(nextCheck);
      nextCheck = setTimeout(() => checkServer(true), ASK_AGAIN_MS);
    } else if (info.version === VERSION) report(`Rooms are served by ${new URL(server).host}.`);
    else report("", h("p", {}, new Refusal("version").message), actions(button("Reload", reloadToNewest)));
  }

  function useServer(typed: string): void {
    remember({ server: typed.trim() && parseServer(typed) });
    checkServer();
  }

  const { wins, server } = remembered.read();
  const intro = `Battle up to ${SEATS - 1} friends on other devices. Send them a link: nobody needs an account.`;
  const join = (typed: string): void => enter(parseInvitation(typed, chosenServer()));
  const inviting = group(
    "Invite friends",
    nameField(),
    winsChoice(wins, (wins) => remember({ wins })),
    presetChoice(preset, (chosen) => {
      preset = chosen;
    }),
    actions(open),
  );
  root.append(
    page(
      "Rooms",
      h("p", { className: "muted intro" }, intro),
      trouble,
      inviting,
      group("Join a friend", addressForm("Their code or link", "Join", "", join), wayBack()),
      group(
        "Server",
        addressForm("Its address, or nothing for this page's own", "Use", server, useServer),
        serverStatus,
      ),
      soundNote(),
    ),
  );
  open.focus({ preventScroll: true });
  checkServer();
  return () => {
    mounted = false;
    clearTimeout(nextCheck);
  };
}
