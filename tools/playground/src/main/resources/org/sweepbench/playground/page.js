import { element, find, tell } from "./dom.js";
import { wireDialog, wirePointer } from "./editor.js";
import { showFigures } from "./figures.js";
import { Lane } from "./lane.js";
import { Player } from "./player.js";

const MILLIS_BEFORE_UPDATING_URL = 400;

/** @type {PageData} */
const data = JSON.parse(find("#data", HTMLElement).textContent ?? "");
const stage = openStage();
const presets = find("#preset", HTMLSelectElement);
const ownBoard = new Option("", "own");
let ownLink = ""; // the user's board, while a preset is shown
const clickedPreset = new Option("", "clicked");
/** @type {Lane[]} */
let lanes = [];
let urlTimer = 0;

const player = new Player((step) => {
  for (const lane of lanes) lane.show(step);
  find("#shared", HTMLElement).hidden = true;
  clearTimeout(urlTimer);
  urlTimer = setTimeout(updateUrl, MILLIS_BEFORE_UPDATING_URL);
});

/** @returns {Field} */
function currentField() {
  const cells = stage.cells();
  return { cells, cols: stage.cols(), rows: cells.length / stage.cols(), clicked: stage.clicked() };
}

/** Runs the strategies on the stage's click, and shows them. */
function startRace(step = stage.step(), speed = stage.speed()) {
  const strategies = stage.strategies();
  lanes = strategies.map((name) => new Lane(name, stage.record(name), [data.sources[name], ...data.sharedSources]));
  find("#lanes", HTMLElement).replaceChildren(...lanes.map((lane) => lane.root));
  for (const box of find("#strategies", HTMLElement).querySelectorAll("input")) {
    box.checked = strategies.includes(box.value);
  }
  const failed = strategies.filter((_, i) => lanes[i].recording.overflowed()).join(" and ");
  const overflow = failed && `this click overflows the browser's stack in ${failed}, so that lane stops early`;
  tell("#message", overflow || stage.warning());
  if (presets.value === ownBoard.value) ownLink = stage.link(0, 0);
  showFigures(data.figures, strategies);
  player.load(layOutLanes(), step, speed);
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

/** @param {string} name */
function nameTheBoard(name) {
  const { rows, cols } = currentField();
  ownBoard.text = `${name} (${rows}×${cols})`;
  clickedPreset.remove();
  presets.prepend(ownBoard);
  presets.value = ownBoard.value;
}

function updateUrl() {
  history.replaceState(null, "", `#${stage.link(player.step, player.speed)}`);
}

/** Shows the URL's link. If that is refused, the stage stays as it was. */
function followUrl() {
  const refusal = location.hash ? stage.openLink(location.hash) : "";
  if (location.hash && !refusal) nameTheBoard("From a link");
  startRace();
  // The URL stays as it was opened, so that a refused link is not lost.
  clearTimeout(urlTimer);
  if (refusal) tell("#message", refusal);
}

function wirePresets() {
  const groups = stage.presetGroups();
  stage.presetTitles().forEach((title, index) => {
    if (groups[index] !== groups[index - 1]) {
      presets.append(Object.assign(element("optgroup"), { label: groups[index] }));
    }
    presets.lastElementChild?.append(new Option(title, String(index)));
  });
  presets.onchange = () => {
    clickedPreset.remove();
    if (presets.value === ownBoard.value) {
      stage.openLink(ownLink);
    } else {
      stage.openPreset(Number(presets.value));
    }
    startRace();
  };
}

function wireStrategies() {
  for (const name of stage.allStrategies()) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", value: name });
    box.onchange = () => {
      const others = stage.strategies().filter((racing) => racing !== name);
      const refusal = stage.race(box.checked ? [...others, name] : others);
      if (refusal) {
        box.checked = !box.checked;
        tell("#message", refusal + (box.checked ? "" : "; untick one first"));
      } else {
        startRace(player.step, player.speed);
      }
    };
    const label = element("label", name);
    label.prepend(box);
    find("#strategies", HTMLElement).append(label);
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
    changed() {
      nameTheBoard("Your board");
      startRace();
    },
    clicked() {
      // The preset's title no longer holds, and choosing it again should bring it back.
      if (![ownBoard.value, clickedPreset.value].includes(presets.value)) {
        clickedPreset.text = `${presets.selectedOptions[0].text.split(/[:,]/)[0]}, with your click`;
        presets.prepend(clickedPreset);
        presets.value = clickedPreset.value;
      }
      startRace(0, player.speed);
      if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
    },
  };
  wirePointer(stage, edits);
  wireDialog(stage, edits);
}

async function share() {
  player.pause();
  updateUrl();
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
addEventListener("hashchange", followUrl);
find("#share", HTMLElement).onclick = share;
find("#theme", HTMLElement).onclick = switchTheme;
wirePresets();
wireStrategies();
wireEditing();
stage.openLink(data.link);
if (data.boardName) nameTheBoard(data.boardName);
followUrl();
