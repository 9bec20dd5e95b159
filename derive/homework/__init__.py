"""A class set: rosters, sheets, the key, marks and exports."""
