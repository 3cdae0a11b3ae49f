// An on-screen keypad for a code or a picture password, since young children cannot type.

const form = document.querySelector("[data-keypad]");

if (form) {
  const field = form.querySelector("[data-typed]");
  const dots = form.querySelector("[data-dots]");
  const between = field.dataset.between ?? "";
  const length = Number(form.dataset.keypad);
  const typed = () => field.value.split(between).filter((key) => key.trim());

  const show = (keys) => {
    field.value = keys.join(between);
    if (!dots) return;
    dots.textContent = "●".repeat(keys.length) + "○".repeat(length - keys.length);
    dots.setAttribute("aria-label", `${keys.length} of ${length}`);
  };

  form.addEventListener("click", (event) => {
    const key = event.target.closest("[data-key]");
    if (key) show([...typed(), key.dataset.key].slice(0, length));
    else if (event.target.closest("[data-erase]")) show(typed().slice(0, -1));
    else return;
    // Pictures are secret, so a screen reader only counts them.
    const said = dots ? dots.getAttribute("aria-label") : typed().join(", ");
    document.getElementById("announcer").textContent = said;
  });
  if (dots) show([]);
}
