"""The coach on the page. Each job is one task: a hint, autoplay, an ending's note or a review."""
