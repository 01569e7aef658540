"""The admin's home page: what awaits staff, and the site's figures by week."""
