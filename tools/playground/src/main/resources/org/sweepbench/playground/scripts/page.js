import { LaneChips } from "./chips.js";
import { find } from "./dom.js";
import { wireDialog, wirePointer } from "./editor.js";
import { catchDroppedFocus } from "./focus.js";
import { BoardMenu, CLICKED, GIVEN, OWN } from "./menu.js";
import { Notice } from "./notice.js";
import { Homework } from "./predict/homework.js";
import { QuizView } from "./predict/quiz.js";
import { Race } from "./race.js";
import { hideLink, shareLink } from "./share.js";
import { Trail } from "./trail.js";

// Browsers refuse a page that changes its address more than a few times a second.
const MILLIS_BETWEEN_ADDRESSES = 400;

/** @type {PageData} */
const data = JSON.parse(find("#data", HTMLElement).textContent ?? "");
const stage = openStage(data.solutions.length);
const message = new Notice("#message");
const menu = new BoardMenu(stage, data);
const trail = new Trail(stage, data.link);
/** @type {Origin} */
const firstOrigin = { choice: data.boards.length > 0 ? `${GIVEN}0` : "0", title: "", lanesChosen: data.lanesChosen };
let shown = firstOrigin;
let addressTimer = 0;

const race = new Race(stage, data, () => {
  hideLink();
  addressTimer ||= setTimeout(updateAddress, MILLIS_BETWEEN_ADDRESSES);
});
const { player } = race;
const chips = new LaneChips(stage, data, (refusal) => (refusal ? message.tell(refusal) : showAgain(true)));
const homework = new Homework(stage, message, {
  sheet: (sheet) => showQuestions(stage.openSheet(sheet)),
  link(link) {
    stage.openLink(link);
    edits.linked();
  },
});
const quiz = new QuizView(stage, data, homework, {
  answered() {
    hideLink();
    trail.arrive(shown);
    updateAddress();
  },
  set: showQuestions,
});

/** @param {string} refusal why the stage kept its earlier questions, or nothing */
function showQuestions(refusal) {
  if (refusal) {
    quiz.showSettings();
    message.tell(refusal);
  } else {
    show(shown);
    updateAddress(true); // so that Back returns to the answers
  }
}

/** @returns {Field} */
function currentField() {
  const cells = stage.cells();
  const cols = stage.cols();
  return { cells, cols, rows: cells.length / cols, clicked: stage.clicked(), walls: stage.hasWalls() };
}

/**
 * Shows what the stage holds: the race, or the questions.
 * @param {Origin} origin
 */
function show(origin, step = stage.step(), speed = stage.speed()) {
  shown = origin;
  menu.show(trail.arrive(origin), trail.own);
  // Unlike a disabled button, one that is only marked so keeps the focus.
  find("#undo", HTMLElement).ariaDisabled = String(!trail.canMove(-1));
  find("#redo", HTMLElement).ariaDisabled = String(!trail.canMove(1));
  chips.show();
  hideLink();
  const field = currentField();
  document.body.classList.toggle("with-walls", field.walls);
  document.body.classList.toggle("predicting", stage.predicting());
  if (stage.predicting()) {
    race.clear();
    message.tell(stage.warning());
    quiz.start(field);
  } else {
    message.tell(race.start(field, step, speed) || stage.warning());
  }
}

/**
 * The same board again, with other lanes.
 * @param {boolean} lanesChosen
 */
function showAgain(lanesChosen) {
  show({ ...shown, lanesChosen }, player.step, player.chosenSpeed);
  updateAddress();
}

function redraw() {
  if (stage.predicting()) {
    quiz.redraw();
  } else {
    race.redraw(currentField());
  }
}

/** @returns {Origin} */
function ownBoard(name = "Your board", lanesChosen = shown.lanesChosen) {
  const { rows, cols } = currentField();
  return { choice: OWN, title: `${name} (${rows}×${cols})`, lanesChosen };
}

function cancelAddressUpdate() {
  clearTimeout(addressTimer);
  addressTimer = 0;
}

function currentLink() {
  return stage.predicting() ? stage.link(0, 0) : stage.link(player.step, player.speed);
}

function updateAddress(newEntry = false) {
  cancelAddressUpdate();
  trail.save(currentLink(), newEntry);
}

/** Shows the address's link, or with none the page's own. If that is refused, the stage stays as it was. */
function followAddress() {
  const refusal = stage.openLink(location.hash || data.link);
  if (refusal) {
    show(shown);
    message.tell(refusal);
  } else {
    show(location.hash ? (trail.remembered ?? ownBoard("From a link", true)) : firstOrigin);
    if (!location.hash) race.seekFault(data.boards[0]?.failing);
  }
  // The address stays as it was opened, so that a refused link is not lost.
  cancelAddressUpdate();
}

/** A preset brings its own strategies only until the user has chosen some. After that, it offers them. */
function chooseBoard() {
  const choice = menu.select.value;
  const given = choice.startsWith(GIVEN) ? data.boards[Number(choice.slice(GIVEN.length))] : undefined;
  /** @type {string[]} */
  let meant = [];
  if (choice === OWN && trail.own) {
    stage.openBoardOf(trail.own.link);
  } else if (given) {
    stage.openBoardOf(given.link);
  } else {
    stage.openPreset(Number(choice));
    meant = stage.predicting() ? [] : stage.presetStrategies(Number(choice));
    if (meant.length > 0 && !shown.lanesChosen) stage.raceBesideSolutions(meant);
  }
  homework.recallQuestions();
  show({ ...shown, choice, title: menu.select.selectedOptions[0].text });
  race.seekFault(given?.failing);
  updateAddress(true);
  if (shown.lanesChosen && meant.some((name) => !stage.lanes().includes(name))) {
    const take = () => {
      stage.raceBesideSolutions(meant);
      showAgain(false);
    };
    const names = new Intl.ListFormat("en-GB").format(meant);
    message.tell(`your lanes are kept, but this board was made for ${names}`, [{ label: "Race those", take }]);
  }
}

/** @param {number} places -1 to undo, and 1 to redo */
function moveOnTrail(places) {
  const visit = trail.move(places);
  if (!visit) return;
  const refusal = stage.openLink(visit.link);
  if (refusal) return message.tell(refusal);
  show(visit);
  updateAddress();
}

/** @param {KeyboardEvent} event */
function onUndoKey(event) {
  const typing = event.target instanceof Element && event.target.closest("dialog, [type=number]");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || typing) return;
  // Caps Lock makes the letter a capital. A keyboard for another alphabet gives only the key's place.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "")).toLowerCase();
  if (letter === "z" || (letter === "y" && event.ctrlKey)) {
    event.preventDefault();
    moveOnTrail(letter === "y" || event.shiftKey ? 1 : -1);
  }
}

const edits = {
  field: currentField,
  sketched: () => race.sketch(currentField()),
  drawn() {
    homework.recallQuestions();
    show(ownBoard());
    updateAddress();
  },
  /** @param {Offer[]} offers */
  replaced(offers = []) {
    const warning = stage.warning();
    homework.recallQuestions();
    show(ownBoard());
    updateAddress(true);
    if (warning) message.tell(warning, offers);
  },
  linked() {
    show(ownBoard("From a link", true));
    updateAddress(true);
    if (stage.predicting()) quiz.focus();
  },
  clicked() {
    homework.recallQuestions();
    // The menu's title no longer holds, and choosing it again should bring its own click back.
    const named = [OWN, CLICKED].includes(shown.choice);
    show(
      named ? shown : { ...shown, choice: CLICKED, title: `${menu.shortTitle}, with your click` },
      0,
      player.chosenSpeed,
    );
    updateAddress();
    if (!stage.predicting() && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
  },
};

/** @type {typeof shareLink} */
function share(link, purpose) {
  message.tell(""); // the link is shown in its place
  return shareLink(link, purpose);
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : darkPreferred.matches;
  root.dataset.theme = dark ? "light" : "dark";
  redraw();
}

/** @type {Record<string, () => void>} */
const buttons = {
  "#undo": () => moveOnTrail(-1),
  "#redo": () => moveOnTrail(1),
  "#theme": switchTheme,
  async "#share"() {
    player.pause();
    updateAddress();
    if (await share(currentLink(), "")) player.focus();
  },
  "#homework": () => share(stage.homeworkLink(), "It asks these questions, with no answer filled in."),
  "#hand-in": () => share(currentLink(), "It shows your answers and your score."),
  "#predict"() {
    stage.predict();
    homework.recallQuestions();
    show(shown);
    updateAddress(true);
    quiz.focus();
  },
  "#watch"() {
    stage.watch();
    show(shown, 0, 0);
    updateAddress(true);
    player.focus();
  },
};

const darkPreferred = matchMedia("(prefers-color-scheme: dark)");
darkPreferred.onchange = redraw;
addEventListener("resize", redraw);
addEventListener("popstate", followAddress);
addEventListener("keydown", onUndoKey);
for (const [selector, action] of Object.entries(buttons)) find(selector, HTMLElement).onclick = action;
menu.select.onchange = chooseBoard;
document.body.classList.toggle("with-solutions", data.solutions.length > 0);
catchDroppedFocus();
wirePointer(stage, edits);
wireDialog(stage, edits);
stage.openLink(data.link);
followAddress();
if (stage.predicting()) quiz.focus();
