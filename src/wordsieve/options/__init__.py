"""This package turns keywords, flags and JSON fields into checked option values.

`table` lists the options and the tasks that use them, `readers` parses one value, and `resolve`
decides between values that conflict.
"""
