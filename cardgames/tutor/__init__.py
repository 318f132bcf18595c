"""The tutor: steps, hints, progress and what each screen holds. All state, and no widgets."""
