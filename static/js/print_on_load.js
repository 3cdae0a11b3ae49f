// Opens the print dialog as soon as the page and its fonts have loaded.

addEventListener("load", async () => {
  await document.fonts.ready;
  print();
});
