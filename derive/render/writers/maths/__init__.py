"""LaTeX maths, read once by math-core, then measured, broken into lines and printed in each format."""
