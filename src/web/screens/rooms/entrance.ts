// The Battle screen's Online tab: open a room, join one, or say where the server is.

import { t } from "../../../language/t.ts";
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
import { describeRefusal } from "../../../rooms/refusals.ts";
import { Signer } from "../../../rooms/signer.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { reloadToNewest } from "../../shell/updates.ts";
import { remember, remembered } from "../../store/rooms.ts";
import { showBattleTab } from "../../versus/battle-tabs.ts";
import { defaultPreset, presetChoice, rulesFor, winsChoice } from "../../versus/choices.ts";
import { personFace } from "../../versus/faces.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { entryForm, group } from "../../widgets/form.ts";
import { messageOf } from "../../widgets/format.ts";
import { actions, button, linkButton, problemLine } from "../../widgets/widgets.ts";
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
  const input = h("input", {
    value,
    translate: false,
    spellcheck: false,
    autocapitalize: "none",
    autocomplete: "off",
  });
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
    address &&
    actions(
      linkButton(
        t("Back to {code} | button: return to the room with this code", { code: formatCode(address.code) }),
        routeOf(address, location.href),
      ),
    )
  );
}

export function showEntrance({ root, settings }: Shell): Unmount {
  const enter = (address: RoomAddress): void => location.assign(routeOf(address, location.href));
  let preset = defaultPreset(settings.current);
  const open = button(t("Open a room"), openRoom, true);
  open.classList.add("big");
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
    inviting.hidden = problem.length > 0;
    if (inviting.hidden) serverChoice.open = true;
  }

  /** `again` follows a check that found no server, whose message stays until one answers. */
  async function checkServer(again = false): Promise<void> {
    const server = chosenServer();
    clearTimeout(nextCheck);
    if (isMixedContent(location.href, server)) return report("", ...mixedContent(server, "#/rooms"));
    if (!again) report(t("Looking for the server…"));
    const info = await askServer(server);
    if (!mounted || server !== chosenServer()) return;
    if (!info) {
      if (!again) report("", ...noServer(server, "#/rooms"));
      clearTimeout(nextCheck);
      nextCheck = setTimeout(() => checkServer(true), ASK_AGAIN_MS);
    } else if (info.version === VERSION)
      report(t("Rooms are served by {server}.", { server: new URL(server).host }));
    else report("", h("p", {}, describeRefusal("version")), actions(button(t("Reload"), reloadToNewest)));
  }

  function useServer(typed: string): void {
    remember({ server: typed.trim() && parseServer(typed) });
    checkServer();
  }

  const { wins, server } = remembered.read();
  const join = (typed: string): void => enter(parseInvitation(typed, chosenServer()));
  const inviting = h(
    "section",
    { className: "group" },
    h("div", { className: "room-crowd" }, ...[0, 1, 2, 3, 4].map(personFace)),
    h(
      "p",
      { className: "intro" },
      t("Battle up to {count, number} friends by link. Nobody needs an account.", { count: SEATS - 1 }),
    ),
    open,
    nameField(),
    winsChoice(wins, (wins) => remember({ wins })),
    presetChoice(preset, (chosen) => {
      preset = chosen;
    }),
  );
  const serverChoice = h(
    "details",
    { className: "group room-server", open: server !== "" },
    h("summary", {}, t("Another server")),
    addressForm(
      t("Its address, or nothing for this site's own | of a server"),
      t("Use | button: use this server"),
      server,
      useServer,
    ),
    serverStatus,
  );
  const joining = group(
    t("Join a friend"),
    addressForm(t("Their code or link"), t("Join"), "", join),
    wayBack(),
  );
  showBattleTab(
    root,
    "online",
    trouble,
    h("div", { className: "room-columns" }, inviting, h("div", { className: "rows" }, joining, serverChoice)),
    soundNote(),
  );
  checkServer();
  return () => {
    mounted = false;
    clearTimeout(nextCheck);
  };
}
