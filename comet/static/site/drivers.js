// The driver that gets views from a graph stored in the page.

// book/_ext/comet_site/graphs.py describes these changes.
function changed(old, change) {
  if (Array.isArray(change)) return change[0];
  if (change?.constructor !== Object) return change;
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const key of Object.keys(change)) copy[key] = changed(old[key], change[key]);
  return copy;
}

export function unpacked(packed) {
  const steps = [];
  for (const [back, change] of packed) steps.push(changed(steps[steps.length - back], change));
  return { views: steps.map(([view]) => view), edges: steps.map(([, edges]) => edges) };
}

export function graphDriver({ views, edges }, { place = 0, keep } = {}) {
  let revision = 0;
  const view = () => ({ ...views[place], revision });
  return {
    views,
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
