"""From a solution to pages: document blocks, then one writer a format."""
