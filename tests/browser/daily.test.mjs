// The daily puzzle, across time zones and clock changes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  followHints,
  giveUp,
  openFromMenu,
  playAgain,
  press,
  sees,
  type,
  view,
} from "./support/game.mjs";
import { WWW, useSite } from "./support/site.mjs";

const site = useSite();
const BOARDS = readFileSync(`${WWW}/daily/puzzles-1.txt`, "utf8")
  .split("\n")
  .map((line) => line.split(" ")[0]);
const [AUCKLAND, LOS_ANGELES] = ["Pacific/Auckland", "America/Los_Angeles"];

async function openAt(t, timezoneId, time, path = "") {
  const page = await (await site.profile(t, { timezoneId })).newPage();
  await page.clock.setFixedTime(time);
  await page.goto(site.url + path);
  return page;
}

async function playDay(page, name) {
  await press(await openFromMenu(page, "Puzzles"), name);
  return view(page, ({ opening }) => opening.length);
}

test("the puzzle follows the player's own date", async (t) => {
  const cases = [
    // One instant, two dates; then one date at two instants.
    [AUCKLAND, "2026-12-24T20:00Z", 24],
    [LOS_ANGELES, "2026-12-24T20:00Z", 23],
    [LOS_ANGELES, "2026-12-26T07:59Z", 24],
    // Los Angeles has a day of 23 hours on 14 March 2027.
    [LOS_ANGELES, "2027-03-14T00:00-08:00", 103],
    [LOS_ANGELES, "2027-03-14T23:59-07:00", 103],
    [LOS_ANGELES, "2027-03-15T00:00-07:00", 104],
    // Auckland has one of 25 hours on 4 April 2027.
    [AUCKLAND, "2027-04-04T00:00+13:00", 124],
    [AUCKLAND, "2027-04-04T23:59+12:00", 124],
    [AUCKLAND, "2027-04-05T00:00+12:00", 125],
  ];
  for (const [zone, time, day] of cases) {
    const page = await openAt(t, zone, time);
    assert.equal(
      (await playDay(page, "Play today’s puzzle")).pattern,
      BOARDS[day],
      `${zone} ${time}`,
    );
    await page.close();
  }
});

test("it is won in par, has no undo, and its link opens where the day has not begun", async (t) => {
  const page = await openAt(t, AUCKLAND, "2026-12-24T20:00Z");
  await playDay(page, "Play today’s puzzle");
  await sees(page, "Daily puzzle #25, Dec 25, 2026. Par 2.");
  assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
  assert.equal((await followHints(page)).misses, 2);
  await press(page, "Share");
  const text = await page.getByRole("textbox").inputValue();
  assert.match(
    text,
    /Won with 2 misses\. Par 2\.\n.*\n.*dodged me 2 times.*\nWith help: hint\.\n.*#language=en&daily=2026-12-25$/,
  );
  const friend = await openAt(t, LOS_ANGELES, "2026-12-24T20:00Z", "#daily=2026-12-25");
  assert.equal((await view(friend)).pattern, BOARDS[24]);
  await sees(
    await openAt(t, LOS_ANGELES, "2026-12-24T20:00Z", "#daily=2026-12-26"),
    "no daily puzzle for 2026-12-26",
  );
});

test("past days can be played, each keeps its place, and days in a row make a streak", async (t) => {
  const page = await openAt(t, LOS_ANGELES, "2027-01-01T20:00Z");
  await playDay(page, "Play today’s puzzle");
  const begun = await type(page, "q");
  await openFromMenu(page, "Puzzles");
  await press(page, "Earlier month");
  await press(page, "December 31, 2026");
  await view(page, ({ pattern }) => pattern === BOARDS[30]);
  await followHints(page);
  assert.deepEqual((await playAgain(page)).opening, []);
  await giveUp(page);
  assert.deepEqual(await playDay(page, "Play today’s puzzle"), begun);
  assert.equal((await followHints(page)).status, "won");
  const figures = (await openFromMenu(page, "Statistics")).locator(".card").first().locator("dd");
  assert.deepEqual((await figures.allInnerTexts()).slice(0, 4), ["2", "2", "2", "2"]);
});
