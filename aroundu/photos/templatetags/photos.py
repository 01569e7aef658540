from django import template

from aroundu.photos.cells import thumbnails

register = template.Library()
register.filter("thumbnails", thumbnails)
