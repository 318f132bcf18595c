// What the one live region says of each new screen.

export function news(before, screen) {
  const [old, now] = [before?.stage, screen.stage];
  const said = [screen.notice, screen.say !== before?.say && screen.say];
  if (now) {
    const sameStep = old && before.visit === screen.visit && old.serial === now.serial;
    // The same ruling twice is said twice: the second try deserves its answer too.
    if (now.remark && (before?.screen !== screen.screen || old?.remark?.text !== now.remark.text)) {
      said.push(now.remark.lead, now.remark.text);
    }
    if (!sameStep) said.push(...(now.prose ?? []).map(plain), ...now.asides);
    if (sameStep && now.task !== old.task) said.push(now.task);
    if (now.ballot && now.ballot.prompt !== old?.ballot?.prompt) said.push(now.ballot.prompt, ...now.ballot.options.map(option));
    if (now.guide !== old?.guide) said.push(now.guide);
    if (nextMove(now) !== nextMove(old)) said.push(nextMove(now));
    if (now.scene.strip?.text !== old?.scene.strip?.text) said.push(now.scene.strip?.text);
  }
  return said.filter(Boolean).join(" ");
}

const nextMove = (stage) => stage?.scene.plan?.find(({ state }) => state === "now")?.text;

const option = ({ letter, label, spoken, mistake }) => [`${letter}:`, label, spoken, mistake].filter(Boolean).join(" ");

function plain(block) {
  return block.text ?? new DOMParser().parseFromString(block.html, "text/html").body.textContent.trim();
}
