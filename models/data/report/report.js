"use strict";
const PAGE = 20;
const byId = (id) => document.getElementById(id);
const count = (number) => number.toLocaleString("en");
// One key for the spellings that differ only in a nukta, a joiner or the nasal's sign.
const key = (text) =>
  text.normalize("NFD").toLowerCase().replace(/[\u093c\u200c\u200d]/g, "")
    .replace(/\u0901|[ङञणनम]\u094d(?=[क-भ])/g, "\u0902");

const [headLine, ...lines] = byId("data").textContent.trimEnd().split("\n");
byId("data").remove();
const head = JSON.parse(headLine);
const pairs = [];
for (let at = 0; at < lines.length; at += 2) {
  const [number, name, status, note, texts] = JSON.parse(lines[at]);
  pairs.push({ number, name, status, note, texts, rest: lines[at + 1] });
}
const wordsOf = (pair) => (pair.words ??= key([...pair.texts, pair.note].join("\n")));
let listed = pairs;
let first = 0;

function add(parent, tag, text = "", className = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.textContent = text;
  if (className) child.className = className;
  return child;
}

function drawCell(row, text, look, group) {
  const [sign, colour, meaning] = head.looks[look];
  const cell = add(row, "td", text, colour);
  if (sign) cell.dataset.sign = sign;
  cell.title = [text, meaning].filter(Boolean).join("\n");
  cell.dataset.group = group;
}

function drawTable(card, english, columns, groups) {
  const table = add(add(card, "div", "", "table"), "table");
  const top = add(add(table, "thead"), "tr");
  const body = add(table, "tbody");
  const word = (row, at) => (add(row, "th", english[at]).dataset.group = groups[at]);
  const column = (row, at) => (add(row, "th", head.columns[at][0]).title = head.columns[at][1]);
  add(top, "th", "Source");
  if (byId("layout").value === "words") {
    columns.forEach((_, at) => column(top, at));
    english.forEach((_, at) => {
      const row = add(body, "tr");
      word(row, at);
      for (const cells of columns) drawCell(row, ...cells[at], groups[at]);
    });
  } else {
    english.forEach((_, at) => word(top, at));
    columns.forEach((cells, at) => {
      const row = add(body, "tr");
      column(row, at);
      cells.forEach((cell, position) => drawCell(row, ...cell, groups[position]));
    });
  }
}

function drawPair(main, { number, name, status, note, rest }) {
  const [english, hindi, links, columns] = JSON.parse(rest);
  const card = add(main, "article");
  const about = add(card, "div", "", "about");
  add(about, "h2", `Sentence ${count(number)}`);
  add(about, "span", name);
  add(about, "span", head.statuses[status], `status ${status}`);
  const [groups] = [english, hindi].map((forms, side) => {
    const sentence = add(card, "p", "", "sentence");
    sentence.lang = side ? head.hindi_tag : "en";
    return forms.map((form, at) => {
      const link = links.findIndex((each) => each[side].includes(at));
      const token = add(sentence, "span", form, link < 0 ? "" : links[link][2] ? "decided" : "linked");
      sentence.append(" ");
      return (token.dataset.group = link < 0 ? `${side}:${at}` : link);
    });
  });
  if (note) add(card, "p", note, "note");
  if (english.length && byId("layout").value !== "none") drawTable(card, english, columns, groups);
  const light = (group) => {
    for (const each of card.querySelectorAll("[data-group]")) {
      each.classList.toggle("lit", each.dataset.group === group);
    }
  };
  card.onpointerover = (event) => light(event.target.dataset.group);
  card.onpointerleave = () => light(undefined);
}

function draw(start) {
  first = start;
  const main = document.querySelector("main");
  const page = listed.slice(first, first + PAGE);
  main.replaceChildren();
  for (const pair of page) drawPair(main, pair);
  if (!page.length) add(main, "p", "No sentence matches.", "empty");
  byId("place").textContent = page.length
    ? `${count(first + 1)}–${count(first + page.length)} of ${count(listed.length)}`
    : "None";
  byId("previous").disabled = !first;
  byId("next").disabled = first + PAGE >= listed.length;
  scrollTo(0, 0);
}

function filter() {
  const [text, name, status] = ["search", "document", "status"].map((id) => byId(id).value);
  const number = /^\s*#(\d*)\s*$/.exec(text);
  const words = number ? [] : key(text).split(/\s+/).filter(Boolean);
  listed = pairs.filter(
    (pair) =>
      (!name || pair.name === name) &&
      (!status || pair.status === status) &&
      words.every((word) => wordsOf(pair).includes(word)),
  );
  const start = number ? listed.findIndex((pair) => pair.number >= Number(number[1])) : 0;
  draw(start < 0 ? Math.max(listed.length - 1, 0) : start);
}

function explain(term, meaning, sign, colour) {
  const name = add(byId("legend"), "dt", term, colour);
  if (sign) name.dataset.sign = sign;
  add(byId("legend"), "dd", meaning);
}

function offer(id, values, title) {
  for (const value of values) add(byId(id), "option", title(value)).value = value;
  byId(id).hidden = values.size < 2;
}

document.querySelector("h1").textContent = document.title;
byId("summary").textContent = `${count(pairs.length)} ${pairs.length === 1 ? "pair" : "pairs"}`;
offer("document", new Set(pairs.map((pair) => pair.name)), (name) => name);
offer("status", new Set(pairs.map((pair) => pair.status)), (status) => head.statuses[status]);
explain("Words", "Point at a word to see its counterpart. A solid underline is a decision, a dashed one a suggestion.");
for (const [title, description] of head.columns) explain(title, description);
for (const [sign, colour, meaning] of head.looks) if (sign && meaning) explain("", meaning, sign, colour);
for (const id of ["search", "document", "status"]) byId(id).oninput = filter;
byId("layout").oninput = () => draw(first);
byId("previous").onclick = () => draw(Math.max(first - PAGE, 0));
byId("next").onclick = () => draw(first + PAGE);
byId("theme").onclick = () => document.documentElement.classList.toggle("dark");
document.documentElement.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
draw(0);
