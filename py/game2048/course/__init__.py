"""What Practice teaches and decides, without the DOM. web/practice/ draws it."""
