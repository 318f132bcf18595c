// The blocks of the referee.

export const refereeKinds = {};
