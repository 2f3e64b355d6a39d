// The search page. Its state is its address, whose fields are named as the flags of `ludex search` are.
"use strict";

const HITS_AT_A_TIME = 25;
const CHOICES_AT_FIRST = 5;
/** In milliseconds, after the last key. */
const TYPING_PAUSE = 200;

class Search {
  #form = one("#_search", HTMLFormElement);
  #inputs = all("input[name]", HTMLInputElement, this.#form);
  #call = loadModuleApart(MODULE);
  #limit = HITS_AT_A_TIME;
  /** The facets of which all choices are shown. @type {Set<string>} */
  #unfolded = new Set();
  /** Counts searches, so that the answer to an earlier one is dropped. */
  #searches = 0;

  constructor() {
    this.#call(`{"index":${RECORDS}}`).catch((error) => this.#showError(error));
    one("#_filters", HTMLDetailsElement).open = matchMedia("(min-width: 58rem)").matches;
    let typing = 0;
    this.#form.addEventListener("input", () => {
      clearTimeout(typing);
      // All that is typed in one go is one step in the history.
      typing = window.setTimeout(() => this.#go(this.#typed(), true), TYPING_PAUSE);
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      clearTimeout(typing);
      this.#go(this.#typed(), false);
    });
    this.#form.addEventListener("click", (event) => {
      const address = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
      if (!address || !address.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      clearTimeout(typing);
      this.#go(new URLSearchParams(address), false);
      this.#fillForm();
    });
    one("#_more", HTMLButtonElement).addEventListener("click", () => {
      this.#limit *= 4;
      void this.#search();
    });
    const arrive = () => {
      this.#fillForm();
      void this.#search();
    };
    addEventListener("popstate", arrive);
    arrive();
  }

  #asked() {
    const fields = [...new URLSearchParams(location.search)];
    return new URLSearchParams(
      fields.filter(([name, value]) => value && this.#inputs.some((input) => input.name === name)),
    );
  }

  #typed() {
    const given = this.#inputs.filter((input) => (input.type === "checkbox" ? input.checked : input.value.trim()));
    return new URLSearchParams(given.map(({ name, value }) => [name, value]));
  }

  #fillForm() {
    const asked = this.#asked();
    for (const input of this.#inputs) {
      if (input.type === "checkbox") input.checked = asked.has(input.name);
      else input.value = asked.get(input.name) ?? "";
    }
  }

  /** The address of the present search with some fields changed. An empty one is dropped. @param {Record<string, string>} changes */
  #changed(changes) {
    const fields = Object.entries({ ...Object.fromEntries(this.#asked()), ...changes });
    return `?${new URLSearchParams(fields.filter(([, value]) => value)).toString()}`;
  }

  /** @param {URLSearchParams} fields @param {boolean} isTyping */
  #go(fields, isTyping) {
    const address = fields.size > 0 ? `?${fields.toString()}` : location.pathname;
    if (history.state?.isTyping && (isTyping || fields.toString() === this.#asked().toString()))
      history.replaceState({ isTyping }, "", address);
    else history.pushState({ isTyping }, "", address);
    this.#limit = HITS_AT_A_TIME;
    void this.#search();
  }

  async #search() {
    const number = ++this.#searches;
    this.#form.ariaBusy = "true";
    try {
      const found = await this.#call(
        JSON.stringify({ search: { ...Object.fromEntries(this.#asked()), limit: this.#limit } }),
      );
      if (number === this.#searches) this.#show(found);
    } catch (error) {
      if (number === this.#searches) this.#showError(error);
    }
    if (number === this.#searches) this.#form.ariaBusy = "false";
  }

  /** @param {unknown} error */
  #showError(error) {
    one("#_total", HTMLElement).replaceChildren(make("span", { className: "complaint" }, causeOf(error)));
    one("#_found", HTMLElement).hidden = true;
    this.#showChosen([]);
  }

  /** @param {Found} found */
  #show({ total, hits, undated, undated_sources, hints, facets, timeline, map }) {
    const remarks = hints.map(causeOf);
    if (undated > 0) remarks.push(`${counted(undated, "undated record")} left out.`);
    if (undated_sources > 0) remarks.push(`${counted(undated_sources, "record")} with no dated source left out.`);
    one("#_total", HTMLElement).replaceChildren(
      total > 0 ? counted(total, "record") : "No record matches",
      make("span", { className: "aside" }, ` ${remarks.join(" ")}`),
    );
    one("#_found", HTMLElement).hidden = false;
    one("#_hits", HTMLElement).replaceChildren(...hits.map(hitItem));
    one("#_more", HTMLElement).hidden = hits.length === total;
    this.#showChosen(facets);
    for (const [name, choices] of facets) this.#showChoices(name, choices);
    this.#showChart("#_timeline", timeline, { date: "" });
    this.#showChart("#_map", map, {});
  }

  /** @param {Found["facets"]} facets */
  #showChosen(facets) {
    const chips = [...this.#asked()]
      .filter(([name]) => name !== "q")
      .map(([name, value]) => {
        const label = new Map(facets).get(name)?.find((choice) => choice.value === value)?.label ?? value;
        const words = { area: "part of the map", within: "wholly within" }[name] ?? `${name}: ${label}`;
        return make(
          "li",
          {},
          make("a", { href: this.#changed({ [name]: "" }), ariaLabel: `Lift the filter ${words}` }, words),
        );
      });
    one("#_chosen", HTMLElement).replaceChildren(...chips);
  }

  /** @param {string} name @param {Choice[]} choices */
  #showChoices(name, choices) {
    const list = one(`#_choices-${name}`, HTMLElement);
    const focused = all("a, button", HTMLElement, list).findIndex((element) => element === document.activeElement);
    const shown =
      this.#unfolded.has(name) || choices.length === CHOICES_AT_FIRST + 1
        ? choices
        : choices.slice(0, CHOICES_AT_FIRST);
    const items = shown.map(({ value, label, count }) => {
      const isChosen = this.#asked().get(name) === value;
      const link = make("a", {
        href: this.#changed({ [name]: isChosen ? "" : value }),
        ariaCurrent: isChosen ? "true" : null,
      });
      link.append(
        make("span", { title: label }, label),
        " ",
        make("span", { className: "count" }, count.toLocaleString("en")),
      );
      return make("li", {}, link);
    });
    const unfold = () => {
      this.#unfolded.add(name);
      this.#showChoices(name, choices);
    };
    if (shown.length < choices.length)
      items.push(
        make(
          "li",
          {},
          make("button", { type: "button", onclick: unfold, ariaLabel: `More choices of ${name}` }, "more"),
        ),
      );
    list.replaceChildren(...items);
    all("a, button", HTMLElement, list)[focused]?.focus();
  }

  /** @param {string} selector @param {Chart} chart @param {Record<string, string>} replaced The fields that a mark's own take the place of. */
  #showChart(selector, { svg, caption }, replaced) {
    const figure = one(selector, HTMLElement);
    // The module's charts hold numbers, and no text from a record.
    figure.innerHTML = svg ?? "";
    figure.append(make("figcaption", {}, caption));
    for (const mark of all("a", SVGAElement, figure)) {
      mark.href.baseVal = this.#changed({ ...replaced, ...Object.fromEntries(new URLSearchParams(mark.href.baseVal)) });
    }
  }
}

/** @param {Hit} hit */
function hitItem({ id, address, games, facts, source, snippets }) {
  const link = make("a", { href: address }, games || id);
  return make(
    "li",
    {},
    make("h2", {}, link, " ", make("span", { className: "aside" }, games ? id : "")),
    make("p", { className: "aside" }, facts.join(" · ")),
    ...snippets.map(snippetLine),
    make("p", { className: "aside" }, source),
  );
}

/** @param {Snippet} snippet */
function snippetLine({ field, text, highlights }) {
  // The highlights are counted in code points.
  const characters = Array.from(text);
  const edges = [0, ...highlights.flat(), characters.length];
  const stretches = edges.slice(1).map((end, index) => characters.slice(edges[index], end).join(""));
  const words = stretches.map((stretch, index) => (index % 2 === 1 ? make("mark", {}, stretch) : stretch));
  return make(
    "p",
    {},
    make("span", { className: "tag" }, field.replaceAll("_", " ")),
    " ",
    make("span", { dir: "auto" }, ...words),
  );
}

void new Search();
