"""`__future__`, whose features are all present."""

annotations = division = print_function = absolute_import = unicode_literals = None
with_statement = generators = nested_scopes = generator_stop = None
