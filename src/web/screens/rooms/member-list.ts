import { t } from "../../../language/t.ts";
import { memberName } from "../../../play/names.ts";
import type { RoomClient } from "../../../rooms/client/client.ts";
import type { MatchView, MemberView } from "../../../rooms/protocol.ts";
import { memberFace } from "../../versus/faces.ts";
import { h, setText } from "../../widgets/dom.ts";
import { button, ICONS, iconButton } from "../../widgets/widgets.ts";
import { hostedRoom } from "./host-controls.ts";
import { type RoomPart, setHidden } from "./parts.ts";
import { AWAY_NAMES } from "./presence.ts";

const UNDO = "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
/** A scroll any sooner could bring the order under a double tap's second half. */
const DOUBLE_TAP_MS = 600;

/** What a card says of someone. */
interface Person {
  id: number;
  name: string;
  face(): SVGSVGElement;
  about: string;
  state: "away" | "ready" | "present";
  /** Whether this member may give the list's order about them. */
  orderable: boolean;
}

/** What a host can do to those in a list. */
interface Order {
  verb: string;
  /** The verb with a name. */
  label(name: string): string;
  icon: string;
  give(id: number): void;
}

interface Card {
  element: HTMLElement;
  show(person: Person): void;
}

/** The order takes a second tap, which is below the first. So a double tap does nothing, to this card or the next. */
function card({ id, face }: Person, { verb, label, icon, give }: Order): Card {
  const [who, how] = [h("b", { translate: false }), h("span", { className: "muted" })];
  const ask = iconButton(verb, icon, () => {
    question.hidden = false;
    cancel.focus({ preventScroll: true });
    setTimeout(() => question.scrollIntoView({ block: "nearest" }), DOUBLE_TAP_MS);
  });
  const cancel = button(t("Cancel"), () => {
    question.hidden = true;
    ask.focus();
  });
  const question = h(
    "div",
    { className: "seat-question", role: "group", hidden: true },
    button(verb, () => give(id), true),
    cancel,
  );
  const element = h("li", { className: "room-seat tile" }, face(), h("p", {}, who, " ", how), ask, question);
  return {
    element,
    show({ name, about, state, orderable }) {
      setText(who, name);
      setText(how, about);
      setHidden(ask, !orderable);
      if (!orderable) question.hidden = true;
      ask.setAttribute("aria-label", label(name));
      question.setAttribute("aria-label", label(name));
      element.dataset.state = state;
    },
  };
}

/** People under a heading that counts them. Each keeps one card, and so the focus. */
function peopleList(
  client: RoomClient,
  title: (count: number) => string,
  order: Order,
  find: () => Person[],
): RoomPart {
  const cards = new Map<number, Card>();
  const heading = h("h2");
  const list = h("ul", { className: "room-seats" });
  const element = h("section", { className: "group" }, heading, list);
  let shown: unknown[] = [];
  return {
    element,
    update() {
      const sources = [client.room, client.removed, client.connected];
      if (sources.every((source, at) => source === shown[at])) return;
      shown = sources;
      const people = find();
      for (const [id, { element }] of cards) {
        if (people.some((person) => person.id === id)) continue;
        element.remove();
        cards.delete(id);
      }
      for (const person of people) {
        const own = cards.get(person.id) ?? card(person, order);
        if (!cards.has(person.id)) list.append(own.element);
        cards.set(person.id, own);
        own.show(person);
      }
      setText(heading, title(people.length));
      setHidden(element, people.length === 0);
    },
  };
}

function describe({ id, away, spectator, ready }: MemberView, match: MatchView | null | undefined): string {
  if (away) return AWAY_NAMES[away];
  if (spectator)
    return spectator === "waiting" ? t("Waiting for a seat") : t("Watching | this member is a spectator");
  if (match && !match.result && match.ids.includes(id)) return t("Playing | this member is in the match");
  return ready ? t("Ready | a player's state in the lobby") : t("Not ready");
}

function membersOf(client: RoomClient, spectators: boolean): Person[] {
  const { room, keepers } = client;
  const members = room?.members.filter(({ spectator }) => !!spectator === spectators) ?? [];
  return members.map((member) => {
    const { id, bot, away, ready } = member;
    const name = memberName(member.name);
    const role =
      id === room?.host ? t("Host | who runs the room") : keepers.includes(id) && t("Host when back");
    return {
      id,
      name: id === room?.you ? t("{name} (you)", { name }) : name,
      face: () => memberFace(member),
      about: [role, bot && t("Bot"), describe(member, room?.match)].filter(Boolean).join(" · "),
      state: away ? "away" : ready ? "ready" : "present",
      orderable: !role && !!hostedRoom(client),
    };
  });
}

function absent({ id, name }: { id: number; name: string }): Person {
  return {
    id,
    name: memberName(name),
    face: () => memberFace({ id, name }),
    about: "",
    state: "away",
    orderable: true,
  };
}

/** For the host: those who have gone, but whose names are still in the match. */
function leaversOf(client: RoomClient): Person[] {
  const room = hostedRoom(client);
  if (!room?.match) return [];
  const { ids, names } = room.match;
  const others = [...room.members, ...client.removed].map(({ id }) => id).concat(client.keepers);
  return ids.flatMap((id, side) => (others.includes(id) ? [] : absent({ id, name: names[side] })));
}

export function memberLists(client: RoomClient): RoomPart[] {
  const remove: Order = {
    verb: t("Remove | button: put someone out of the room"),
    label: (name) => t("Remove {name}", { name }),
    icon: ICONS.close,
    give: (id) => client.remove(id),
  };
  const readmit: Order = {
    verb: t("Let back | button: let someone who was removed return"),
    label: (name) => t("Let back {name}", { name }),
    icon: UNDO,
    give: (id) => client.readmit(id),
  };
  return [
    peopleList(
      client,
      (count) => t("Players: {count, number}", { count }),
      remove,
      () => membersOf(client, false),
    ),
    peopleList(
      client,
      (count) => t("Spectators: {count, number}", { count }),
      remove,
      () => membersOf(client, true),
    ),
    peopleList(
      client,
      (count) => t("Left the match: {count, number}", { count }),
      remove,
      () => leaversOf(client),
    ),
    peopleList(
      client,
      (count) => t("Removed: {count, number}", { count }),
      readmit,
      () => (hostedRoom(client) ? client.removed.map(absent) : []),
    ),
  ];
}
