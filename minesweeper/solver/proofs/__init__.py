"""Deductions as data: which numbers prove a cell safe or mined, and by which steps."""
