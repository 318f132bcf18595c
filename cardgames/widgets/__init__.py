"""The one widget, with its JavaScript and CSS. It draws screens and holds no rules."""
