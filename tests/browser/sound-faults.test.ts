// The whole page, in a browser that is made to have each fault of a real one.

import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { hold, plug, simulatePads } from "../support/pads.ts";
import { startGame, type } from "../support/page.ts";

const PATIENT = { timeout: 30_000 };

/** Exposes the page's context, and whether its latest oscilloscope shows a signal. */
function overhear() {
  const { createAnalyser } = BaseAudioContext.prototype;
  let scope;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.context = this;
    }
    createAnalyser() {
      scope = createAnalyser.call(this);
      return scope;
    }
  };
  window.sounding = () => {
    const waveform = new Uint8Array(2048).fill(128);
    scope?.getByteTimeDomainData(waveform);
    return window.context?.state === "running" && waveform.some((value) => value > 134);
  };
}

describeInBrowser("sound", (site) => {
  function open(...faults) {
    const prepare = async (page) => {
      for (const script of [overhear, ...faults]) await page.addInitScript(script);
    };
    return startGame(site, { route: "#/play/marathon", prepare });
  }
  const hearsMusic = (page) => expect.poll(() => page.evaluate(() => sounding()), PATIENT).toBe(true);
  const notices = (page) => page.locator(".notice").allInnerTexts();

  function refuseModules() {
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(context, name, options) {
        if (options.processorOptions.module) throw new DOMException("cannot be cloned", "DataCloneError");
        super(context, name, options);
      }
    };
  }

  function loseModules() {
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(context, name, options) {
        super(context, name, { ...options, processorOptions: { module: null } });
      }
    };
  }

  it.each([
    ["refuses to send a module to the worklet", refuseModules],
    ["loses the module on its way, so that the worklet crashes", loseModules],
  ])("plays where the browser %s", async (_, fault) => {
    const page = await open(fault);
    await type(page, "KeyQ");
    await hearsMusic(page);
    expect(await notices(page)).toEqual([]);
  });

  it("says so when no worklet runs", async () => {
    const page = await open(() => {
      window.AudioWorkletNode = class extends AudioWorkletNode {
        constructor(context, name, options) {
          super(context, name, { ...options, processorOptions: undefined });
        }
      };
    });
    await type(page, "KeyQ");
    await expect
      .poll(() => notices(page), PATIENT)
      .toEqual([expect.stringContaining("Playing without sound")]);
  });

  it("says so once where there is no AudioWorklet", async () => {
    const page = await open(() => delete window.AudioWorkletNode);
    await type(page, "ArrowLeft Space");
    expect(await notices(page)).toEqual(["This browser cannot play the sound."]);
  });

  it("restarts a clock that stands still on return to the page", async () => {
    const page = await open();
    await type(page, "KeyQ");
    await hearsMusic(page);
    await page.evaluate(() => {
      Object.defineProperty(context, "currentTime", { value: context.currentTime });
      window.states = [];
      context.addEventListener("statechange", () => states.push(context.state));
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect.poll(() => page.evaluate(() => states), PATIENT).toEqual(["suspended", "running"]);
    await hearsMusic(page);
  });

  it("starts by a gamepad alone, where the browser allows it", async () => {
    const page = await open(simulatePads);
    await plug(page);
    await hold(page, [14]);
    await hold(page, []);
    await hearsMusic(page);
  });

  it("tells a player with a gamepad how to start it, where the browser wants a key", async () => {
    const page = await open(simulatePads, () => {
      let allowed = false;
      addEventListener("keydown", () => (allowed = true), true);
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          this.suspend();
        }
        get state() {
          return allowed ? super.state : "suspended";
        }
        resume() {
          return allowed ? super.resume() : new Promise(() => {});
        }
      };
    });
    await plug(page);
    await hold(page, [14]);
    await hold(page, []);
    await page.getByText("starts sound only after a key press").waitFor();
    await type(page, "KeyQ");
    await hearsMusic(page);
  });
});
