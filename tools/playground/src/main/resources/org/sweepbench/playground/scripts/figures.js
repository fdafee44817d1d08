import { element, find } from "./dom.js";

/**
 * Shows the published timings of the strategies that race.
 * @param {Figures} figures
 * @param {string[]} strategies
 */
export function showFigures(figures, strategies) {
  find("#timings", HTMLElement).hidden = strategies.length === 0;
  const head = element("tr");
  head.append(...figures.header.map((title) => element("th", title)));
  const rows = strategies.map((strategy) => {
    const [, ...cells] = figures.rows.find(([name]) => name === strategy) ?? [strategy, "not in the published run"];
    const row = element("tr");
    row.append(element("th", strategy), ...cells.map((cell) => element("td", cell)));
    return row;
  });
  find("#figures", HTMLElement).replaceChildren(head, ...rows);
  find("#figures-caption", HTMLElement).textContent = figures.caption;
}
