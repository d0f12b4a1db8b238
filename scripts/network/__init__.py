"""Measures network play, by running real games over bad links between network namespaces."""
