"use strict";

// One array for each column, in order of urgency. Only the current page becomes DOM nodes, and values are only
// ever assigned to textContent.
const data = JSON.parse(document.getElementById("subject-data").textContent);
const PAGE_SIZE = 25;
const collator = new Intl.Collator(undefined, { numeric: true });
const allIndices = data.subject.map((_, index) => index);

const columns = [
  { key: "subject", title: "subject", isSelfEvident: true },
  { key: "sparkline", title: "score over time", isSelfEvident: true },
  { key: "status", title: "status", isSelfEvident: true },
  { key: "score", title: "latest score", isDescendingFirst: true },
  { key: "class", title: "alarm for" },
  { key: "delay", title: "alarm round" },
  { key: "alarm_date", title: "alarm date" },
  { key: "alarm_message_id", title: "message id" },
  { key: "label", title: "label" },
  { key: "message_count", title: "messages", isDescendingFirst: true },
].filter((column) => column.key in data);

const statusStyles = {
  "new alarm": "incorrect",
  alarm: "incorrect",
  "standing alarm": "correct",
  found: "correct",
  "false alarm": "incorrect",
  missed: "incorrect",
};

const filters = [
  { title: "all", test: () => true },
  { title: "any alarm", test: (index) => data.delay?.[index] != null },
  ...[...Object.keys(statusStyles), "no alarm"]
    .filter((status) => status !== "alarm")
    .map((status) => ({ title: status, test: (index) => data.status[index] === status })),
  { title: "in training set", test: (index) => data.in_training_set[index] },
];

const state = { filter: filters[0], sortKey: null, isDescending: false, page: 0, sorted: allIndices, matches: allIndices };

function createElement(parent, tag, text = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

// Each letter is one point: "a" is the lowest score and "z" the highest. Letters are upper case from the alarm on.
function renderSparkline(cell, letters) {
  const codes = letters.length === 1 ? letters + letters : letters;
  const points = [...codes.toLowerCase()].map((letter, index) => [
    3 + (104 * index) / (codes.length - 1),
    23 - (20 * (letter.charCodeAt(0) - 97)) / 25,
  ]);
  const alarmIndex = codes.search(/[A-Z]/);
  let shapes = `<polyline points="${points}"/>`;
  if (alarmIndex >= 0) {
    const [x, y] = points[alarmIndex];
    shapes += `<polyline class="alarm" points="${points.slice(alarmIndex)}"/><circle cx="${x}" cy="${y}" r="2.5"/>`;
  }
  cell.innerHTML = `<svg viewBox="0 0 110 26" role="img" aria-label="Score by round">${shapes}</svg>`;
}

function renderCell(row, column, index) {
  const cell = createElement(row, "td");
  const value = data[column.key][index];
  cell.className = column.key;
  if (!column.isSelfEvident) cell.dataset.title = column.title;
  if (value === null || value === "") return;
  if (column.key === "sparkline") {
    renderSparkline(cell, value);
  } else if (column.key === "status") {
    createElement(cell, "span", value).className = statusStyles[value] ?? "muted";
    if (data.in_training_set[index]) createElement(cell, "small", " in training set").className = "muted";
  } else {
    cell.textContent = column.key === "score" ? value.toFixed(3) : value;
  }
}

function renderPage() {
  const start = state.page * PAGE_SIZE;
  const indices = state.matches.slice(start, start + PAGE_SIZE);
  const body = document.querySelector("#subject-table tbody");
  body.replaceChildren();
  for (const index of indices) {
    const row = createElement(body, "tr");
    for (const column of columns) renderCell(row, column, index);
  }
  const [first, last, total] = [start + 1, start + indices.length, state.matches.length].map(formatCount);
  document.getElementById("page-status").textContent = indices.length ? `${first} to ${last} of ${total}` : "No subject matches.";
  document.getElementById("previous-page").disabled = state.page === 0;
  document.getElementById("next-page").disabled = start + PAGE_SIZE >= state.matches.length;
}

function formatCount(count) {
  return count.toLocaleString("en");
}

function applyFilters() {
  const query = document.getElementById("search").value.trim().toLowerCase();
  const searched = ["subject", "label", "alarm_date", "alarm_message_id"].filter((key) => key in data);
  const matchesQuery = (index) => searched.some((key) => String(data[key][index] ?? "").toLowerCase().includes(query));
  state.matches = state.sorted.filter((index) => state.filter.test(index) && (!query || matchesQuery(index)));
  state.page = 0;
  renderPage();
}

// Missing values sort last in both directions, and ties keep the order of urgency.
function sortByColumn(column, header) {
  state.isDescending = state.sortKey === column.key ? !state.isDescending : Boolean(column.isDescendingFirst);
  state.sortKey = column.key;
  const values = data[column.key];
  const sign = state.isDescending ? -1 : 1;
  const compareValues = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  const present = allIndices.filter((index) => values[index] !== null);
  present.sort((a, b) => sign * compareValues(values[a], values[b]));
  state.sorted = present.concat(allIndices.filter((index) => values[index] === null));
  document.querySelector("#subject-table [aria-sort]")?.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", state.isDescending ? "descending" : "ascending");
  applyFilters();
}

for (const column of columns) {
  const isSortable = column.key !== "sparkline";
  const header = createElement(document.querySelector("#subject-table thead tr"), "th", isSortable ? "" : column.title);
  header.className = column.key;
  header.scope = "col";
  if (isSortable) createElement(header, "button", column.title).onclick = () => sortByColumn(column, header);
}

for (const filter of filters) {
  const count = allIndices.filter(filter.test).length;
  if (!count) continue;
  const button = createElement(document.getElementById("filters"), "button", `${filter.title} · ${formatCount(count)}`);
  button.setAttribute("aria-pressed", filter === state.filter);
  button.onclick = () => {
    for (const other of button.parentElement.children) other.setAttribute("aria-pressed", other === button);
    state.filter = filter;
    applyFilters();
  };
}

function changePage(offset) {
  state.page += offset;
  renderPage();
}

document.getElementById("search").oninput = applyFilters;
document.getElementById("previous-page").onclick = () => changePage(-1);
document.getElementById("next-page").onclick = () => changePage(1);
applyFilters();
