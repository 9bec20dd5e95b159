"""The problem file, validated into frozen objects."""
