"""Counting the layouts that fit a position. Cells are places in the grid throughout.

`frontier` settles the obvious cells and lists the clues that remain. `components` splits those
into independent parts, `tally` counts each part, and `layout_count` joins the counts by the
mine total.
"""
