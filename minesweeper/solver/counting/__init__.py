"""Counting the layouts that fit a position. Cells are places in the grid throughout.

`simplify` settles the obvious cells and lists the constraints that remain. `components` splits
those into independent parts, `tally` counts each part, and `layout_count` joins the counts by the
mine total.
"""
