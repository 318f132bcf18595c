// The blocks of the score pad and of the house rules.

export const padKinds = {};
