// One tooltip for the whole page. It shows the `data-tip` of what is under the pointer or has the focus.

const GAP = 14;

export function installTooltip(): void {
  const tip = document.body.appendChild(document.createElement("div"));
  tip.className = "tooltip";
  tip.role = "tooltip";

  const hide = () => {
    tip.hidden = true;
  };
  const show = (target: EventTarget | null, x: number, y: number) => {
    const text = target instanceof Element && target.closest("[data-tip]")?.getAttribute("data-tip");
    tip.hidden = !text;
    if (!text) return;
    const [first, ...rest] = text.split("\n");
    const heading = document.createElement(rest.length > 0 ? "strong" : "span");
    heading.textContent = first;
    tip.replaceChildren(heading, rest.join("\n"));
    const { offsetWidth: width, offsetHeight: height } = tip;
    const left = Math.max(4, Math.min(x + GAP, document.documentElement.clientWidth - width - 4));
    const top = y + GAP + height < innerHeight ? y + GAP : y - GAP - height;
    tip.style.translate = `${left}px ${top}px`;
  };

  hide();
  addEventListener("pointermove", ({ target, clientX, clientY, pointerType }) => {
    if (pointerType !== "touch") show(target, clientX, clientY);
  });
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(":focus-visible")) return;
    const { left, bottom } = target.getBoundingClientRect();
    show(target, left - GAP, bottom - GAP / 2);
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") hide();
  });
  for (const event of ["hashchange", "wheel"]) addEventListener(event, hide, { passive: true });
}
