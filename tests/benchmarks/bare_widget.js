// The baseline: one button, whose count makes a round trip to Python.
export default {
  render({ model, el }) {
    const button = Object.assign(document.createElement("button"), { id: "bare", textContent: 0 });
    button.onclick = () => model.send({});
    model.on("change:count", () => (button.textContent = model.get("count")));
    el.append(button);
  },
};
