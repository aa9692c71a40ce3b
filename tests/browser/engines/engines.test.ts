// The same short suite in Chromium, Firefox and WebKit, on the real clock.

import { expect, it } from "vitest";
import { parseDay } from "../../../src/study/daily/days.ts";
import { dailyPuzzle } from "../../../src/study/daily/week.ts";
import { formatPuzzle } from "../../../src/study/puzzles/puzzle.ts";
import { ALPHABET } from "../../language/pseudo.ts";
import { layoutFaults } from "./geometry.ts";
import { englishOnPage, loadLanguage, showAsEnglish } from "./languages.ts";
import { describeInEngines, hasSoundCard } from "./player.ts";
import { ONE_OF_EACH_KIND, SCREENS, SIZES } from "./screens.ts";

const PHONE = SIZES[1];
const NARROWEST = { width: 320, height: 568, touch: true };
/** With a language's tag, or "pseudo", only Chromium walks the screens, and only in that language. */
const { LOCALE } = process.env;
const language = loadLanguage(LOCALE ?? "pseudo");
const SCORE = '[data-figure="score"] dd';

/** Each breaks the menu in one way, which the check must name. */
const BREAKAGES = [
  [".logo .tiles { min-width: 900px }", /scrolls sideways/],
  [".home > header { height: 100vh }", /primary is out of view/],
  [".card small { font-size: 10px !important }", /is 10 px high/],
  [".card { width: 20px; overflow: hidden }", /is cut off/],
  [".card:last-child { margin-top: -40px !important }", /overlaps/],
];

/** Runs in the page: `heard()` then tells whether anything but silence is going to the speakers. */
function listenAtTheSpeakers() {
  const { connect } = AudioNode.prototype;
  const samples = new Float32Array(2048);
  let ear;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) ear = connect.call(this, this.context.createAnalyser());
    return connect.call(this, target, ...rest);
  };
  window.heard = () => {
    ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples) - Math.min(...samples) > 0.01;
  };
}

/** Every screen is measured in Chromium. The other engines take one of each kind, unless asked for all. */
const screensIn = (engine) =>
  SCREENS.filter(
    ({ name }) =>
      engine === "Chromium" ||
      (!LOCALE && (import.meta.env.MODE === "screens" || ONE_OF_EACH_KIND.includes(name))),
  );

describeInEngines((player, engine) => {
  async function faultsAt(size, main) {
    await player.resize(size);
    // A stage shows its touch controls at the first touch.
    if (size.touch)
      await player.run(() => void document.querySelector(".stage")?.dispatchEvent(new Event("touchstart")));
    await player.until("the new size", () =>
      player.run(({ width, height }) => innerWidth === width && innerHeight === height, size),
    );
    await player.run(() => scrollTo(0, 0));
    await player.drawn();
    return player.run(layoutFaults, main && player.localised(main));
  }

  // Reaching a screen is the slow part, so Chromium does it once, in the pseudo-language, which can be read as English.
  it.each(screensIn(engine))("lays out $name", async ({ name, route, main, reach, settings }) => {
    const own = engine === "Chromium" ? language : undefined;
    const faults = [];
    async function measure(size, inView) {
      const label = `${size.width}x${size.height}`;
      faults.push(...(await faultsAt(size, inView)).map((fault) => `${label}: ${fault}`));
      await player.photograph(`${label}-${name}`);
    }

    await player.open(route, { muted: true, theme: process.env.THEME ?? "system", ...settings }, own);
    await reach?.(player);
    await player.sees(main);
    if (!LOCALE || LOCALE === "en") {
      if (own?.script) await player.run(showAsEnglish, ALPHABET);
      for (const size of SIZES) await measure(size, main);
      if (own?.script) await player.run(() => disguise());
    }
    if (own) await measure(NARROWEST);
    if (own?.script) faults.push(...(await player.run(englishOnPage, own.vocabulary)));
    expect(faults).toEqual([]);
  });

  it.runIf(engine === "Chromium" && language.script)(
    "finds English wherever the page can show it",
    async () => {
      await player.open("", {}, language);
      await player.run(() => {
        document.title = "Menu";
        document.createElement("canvas").getContext("2d").fillText("HOLD", 0, 0);
        document.body.innerHTML = `<p hidden>⟦Ŵóñ 3 lines⟧</p> <b aria-label="Back"></b> <i title="Mute"></i>
        <input placeholder="name"> <img alt="A board"> <p translate="no"><b>Ana</b></p> <p>Bitfall TOLS 1:05</p>`;
      });
      const found = await player.run(englishOnPage, language.vocabulary);
      expect(found.map((fault) => fault.split('"')[1])).toEqual([
        "Menu",
        "HOLD",
        "⟦Ŵóñ 3 lines⟧",
        "Back",
        "Mute",
        "name",
        "A board",
      ]);
    },
  );

  it("names each kind of fault in a layout", async () => {
    await player.open("");
    await player.run(() => void document.head.append(document.createElement("style")));
    for (const [rule, fault] of BREAKAGES) {
      await player.run((rule) => document.head.lastChild.replaceChildren(rule), rule);
      expect(await faultsAt(PHONE, ".card.primary")).toContainEqual(expect.stringMatching(fault));
    }
  });

  it("plays a game from the menu to its replay", async () => {
    await player.open("");
    await player.click(".card.primary");
    await player.dropUntil(".panel");
    const score = await player.text(".headline");
    expect(Number(score)).toBeGreaterThan(0);
    await player.click(".panel a", "Replay");
    await player.sees(".viewer");
    expect(await player.text(".viewer h1")).toContain(score);
    expect(await player.has(".viewer > .problem")).toBe(false);
  });

  it("loses a battle to a bot that plays", async () => {
    await player.open("battle/bot/1/3");
    await player.until("the bot's first drop", async () =>
      Number.parseInt(await player.text(`.rival ${SCORE}`), 10),
    );
    await player.dropUntil(".panel .primary");
    expect(await player.text(".headline")).toBe("0 – 1");
  });

  it("makes the same daily puzzle as Node", async () => {
    await player.open("puzzles/daily/2040-12-01");
    await player.click('[aria-label="Share link"]');
    await player.sees(".panel textarea");
    const link = await player.run(() => document.querySelector(".panel textarea").value);
    expect(link.split("#/puzzles/shared/")[1]).toBe(formatPuzzle(dailyPuzzle(parseDay("2040-12-01"))));
  });

  it("keeps a game through a reload", async () => {
    await player.open("play/marathon");
    await player.until(
      "a score",
      async () => Number(await player.text(SCORE)) || void (await player.press(" ")),
    );
    await player.click('[aria-label="Pause"]');
    await player.sees(".panel");
    await player.drawn();
    const score = await player.text(SCORE);
    await player.reload();
    await player.sees(".panel");
    await player.drawn();
    expect(await player.text(SCORE)).toBe(score);
  });

  it.skipIf(!hasSoundCard)("starts sound at the first click", async () => {
    await player.open("");
    await player.run(listenAtTheSpeakers);
    expect(await player.run(() => heard())).toBe(false);
    await player.click(".card.primary");
    await player.until("sound", () => player.run(() => heard()));
  });
});
