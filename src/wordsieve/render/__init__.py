"""This internal package turns results into lines and tables for people to read.

Each result is first described as blocks, which are independent of any output format. The blocks are
then drawn for a terminal, or written as HTML, Markdown or CSV.
"""
