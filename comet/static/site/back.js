// The browser's Back button leaves a screen that has a `back` action, and not the page.
//
// Such a screen adds one entry to the history. If a button closes the screen, the entry stays for
// the next one, and Back passes over it.

const isOurs = () => Boolean(history.state?.cometScreen);

export function followBack(element) {
  let wasOurs = isOurs();
  let address = location.href;
  element.addEventListener("comet-view", () => {
    if (element.view.back && !isOurs()) history.pushState({ cometScreen: true }, "");
    wasOurs = isOurs();
    address = location.href;
  });
  addEventListener("popstate", () => {
    const wentBack = wasOurs && !isOurs() && location.href === address; // and followed no anchor
    const back = (element.view ?? element.preview)?.back;
    wasOurs = isOurs();
    address = location.href;
    if (wentBack && back) element.act(back);
    else if (wentBack) history.back();
  });
}
