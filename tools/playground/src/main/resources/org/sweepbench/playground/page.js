import { element, find, tell } from "./dom.js";
import { wireDialog, wirePointer } from "./editor.js";
import { showFigures } from "./figures.js";
import { Lane } from "./lane.js";
import { BoardMenu, CLICKED, GIVEN, OWN } from "./menu.js";
import { Player } from "./player.js";
import { replayedRunner } from "./replayed.js";
import { tracedRunner } from "./traced.js";
import { Trail } from "./trail.js";

// Browsers refuse a page that changes its address more than a few times a second.
const MILLIS_BETWEEN_ADDRESSES = 400;
const MOST_LANES = 4;

/** @type {PageData} */
const data = JSON.parse(find("#data", HTMLElement).textContent ?? "");
const stage = openStage();
const menu = new BoardMenu(stage, data);
const trail = new Trail(stage, data.link);
const shownSolutions = new Set(data.solutions);
/** @type {Lane[]} */
let lanes = [];
let addressTimer = 0;

const player = new Player((step) => {
  for (const lane of lanes) lane.show(step);
  find("#shared", HTMLElement).hidden = true;
  addressTimer ||= setTimeout(updateAddress, MILLIS_BETWEEN_ADDRESSES);
});

/** @returns {Field} */
function currentField() {
  const cells = stage.cells();
  return { cells, cols: stage.cols(), rows: cells.length / stage.cols(), clicked: stage.clicked() };
}

/**
 * Runs the strategies on the stage's click, and shows them under that choice of the menu.
 * @param {{ choice: string, title: string }} visit
 */
function startRace({ choice, title }, step = stage.step(), speed = stage.speed()) {
  menu.show(trail.arrive(choice, title), trail.own);
  find("#undo", HTMLButtonElement).disabled = trail.earlier.length === 0;
  const strategies = stage.strategies();
  const runners = [
    ...data.solutions
      .filter((one) => shownSolutions.has(one))
      .map((one) => replayedRunner(one, currentField(), stage.clickKey())),
    ...strategies.map((name) => tracedRunner(name, stage.record(name), [data.sources[name], ...data.sharedSources])),
  ];
  lanes = runners.map((runner) => new Lane(runner));
  find("#lanes", HTMLElement).replaceChildren(...lanes.map((lane) => lane.root));
  for (const box of document.querySelectorAll("input[name=strategy]")) {
    if (box instanceof HTMLInputElement) box.checked = strategies.includes(box.value);
  }
  tell("#message", runners.find((runner) => runner.remark)?.remark ?? stage.warning());
  showFigures(data.figures, strategies);
  player.load(layOutLanes(), step, speed);
}

/** The same board again, with other lanes. */
function restartRace() {
  startRace(trail.current ?? ownBoard(), player.step, player.chosenSpeed);
  updateAddress();
}

/** Returns the race's last step. */
function layOutLanes() {
  const field = currentField();
  const steps = Math.max(...lanes.map((lane) => lane.lastStep));
  const peak = Math.max(...lanes.map((lane) => lane.recording.counts(lane.lastStep)[3]));
  for (const lane of lanes) lane.layOut(field, { steps, peak });
  return steps;
}

function redraw() {
  layOutLanes();
  for (const lane of lanes) lane.show(player.step);
}

function ownBoard(name = "Your board") {
  const { rows, cols } = currentField();
  return { choice: OWN, title: `${name} (${rows}×${cols})` };
}

function cancelAddressUpdate() {
  clearTimeout(addressTimer);
  addressTimer = 0;
}

function updateAddress(newEntry = false) {
  cancelAddressUpdate();
  trail.save(stage.link(player.step, player.speed), newEntry);
}

/** Shows the address's link, or with none the page's own. If that is refused, the stage stays as it was. */
function followAddress() {
  const refusal = stage.openLink(location.hash || data.link);
  const first = { choice: data.boards.length > 0 ? `${GIVEN}0` : "0", title: "" };
  if (refusal) {
    startRace(trail.current ?? first);
    tell("#message", refusal);
  } else {
    startRace(location.hash ? (trail.remembered ?? ownBoard("From a link")) : first);
  }
  // The address stays as it was opened, so that a refused link is not lost.
  cancelAddressUpdate();
}

function chooseBoard() {
  const choice = menu.select.value;
  if (choice === OWN && trail.own) {
    stage.openLink(trail.own.link);
  } else if (choice.startsWith(GIVEN)) {
    stage.openLink(data.boards[Number(choice.slice(GIVEN.length))].link);
  } else {
    stage.openPreset(Number(choice));
    stage.race(stage.strategies().slice(0, MOST_LANES - shownSolutions.size));
  }
  startRace({ choice, title: menu.select.selectedOptions[0].text });
  updateAddress(true);
}

function undo() {
  const visit = trail.undo();
  if (visit) {
    stage.openLink(visit.link);
    startRace(visit);
    updateAddress();
  }
}

/**
 * @param {string} text
 * @param {(box: HTMLInputElement) => void} onChange
 */
function addChip(text, onChange) {
  const box = Object.assign(document.createElement("input"), { type: "checkbox", value: text, autocomplete: "off" });
  box.onchange = () => onChange(box);
  const label = element("label", text);
  label.prepend(box);
  find("#strategies", HTMLElement).append(label);
  return box;
}

function wireChips() {
  for (const solution of data.solutions) {
    addChip(solution.name, (box) => {
      shownSolutions[box.checked ? "add" : "delete"](solution);
      restartRace();
    }).checked = true;
  }
  for (const name of stage.allStrategies()) {
    addChip(name, (box) => {
      const others = stage.strategies().filter((racing) => racing !== name);
      const refusal = stage.race(box.checked ? [...others, name] : others);
      if (refusal) {
        box.checked = !box.checked;
        tell("#message", refusal + (box.checked ? "" : "; untick one first"));
      } else {
        restartRace();
      }
    }).name = "strategy";
  }
}

function wireEditing() {
  const edits = {
    field: currentField,
    sketched() {
      player.pause();
      const field = currentField();
      for (const lane of lanes) lane.sketch(field);
    },
    drawn() {
      startRace(ownBoard());
      updateAddress();
    },
    replaced() {
      startRace(ownBoard());
      updateAddress(true);
    },
    clicked() {
      // The menu's title no longer holds, and choosing it again should bring its own click back.
      const kept = [OWN, CLICKED].includes(menu.select.value) ? trail.current : null;
      startRace(kept ?? { choice: CLICKED, title: `${menu.shortTitle}, with your click` }, 0, player.chosenSpeed);
      updateAddress();
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
    },
  };
  wirePointer(stage, edits);
  wireDialog(stage, edits);
  find("#undo", HTMLElement).onclick = undo;
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("dialog");
    if ((event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey && !typing) undo();
  });
}

async function share() {
  player.pause();
  updateAddress();
  const link = find("#link", HTMLInputElement);
  link.value = location.href;
  find("#shared", HTMLElement).hidden = false;
  link.select();
  const copied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  if (copied) player.focus();
  find("#shared-note", HTMLElement).textContent =
    `${copied ? "Copied" : "Copy this link"}. Someone with their own copy of this page can load it under “Paste or resize”.`;
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : darkPreferred.matches;
  root.dataset.theme = dark ? "light" : "dark";
  redraw();
}

const darkPreferred = matchMedia("(prefers-color-scheme: dark)");
darkPreferred.onchange = redraw;
addEventListener("resize", redraw);
addEventListener("popstate", followAddress);
find("#share", HTMLElement).onclick = share;
find("#theme", HTMLElement).onclick = switchTheme;
menu.select.onchange = chooseBoard;
document.body.classList.toggle("with-solutions", data.solutions.length > 0);
wireChips();
wireEditing();
stage.openLink(data.link);
followAddress();
