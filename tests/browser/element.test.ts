import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { afterAll, beforeAll, expect, it } from "vitest";
import { formatFumen } from "../../src/formats/fumen.ts";
import { describeInBrowser } from "../support/browser.ts";
import { PHONE, pass, settleText, type, withClock } from "../support/page.ts";

describeInBrowser("<bitfall-game>", (site) => {
  const files = sirv("dist");
  let body = "";
  let script = "";
  const server = createServer((request, response) =>
    files(request, response, () =>
      response
        .setHeader("content-type", "text/html")
        .end(`<!doctype html><script type="module" src="/element/${script}.js"></script>
        <script>heard = []; for (const type of ["clear", "solved", "end", "error", "page"]) addEventListener("bitfall-" + type, (event) => heard.push([type, event.target.id, event.detail]))</script>
        <body style="height: 5000px">${body}<button class="button" id="outside">outside</button>`),
    ),
  );
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => server.close().closeAllConnections());

  async function embed(html, options = {}, entry = "element") {
    body = html;
    script = entry;
    const page = await site.open("", options, withClock());
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return page;
  }

  async function start(page, id) {
    await page.locator(`#${id}`).getByRole("button", { name: "Play" }).click();
    await pass(page, 1000);
  }

  const scores = async (page) => {
    await settleText(page);
    return page.locator('[data-figure="score"] dd').allTextContents();
  };

  it("starts from a fumen and a queue, and reports clears and the end", async () => {
    const fumen = `https://fumen.zui.jp/?${formatFumen([{ board: ["G.........", "GGG....GGG"], comment: "" }])}`;
    const page = await embed(
      `<bitfall-game id="a" mode="Sprint" seed="7" queue="io" fumen="${fumen}"></bitfall-game>`,
    );
    await start(page, "a");
    await type(page, Array(20).fill("Space").join(" "));
    await pass(page, 1);
    expect(await page.evaluate(() => heard)).toMatchObject([
      ["clear", "a", { piece: "I", lines: 1 }],
      ["end", "a", { status: "lost", lines: 1 }],
    ]);
  });

  it("plays Zen, which outlasts a full field, and the other lengths of Sprint", async () => {
    const modes = ["zen", "sprint-20", "sprint-100"];
    const page = await embed(
      modes.map((id) => `<bitfall-game id="${id}" mode="${id}"></bitfall-game>`).join(""),
    );
    for (const id of modes) {
      await start(page, id);
      await type(page, Array(20).fill("Space").join(" "));
      await pass(page, 1);
    }
    expect(await page.evaluate(() => heard.map(([type, id]) => `${type} ${id}`))).toEqual([
      "end sprint-20",
      "end sprint-100",
    ]);
    expect(await page.locator('[data-figure="lines-left"] dd').allTextContents()).toEqual(["20", "100"]);
  });

  it("shows a puzzle no figures, or only the lines where they are its goal", async () => {
    const page = await embed(
      '<bitfall-game id="a" goal="tsd"></bitfall-game><bitfall-game id="b" goal="lines 2"></bitfall-game>',
    );
    const shown = async (id) => {
      await start(page, id);
      await page.locator(`#${id} .callout`).waitFor();
      return page.locator(`#${id} [data-figure]:visible dt`).allTextContents();
    };
    expect([await shown("a"), await shown("b")]).toEqual([[], ["Lines"]]);
  });

  it("gives its buttons the page's colour for surfaces", async () => {
    const page = await embed('<bitfall-game style="--bitfall-surface: rgb(1, 2, 3)"></bitfall-game>', PHONE);
    const colourOf = (element) => getComputedStyle(element).backgroundColor;
    expect(await page.locator('[data-button="left"]').evaluate(colourOf)).toBe("rgb(1, 2, 3)");
  });

  it("takes keys only while focused, beside another, and lets the page scroll otherwise", async () => {
    const page = await embed('<bitfall-game id="a"></bitfall-game><bitfall-game id="b"></bitfall-game>');
    await start(page, "a");
    await type(page, "Space");
    await start(page, "b");
    await type(page, "Space Space ArrowDown");
    const [first, second] = await scores(page);
    expect([first, Number(second) > 60, await page.evaluate(() => scrollY)]).toEqual(["38", true, 0]);
    await page.locator("#a").getByRole("dialog", { name: "Paused" }).waitFor();

    await page.mouse.click(1100, 600);
    await type(page, "Space");
    await page.waitForFunction(() => scrollY > 0, null, { polling: 50 });
    expect(await scores(page)).toEqual([first, second]);
  });

  it("keeps Space and the arrows from scrolling the page after a loss", async () => {
    const page = await embed('<bitfall-game id="a"></bitfall-game>');
    await start(page, "a");
    const unclaimed = await page.evaluate(() => {
      const press = (code) => {
        const init = { code, bubbles: true, cancelable: true, composed: true };
        const free = a.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
        a.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent("keyup", init));
        return free;
      };
      for (let drop = 0; drop < 30; drop++) press("Space");
      clock.frame();
      return ["Space", "ArrowDown", "PageDown"].filter(press);
    });
    await page.getByRole("dialog", { name: "Game over" }).waitFor();
    expect(unclaimed).toEqual(["PageDown"]);
  });

  it.each([".panel", ".cover"])("starts at Space after a click on %s beside Play", async (part) => {
    const page = await embed('<bitfall-game id="a"></bitfall-game>');
    await page.locator(part).click({ position: { x: 8, y: 60 } });
    expect(await page.locator("#a .primary:focus").count()).toBe(1);
    await type(page, "Space");
    expect([await page.getByRole("dialog").count(), await page.evaluate(() => scrollY)]).toEqual([0, 0]);
  });

  it.each([
    [200, 200, "keys", 170],
    [280, 320, "keys", 240],
    [200, 200, "touch", 170],
    [280, 320, "touch", 210],
  ])(
    "at %i by %i with %s has a field of %i pixels or more, and all its buttons",
    async (width, height, by, least) => {
      const html = `<meta name="viewport" content="width=device-width"><bitfall-game id="a" style="width: ${width}px; height: ${height}px"></bitfall-game>`;
      const page = await embed(html, by === "touch" ? PHONE : {});
      await start(page, "a");
      await expect
        .poll(async () => (await page.locator("canvas").boundingBox()).height)
        .toBeGreaterThan(least);
      const frame = await page.locator("#a").boundingBox();
      const buttons = await page.locator("#a button:visible").all();
      expect(buttons.length).toBe(by === "touch" ? 10 : 2);
      for (const box of await Promise.all(buttons.map((button) => button.boundingBox()))) {
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(24);
        expect(box.x + box.width).toBeLessThanOrEqual(frame.x + width);
        expect(box.y + box.height).toBeLessThanOrEqual(frame.y + height);
      }
    },
  );

  it("exports nothing, as its types say", async () => {
    const page = await embed("");
    expect(await page.evaluate('import("/element/element.js").then(Object.keys)')).toEqual([]);
  });

  it("leaks no styles, and leaves nothing running when removed", async () => {
    const page = await embed('<bitfall-game id="a"></bitfall-game>');
    await start(page, "a");
    expect(
      await page.evaluate(() => [document.styleSheets.length, getComputedStyle(outside).minHeight]),
    ).toEqual([0, "0px"]);
    expect(await page.evaluate(() => clock.wantsFrame())).toBe(true);
    await page.evaluate(() => a.remove());
    expect(await page.evaluate(() => clock.wantsFrame())).toBe(false);
  });

  it("names a bad attribute as text, and recovers when it is mended", async () => {
    const page = await embed('<bitfall-game id="a" mode="<b>x</b>"></bitfall-game>');
    expect(await page.getByRole("alert").innerText()).toMatch(
      /mode must be one of "marathon".*got "<b>x<\/b>"/,
    );
    await page.evaluate(() => a.setAttribute("mode", "ultra"));
    await page.getByRole("dialog", { name: "Ultra" }).waitFor();
  });

  const WELL = formatFumen([{ board: ["GGG....GGG"], comment: "" }]);

  it("judges a puzzle, takes a miss back, and restarts", async () => {
    const page = await embed(
      `<bitfall-game id="a" label="<i>One</i>" goal="PC" pieces="1" queue="I" fumen="${WELL}" undo></bitfall-game>`,
    );
    await page.getByRole("dialog", { name: "<i>One</i>" }).waitFor();
    await page.evaluate(() => {
      window.locks = [];
      a.addEventListener("bitfall-lock", ({ detail }) => locks.push(detail.lines));
    });
    await start(page, "a");
    await type(page, "ArrowLeft Space Space");
    await pass(page, 1);
    await page.getByRole("dialog", { name: "Not solved" }).waitFor();
    await type(page, "KeyU");
    expect(await page.locator(".goal").textContent()).toBe("Clear the whole board 1 piece left");
    await type(page, "Space");
    await pass(page, 1);
    expect(await page.evaluate(() => [locks, heard])).toMatchObject([
      [0, 1],
      [
        ["end", "a", { status: "lost" }],
        ["clear", "a", { perfect: true }],
        ["solved", "a", { status: "won", board: [] }],
        ["end", "a", { status: "won" }],
      ],
    ]);
    await page.evaluate(() => a.restart());
    expect(await page.evaluate(() => a.view())).toMatchObject({ status: "playing", board: ["GGG....GGG"] });
  });

  it("passes on gravity, hold, rules and handling", async () => {
    const page = await embed(
      '<bitfall-game id="a" queue="OTS" gravity="0" hold="off" rules="Standard, previews: 2" handling="das=20 arr=0"></bitfall-game>',
    );
    await start(page, "a");
    const before = await page.evaluate(() => a.view());
    await type(page, "KeyC");
    await page.keyboard.down("ArrowLeft");
    await pass(page, 100);
    const { piece, hold, next } = await page.evaluate(() => a.view());
    expect([hold, [...next]]).toEqual([null, ["T", "S"]]);
    await pass(page, 2000);
    expect(piece.cells).toEqual(before.piece.cells.map(([x, y]) => [x - 4, y]));
    expect(await page.evaluate(() => a.view().piece)).toEqual(piece);
  });

  it("names the attribute that is bad", async () => {
    const bad = {
      goal: "win",
      pieces: "0",
      gravity: "fast",
      hold: "Q",
      rules: "{",
      handling: "das=-1",
      undo: "2",
    };
    const games = Object.entries(bad).map(
      ([name, value]) => `<bitfall-game ${name}="${value}"></bitfall-game>`,
    );
    const page = await embed(`${games.join("")}<bitfall-board fumen="${WELL}" page="2"></bitfall-board>`);
    await expect
      .poll(async () => (await page.getByRole("alert").allTextContents()).map((text) => text.split(/\W+/)[1]))
      .toEqual([...Object.keys(bad), "page"]);
  });

  it("takes the page's colours, even later, and its styles for parts", async () => {
    const page = await embed(
      '<style>::part(primary) { color: rgb(1, 2, 3) }</style><bitfall-game id="a" queue="O" hold="T"></bitfall-game>',
    );
    await start(page, "a");
    await type(page, "Escape");
    expect(await page.locator(".primary").evaluate((one) => getComputedStyle(one).color)).toBe(
      "rgb(1, 2, 3)",
    );
    await page.evaluate(() => document.body.style.setProperty("--bitfall-well", "rgb(0, 0, 80)"));
    const wellColour = (frame) => getComputedStyle(frame, "::before").backgroundColor;
    expect(await page.locator(".field-frame").evaluate(wellColour)).toBe("rgb(0, 0, 80)");
    await page.evaluate(() => document.body.style.setProperty("--bitfall-line", "rgb(0, 80, 0)"));
    const hasGreen = (canvas) =>
      canvas
        .getContext("2d")
        .getImageData(0, canvas.height >> 1, canvas.width, 1)
        .data.join()
        .includes("0,80,0,255");
    await expect.poll(() => page.locator("canvas").evaluate(hasGreen), { timeout: 20_000 }).toBe(true);
  });

  it("lets a puzzle's piece wait on the stack, unless its rules say otherwise", async () => {
    const page = await embed(
      '<bitfall-game id="a" goal="pc" handling="softDrop=infinity"></bitfall-game><bitfall-game id="b" goal="pc" handling="softDrop=infinity" rules="lockDelay=500"></bitfall-game>',
    );
    for (const id of ["a", "b"]) {
      await start(page, id);
      await type(page, "ArrowDown");
      await pass(page, 5000);
    }
    expect(await page.evaluate(() => [a.view().pieces, b.view().pieces])).toEqual([0, 1]);
  });

  it.each([
    ["keys", {}],
    ["a phone", PHONE],
  ])("shows no Hold where there is none, with %s", async (_, device) => {
    const games = ['hold="on"', 'hold="off" goal="pc"', 'rules="hold=off"'];
    const page = await embed(
      games.map((game, at) => `<bitfall-game id="g${at}" ${game}></bitfall-game>`).join(""),
      device,
    );
    await page.getByRole("button", { name: "Play" }).nth(2).waitFor();
    const holds = (at) =>
      page.locator(`#g${at}`).locator(':text("Hold"):visible, [aria-label="Hold"]:visible').count();
    await expect.poll(() => Promise.all([0, 1, 2].map(holds))).toEqual([2, 0, 0]);
  });

  it("keeps the size of its text on a page that shrinks its own", async () => {
    const fumen = formatFumen([{ board: [], comment: "Empty" }]);
    const sizes = async (root) => {
      const page = await embed(
        `<style>html { font-size: ${root} }</style><bitfall-game goal="pc"></bitfall-game><bitfall-board fumen="${fumen}"></bitfall-board>`,
      );
      const sizeOf = (part) =>
        page
          .locator(part)
          .first()
          .evaluate((element) => getComputedStyle(element).fontSize);
      return Promise.all([".goal", ".title", ".primary", ".comment"].map(sizeOf));
    };
    expect(await sizes("62.5%")).toEqual(await sizes("100%"));
  });

  it("moves nothing on the page when a <bitfall-board> turns to a long comment", async () => {
    const fumen = formatFumen(
      ["", "A long comment. ".repeat(12) + "W".repeat(80)].map((comment) => ({ board: [], comment })),
    );
    const page = await embed(`<div><bitfall-board fumen="${fumen}"></bitfall-board></div>`);
    const next = page.getByRole("button", { name: "Next page" });
    await next.waitFor();
    const before = await page.locator("#outside").boundingBox();
    await next.click();
    expect((await page.getByText("A long comment.").boundingBox()).width).toBeLessThan(200);
    expect(await page.locator("#outside").boundingBox()).toEqual(before);
  });

  it.each(["element", "board"])("steps a <bitfall-board> from %s.js, with no engine", async (entry) => {
    const piece = { type: "I", cells: [3, 4, 5, 6].map((x) => [x, 0]), locks: true };
    const fumen = formatFumen([
      { board: ["GGG....GGG"], comment: "<b>gap</b>" },
      { board: ["GGG....GGG"], piece, comment: "filled" },
    ]);
    const page = await embed(
      `<bitfall-board id="a" fumen="https://fumen.zui.jp/?${fumen}"></bitfall-board>
      <bitfall-board id="b" fumen="${fumen}" page="2" still></bitfall-board>`,
      {},
      entry,
    );
    const shown = async (id) => [
      await page.locator(`#${id} .comment`).textContent(),
      await page.locator(`#${id} path[style*="--I"][opacity="1"]`).count(),
    ];
    expect([await shown("a"), await shown("b")]).toEqual([
      ["<b>gap</b>", 0],
      ["filled", 1],
    ]);
    await page.getByRole("button", { name: "Next page" }).click();
    expect(await shown("a")).toEqual(["filled", 1]);
    await type(page, "ArrowRight ArrowLeft");
    expect(await page.evaluate(() => heard.map(([, , detail]) => detail.page))).toEqual([2, 1]);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(loaded.filter((name) => /wasm|board/.test(name)).length).toBe(entry === "board" ? 1 : 0);
  });
});
