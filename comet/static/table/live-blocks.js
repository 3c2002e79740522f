// Adds the blocks that only live activities use. A lesson's page leaves this out, to stay small.

import { KINDS } from "./blocks.js";
import { FORM_KINDS } from "./forms.js";
import { seating } from "./seating.js";
import { SKILL_KINDS } from "./skills.js";

Object.assign(KINDS, FORM_KINDS, SKILL_KINDS, { seating });
