// Puts back what a teacher typed and did not send, when another button or link replaced the page.
// It is kept in this tab until she sends it or signs out. Passwords are never kept.

import { addressOf, textFieldsOf } from "./forms.js";
import { load, store } from "./tab_storage.js";

const NOT_ACCEPTED = ".problem, .notice.error, [data-not-accepted]";

const { teacher } = document.body.dataset;
const stored = load("unsaved-text");
// By keyOf: { text, over, echo, isSent }. `over` is what the field held before she typed.
let unsaved = stored?.teacher === teacher ? (stored?.unsaved ?? {}) : {};

const save = () => store("unsaved-text", { teacher, unsaved });
const fieldsOf = (form) => (form?.getAttribute("method") === "post" ? textFieldsOf(form) : []);
const keyOf = (field) => `${addressOf(field.form)} ${field.id || hiddenValues(field.form)} ${field.name}`;

// They tell apart the forms of a list's rows, whose fields have the same names.
function hiddenValues(form) {
  const hidden = form.querySelectorAll("[type=hidden]:not([name=csrfmiddlewaretoken], [name=sent-from])");
  return [...hidden].map((each) => each.value).join();
}

// Text goes back only over the same thing, so never into a row that now holds another child.
// A field whose suggestion varies says what it is for in data-typed-for.
function overOf(field) {
  const kept = unsaved[keyOf(field)];
  if (field.dataset.typedFor) return field.dataset.typedFor;
  return kept?.echo === field.defaultValue ? kept.over : field.defaultValue;
}

// A question such as "End this game?" carries the values of the form that led to it.
function keysSentBy(form) {
  if (!form.hasAttribute("data-not-accepted")) return fieldsOf(form).map(keyOf);
  return Object.keys(unsaved).filter((key) => key.startsWith(`${addressOf(form)} `));
}

function restore({ withRemark }) {
  const isAccepted = !document.querySelector(NOT_ACCEPTED);
  for (const [key, kept] of Object.entries(unsaved)) {
    if (kept.isSent && isAccepted) delete unsaved[key];
    kept.isSent = false;
  }
  for (const field of [...document.forms].flatMap(fieldsOf)) {
    const kept = unsaved[keyOf(field)];
    if (!kept || field.value !== field.defaultValue || field === document.activeElement) continue;
    // The server sends a refused form back with her text in it.
    if (kept.text.trim() === field.defaultValue.trim()) kept.echo = field.defaultValue;
    else if (kept.over === overOf(field)) putBack(field, kept.text, withRemark);
  }
  save();
}

function putBack(field, text, withRemark) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (!withRemark) return;
  const remark = { className: "help unsaved", textContent: "What you typed here is not saved yet." };
  field.after(Object.assign(document.createElement("p"), remark));
  field.closest("details")?.setAttribute("open", "");
}

if (teacher) {
  document.addEventListener("input", ({ target: field }) => {
    // After Back, the browser itself fills in fields that were sent long ago.
    if (field !== document.activeElement || !fieldsOf(field.form).includes(field)) return;
    const key = keyOf(field);
    if (field.value === field.defaultValue) delete unsaved[key];
    else unsaved[key] = { ...unsaved[key], text: field.value, over: overOf(field) };
    save();
  });

  document.addEventListener("submit", ({ target: form }) => {
    if (form.hasAttribute("data-signs-out")) unsaved = {};
    for (const key of keysSentBy(form)) {
      if (key in unsaved) unsaved[key].isSent = true;
    }
    save();
  });

  document.addEventListener("htmx:afterSettle", () => restore({ withRemark: false }));
  restore({ withRemark: true });
}
