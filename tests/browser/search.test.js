// The search page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertSound, onDisk, shows, underSubPath, visit } from "./browser.js";
import { MARKUP, assorted, builtIn, ludex } from "./ludex.js";

const [catalog, odd] = [builtIn(), assorted()];

for (const [where, root] of [
  ["from disk", onDisk(catalog)],
  ["under a sub-path", await underSubPath(catalog)],
]) {
  test(`${where}, a search is narrowed, kept in the address, and undone`, () =>
    visit(root, {}, async (page) => {
      const total = (/** @type {string[]} */ ...words) =>
        new RegExp(`^${ludex(catalog, ["search", "captured", ...words]).total} record`);
      await page.goto("index.html");
      await page.getByRole("searchbox").fill("captured");
      await page.keyboard.press("Enter");
      await shows(page, "#_total", total());
      await shows(page, "#_hits mark", /captur/i);
      await page.locator("#_choices-source").getByRole("link", { name: "Popova 1974" }).click();
      await shows(page, "#_total", total("--source=popova-1974"));
      await page.reload();
      await shows(page, "#_chosen", "source: Popova 1974");
      assert.equal(new URL(page.url()).search, "?q=captured&source=popova-1974");
      await page.goBack();
      await shows(page, "#_total", total());
      await page.locator("#_hits a").first().click();
      await shows(page, ".label", "Record");
    }));
}

test("the timeline and the map follow the filters, and say what they cannot place", () =>
  visit(onDisk(odd), {}, async (page) => {
    await page.goto("search.html?q=squares");
    await shows(page, "#_total", "3 records");
    await shows(page, "#_timeline", "1 record has no date");
    await shows(page, "#_map", "1 record has no coordinates");
    await assertSound(page);
    await page.getByRole("link", { name: "2 records at about 26°N 33°E" }).click();
    await shows(page, "#_total", "2 records");
    await page.getByRole("link", { name: "300 BCE to 201 BCE: 1 record" }).click();
    await shows(page, "#_total", "1 record");
    await shows(page, "#_hits", "EX.2");
    await page.getByRole("link", { name: "Lift the filter part of the map" }).click();
    await shows(page, "#_total", "1 undated record left out");
    await page.getByLabel("From", { exact: true }).fill("soon");
    await shows(page, "#_total", "Cannot read the date `soon`");
  }));

test("on a dark phone, markup in a record or a query stays text", () =>
  visit(onDisk(odd), { ...PHONE, colorScheme: "dark" }, async (page) => {
    await page.goto(`search.html?${new URLSearchParams({ q: "beware here", type: MARKUP }).toString()}`);
    await shows(page, "#_hits", `Beware ${MARKUP} 😀 here`);
    assert.deepEqual(await page.locator("#_hits mark").allInnerTexts(), ["Beware", "here"]);
    await page.getByText("Filters").tap();
    await shows(page, "#_choices-type", MARKUP);
    await assertSound(page);
    await page.goto("play/odd/one.html#computer=&moves=a1-a2");
    await shows(page, "#_why q", MARKUP);
    await shows(page, "#_board text", MARKUP);
    assert.equal(await page.locator("main img").count(), 0);
  }));
