// Keeps the screen on while a view says `awake`. A browser releases the lock when the page is hidden.

export function keepAwake(element) {
  let lock;
  let turn = Promise.resolve();
  const adjust = async () => {
    const wanted = element.view?.awake && !document.hidden;
    const held = lock && !lock.released;
    if (wanted && !held) lock = await navigator.wakeLock?.request("screen");
    else if (held && !wanted) await lock.release();
  };
  const check = () => {
    turn = turn.then(adjust).catch(() => {}); // a browser may refuse, such as on a low battery
  };
  element.addEventListener("comet-view", check);
  document.addEventListener("visibilitychange", check);
}
