"""Reading tables of points, however people saved them."""
