"""Each rule's id, wording, basis and reason, and the refusals that cite them."""

from comet.rulebook.refusals import Objection, refusal
from comet.rulebook.wording import RULES, SECTIONS, Rule, rule_for

__all__ = ["RULES", "SECTIONS", "Objection", "Rule", "refusal", "rule_for"]
