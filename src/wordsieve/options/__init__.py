"""Keywords, flags and JSON fields become checked values here, all in the same way.

`table` lists the options and the tasks that use them, `readers` reads one value, and `resolve`
decides between values that conflict.
"""
