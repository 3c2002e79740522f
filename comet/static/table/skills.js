// Draws the blocks of the final test and of practice.

export const SKILL_KINDS = {};
