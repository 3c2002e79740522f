// Matches replies to requests, for anything that talks in messages.

export function exchange(post) {
  const waiting = new Map();
  return {
    ask: (message) =>
      new Promise((resolve, reject) => {
        const id = Math.random();
        waiting.set(id, { resolve, reject });
        post({ ...message, id });
      }),
    receive({ id, view, error }) {
      if (error === undefined) waiting.get(id)?.resolve(view);
      else waiting.get(id)?.reject(new Error(error));
      waiting.delete(id);
    },
    failAll(error) {
      for (const id of waiting.keys()) this.receive({ id, error });
    },
  };
}
