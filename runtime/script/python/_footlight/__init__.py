"""The Python half of what scripts can use. Its public signatures and docstrings also make footlight.pyi."""
