// Calls to the server.

import { EDITS, SELECTION, encode } from "./state.js";

export const EVIDENCE_A_PAGE = 6;

export class Refusal extends Error {
  constructor(message, field) {
    super(message);
    this.field = field;
  }
}

// The last answer of each endpoint, so that opening an entry or changing the order asks for nothing again.
const latest = new Map();

function get(endpoint, query = "") {
  if (latest.get(endpoint)?.query !== query) {
    const answer = request(`api/${endpoint}?${query}`);
    latest.set(endpoint, { query, answer });
    answer.catch(() => latest.delete(endpoint));
  }
  return latest.get(endpoint).answer;
}

export const forget = () => latest.clear();

async function request(address) {
  const response = await fetch(address).catch(() => {
    throw new Refusal("The server did not answer. Check that it is running, and try again.");
  });
  if (response.ok) return response.json();
  if (response.status === 401) location.reload();
  const { detail } = await response.json().catch(() => ({ detail: `The server failed (${response.status}).` }));
  throw Array.isArray(detail) ? new Refusal(detail[0].msg.replaceAll("`", ""), detail[0].loc[1]) : new Refusal(detail);
}

const timelineQuery = (state) => `${encode(state, [...SELECTION, ...EDITS, "limit"])}&sentences=1`;

export const statistics = () => get("statistics");
export const dates = (state) => get("dates", `${timelineQuery(state)}&explain=true&highlight=true`);
export const coverage = (state) => get("coverage", encode(state, SELECTION));
export const article = (id) => get("article", encode({ id }));

export function evidence(state) {
  const offset = (Math.max(parseInt(state.page) || 1, 1) - 1) * EVIDENCE_A_PAGE;
  const paging = encode({ date: state.open, offset, limit: EVIDENCE_A_PAGE, highlight: true });
  return get("evidence", `${encode(state, SELECTION)}&${paging}`);
}

export const exportAddress = (state, format) =>
  `api/export?${timelineQuery(state)}&${encode({ format, order: state.order, bom: format === "csv" || "" })}`;
