"""How good a rule is: its errors, its expected loss, and bounds on them."""
