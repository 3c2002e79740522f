// The driver that gets views from a graph stored in the page.

export function graphDriver({ views, edges }, { place = 0, keep } = {}) {
  let revision = 0;
  const view = () => ({ ...views[place], revision });
  return {
    resumed: place > 0,
    start: async () => view(),
    async send(action) {
      const edge = edges[place][JSON.stringify([action.do, action.value ?? null])] ?? -1;
      const next = action.do === "restore" ? views.findIndex(({ save }) => save === action.value) : edge;
      if (action.revision === revision && next >= 0) [place, revision] = [next, revision + 1];
      keep?.(place);
      return view();
    },
  };
}
