"""Homework: the teacher sets it, a pupil does it and hands it in, and a grid shows who has."""
