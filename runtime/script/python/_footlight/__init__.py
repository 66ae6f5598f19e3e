"""The part of the API that is written in Python.

It runs at every start, so it imports nothing from the library at its top level, not even `typing`.
"""
