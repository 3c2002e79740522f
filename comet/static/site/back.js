// The browser's Back button leaves a screen that has a `back` action, and not the page.
//
// Such a screen adds one entry to the history. If a button closes the screen, the entry stays for
// the next screen, and Back passes over it.

const isScreenEntry = () => Boolean(history.state?.cometScreen);
const isEntryUnderScreen = () => Boolean(history.state?.cometUnder);

// Whether the history is at one of those two entries, and so not at a link that is new to this page.
export const isOwnEntry = () => isScreenEntry() || isEntryUnderScreen();

export function followBack(element) {
  let wasOnScreen = isScreenEntry();
  element.addEventListener("comet-view", () => {
    if (element.view.back && !isScreenEntry()) {
      history.replaceState({ cometUnder: true }, "");
      history.pushState({ cometScreen: true }, "");
    }
    wasOnScreen = isScreenEntry();
  });
  addEventListener("popstate", () => {
    const wentBack = wasOnScreen && isEntryUnderScreen();
    const back = (element.view ?? element.preview)?.back;
    wasOnScreen = isScreenEntry();
    if (wentBack && back) element.act(back);
    else if (wentBack) history.back();
  });
}
